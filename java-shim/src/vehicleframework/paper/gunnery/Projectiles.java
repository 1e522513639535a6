package vehicleframework.paper.gunnery;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.ItemDisplay;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.util.Transformation;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Item;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.bridge.Values.Rotation;
import vehicleframework.paper.base.ChunkAt;
import vehicleframework.paper.items.Items;
import vehicleframework.paper.stage.OwnedEntities;
import vehicleframework.render.Poses;
import vehicleframework.render.Renderer;

/** Draws shots in flight as item displays. A shot has none while it is over an unloaded chunk. */
final class Projectiles {
    private static final UUID NO_VEHICLE = new UUID(0, 0);
    /** In units of 64 blocks, for servers that track displays that far. */
    private static final float VIEW_RANGE = 4;

    private final Server server;
    private final OwnedEntities entities;
    private final Items items;
    private final Map<Integer, Shot> shots = new HashMap<>();

    Projectiles(Server server, OwnedEntities entities, Items items) {
        this.server = server;
        this.entities = entities;
        this.items = items;
    }

    void show(Order.ShowProjectile order) {
        hide(order.handle());
        World world = server.getWorld(order.world());
        if (world != null) {
            Shot shot = new Shot(order, world);
            shots.put(order.handle(), shot);
            shot.move(order.pose());
        }
    }

    void move(int handle, Pose pose) {
        Shot shot = shots.get(handle);
        if (shot != null) {
            shot.move(pose);
        }
    }

    void hide(int handle) {
        Shot shot = shots.remove(handle);
        if (shot != null) {
            shot.erase();
        }
    }

    void hideAll() {
        List.copyOf(shots.keySet()).forEach(this::hide);
    }

    void hideAllIn(World world) {
        shots.keySet().stream().filter(handle -> shots.get(handle).world.equals(world)).toList().forEach(this::hide);
    }

    private final class Shot {
        private final Order.ShowProjectile look;
        private final World world;
        private final OwnedEntities.Group group;
        private ItemDisplay display;
        private ChunkAt chunk;
        private Rotation attitude;
        private boolean refused;

        Shot(Order.ShowProjectile look, World world) {
            this.look = look;
            this.world = world;
            group = entities.newGroup(NO_VEHICLE, world, this::erase);
        }

        void move(Pose pose) {
            ChunkAt from = chunk;
            chunk = ChunkAt.around(world, pose.position());
            boolean stays = display != null && chunk.equals(from);
            if (refused || !stays && !chunk.isLoaded()) {
                erase();
            } else if (display == null) {
                attitude = pose.attitude();
                display = group.spawn(pose.position(), ItemDisplay.class, this::dress).orElse(null);
                refused = display == null;
            } else {
                turn(pose.attitude());
                refused = !group.move(display, pose.position());
            }
        }

        void erase() {
            group.remove();
            display = null;
        }

        private void turn(Rotation to) {
            if (Poses.radiansBetween(attitude, to) * look.scale() > Renderer.UNSEEN_BLOCKS) {
                attitude = to;
                display.setTransformation(transformation());
                display.setInterpolationDelay(0); // Restarts the client's interpolation.
            }
        }

        private void dress(ItemDisplay unborn) {
            ItemStack stack = items.create(new Item(look.material(), null, null, List.of()));
            if (look.modelData() != 0) {
                ItemMeta meta = stack.getItemMeta();
                meta.setCustomModelData(look.modelData());
                stack.setItemMeta(meta);
            }
            unborn.setItemStack(stack);
            unborn.setTransformation(transformation());
            unborn.setTeleportDuration(Renderer.SMOOTHING_TICKS);
            unborn.setInterpolationDuration(Renderer.SMOOTHING_TICKS);
            unborn.setViewRange(VIEW_RANGE);
        }

        private Transformation transformation() {
            Quaternionf rotation = new Quaternionf(attitude.x(), attitude.y(), attitude.z(), attitude.w());
            return new Transformation(new Vector3f(), rotation, new Vector3f(look.scale()), new Quaternionf());
        }
    }
}
