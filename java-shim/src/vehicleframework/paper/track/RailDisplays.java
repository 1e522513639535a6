package vehicleframework.paper.track;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.BlockDisplay;
import org.bukkit.entity.Display;
import org.bukkit.entity.ItemDisplay;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.bukkit.util.Transformation;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import vehicleframework.bridge.Order.RailBox;
import vehicleframework.bridge.Order.RailPiece;
import vehicleframework.bridge.Values.Item;
import vehicleframework.bridge.Values.Rotation;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.base.ChunkAt;
import vehicleframework.paper.items.ForeignItems;
import vehicleframework.paper.items.Items;
import vehicleframework.paper.stage.OwnedEntities;

/** The entities that draw track. A piece that a new drawing of its chunk repeats is left as it is. */
public final class RailDisplays {
    /** How long a piece that something else removed stays away. */
    public static final int RESPAWN_TICKS = 100;
    private static final UUID RAILS = new UUID(0, 0);
    private static final Vec ZERO = new Vec(0, 0, 0);
    private static final Vec ONE = new Vec(1, 1, 1);
    /** In units of 64 blocks: as far as a server tracks displays by default. */
    private static final float VIEW_RANGE = 2;

    private record Look(Vec position, Item item, List<RailBox> boxes) { }

    private record Part(Display display, Vec corner, Vec size) { }

    private record Loss(Drawn drawn, long respawnTick) { }

    private final Server server;
    private final OwnedEntities entities;
    private final Items items;
    private final ForeignItems foreign;
    private final Map<ChunkAt, Map<Look, Drawn>> chunks = new HashMap<>();
    private final List<Drawn> abandoned = new ArrayList<>();
    private final Deque<Loss> losses = new ArrayDeque<>();
    private long ticks;

    RailDisplays(Plugin plugin, OwnedEntities entities, Items items) {
        server = plugin.getServer();
        this.entities = entities;
        this.items = items;
        foreign = new ForeignItems(server.getPluginManager(), plugin.getLogger());
    }

    void show(ChunkAt chunk, List<RailPiece> pieces) {
        Map<Look, Drawn> before = chunks.getOrDefault(chunk, new HashMap<>());
        Map<Look, Drawn> after = new HashMap<>();
        for (RailPiece piece : pieces) {
            after.computeIfAbsent(new Look(piece.position(), piece.item(), piece.boxes()),
                    look -> before.containsKey(look) ? before.remove(look).turnTo(piece) : new Drawn(chunk, piece));
        }
        before.values().forEach(Drawn::remove);
        chunks.put(chunk, after);
    }

    /** The server allows no removal while it unloads a chunk, so that waits for the next tick. */
    void abandon(ChunkAt chunk) {
        abandoned.addAll(chunks.remove(chunk).values());
    }

    void removeAllIn(World world) {
        chunks.keySet().stream().filter(chunk -> chunk.world().equals(world)).toList().forEach(this::abandon);
        removeAbandoned();
    }

    void tick() {
        ticks++;
        removeAbandoned();
        while (!losses.isEmpty() && losses.peek().respawnTick() <= ticks) {
            losses.remove().drawn().spawn();
        }
    }

    private void removeAbandoned() {
        abandoned.forEach(Drawn::remove);
        abandoned.clear();
    }

    private Optional<ItemStack> model(Item item) {
        return Optional.ofNullable(item)
                .flatMap(named -> named.tag() == null ? Optional.of(items.create(named)) : foreign.create(named.tag()));
    }

    private static Vector3f vector(Vec vec) {
        return new Vector3f((float) vec.x(), (float) vec.y(), (float) vec.z());
    }

    private final class Drawn {
        private final OwnedEntities.Group group;
        /** Where the entities stand: inside the chunk, even for a lever that is drawn in the next. */
        private final Vec anchor;
        private final List<Part> parts = new ArrayList<>();
        private RailPiece piece;
        private boolean removed;

        Drawn(ChunkAt chunk, RailPiece piece) {
            this.piece = piece;
            Vec at = piece.position();
            anchor = new Vec(within(chunk.x(), at.x()), at.y(), within(chunk.z(), at.z()));
            group = entities.newGroup(RAILS, chunk.world(), this::lose);
            spawn();
        }

        void spawn() {
            if (!removed) {
                model(piece.item()).ifPresentOrElse(
                        stack -> add(ItemDisplay.class, ZERO, ONE, display -> display.setItemStack(stack)),
                        () -> piece.boxes().forEach(box -> add(BlockDisplay.class, box.corner(), box.size(),
                                display -> display.setBlock(server.createBlockData(box.block())))));
            }
        }

        Drawn turnTo(RailPiece turned) {
            if (!turned.attitude().equals(piece.attitude())) {
                piece = turned;
                for (Part part : parts) {
                    part.display().setInterpolationDuration(piece.turnTicks());
                    part.display().setInterpolationDelay(0);
                    part.display().setTransformation(transformation(part.corner(), part.size()));
                }
            }
            return this;
        }

        void remove() {
            removed = true;
            group.remove();
        }

        private void lose() {
            parts.clear();
            losses.add(new Loss(this, ticks + RESPAWN_TICKS));
        }

        private <T extends Display> void add(Class<T> type, Vec corner, Vec size, Consumer<T> dress) {
            group.spawn(anchor, type, dress.andThen(display -> {
                display.setTransformation(transformation(corner, size));
                display.setViewRange(VIEW_RANGE);
            })).ifPresent(display -> parts.add(new Part(display, corner, size)));
        }

        private Transformation transformation(Vec corner, Vec size) {
            Rotation attitude = piece.attitude();
            Quaternionf rotation = new Quaternionf(attitude.x(), attitude.y(), attitude.z(), attitude.w());
            Vec offset = new Vec(piece.position().x() - anchor.x(), 0, piece.position().z() - anchor.z());
            return new Transformation(
                    vector(corner).rotate(rotation).add(vector(offset)), rotation, vector(size), new Quaternionf());
        }

        private static double within(int chunk, double coordinate) {
            return Math.clamp(coordinate, chunk * 16.0, chunk * 16.0 + 15.99);
        }
    }
}
