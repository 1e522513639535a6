package vehicleframework.testserver;

import java.util.UUID;
import org.bukkit.entity.ArmorStand;

/** An armour stand, as decoration or as an unseen part of another plugin's hologram. */
final class TestStand extends TestLiving implements ArmorStand {
    private final boolean marker;

    TestStand(TestWorld world, Point position, boolean visible, boolean marker) {
        super(world, position, UUID.randomUUID());
        invisible = !visible;
        this.marker = marker;
    }

    @Override
    public boolean isVisible() {
        return server.calls.count("isVisible", !invisible);
    }

    @Override
    public boolean isMarker() {
        return server.calls.count("isMarker", marker);
    }

    @Override
    public boolean isGliding() {
        return server.calls.count("isGliding", false);
    }

    @Override
    public boolean isClimbing() {
        return server.calls.count("isClimbing", false);
    }
}
