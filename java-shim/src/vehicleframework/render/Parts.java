package vehicleframework.render;

import java.util.Optional;
import java.util.function.Consumer;
import org.bukkit.entity.Entity;
import vehicleframework.bridge.Values.Vec;

/** Entities of one vehicle that are tagged, guarded and removed together. */
public interface Parts {
    /** Empty when the chunk is not loaded, or another plugin cancelled the spawn. */
    <T extends Entity> Optional<T> spawn(Vec position, Class<T> type, Consumer<T> setUp);

    /** Moves a part with whatever rides it. False when the server refused. */
    boolean move(Entity part, Vec position);
}
