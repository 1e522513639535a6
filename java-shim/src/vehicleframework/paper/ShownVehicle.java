package vehicleframework.paper;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.bukkit.World;
import org.bukkit.entity.Interaction;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.render.Poses;
import vehicleframework.render.Renderer;

/** A vehicle that the core has shown. It keeps its pose and its riders even while its body is lost. */
final class ShownVehicle {
    private final UUID id;
    private final World world;
    private final OwnedEntities.Group parts;
    private final Reporter reporter;
    private final List<Seat> seats = new ArrayList<>();
    private final Map<Interaction, Vec> hitboxes = new LinkedHashMap<>();
    private Order.Show look;
    private Renderer.Body body;
    private Pose pose;
    private Joints joints;
    private List<Integer> boneHandles = List.of();

    ShownVehicle(Order.Show order, World world, OwnedEntities entities, Reporter reporter) {
        id = order.vehicle();
        this.world = world;
        this.reporter = reporter;
        parts = entities.newGroup(id, world, this::loseBody);
        look = order;
        pose = order.pose();
        joints = new Joints(order.joints());
    }

    UUID id() {
        return id;
    }

    World world() {
        return world;
    }

    Pose pose() {
        return pose;
    }

    int handle() {
        return look.handle();
    }

    Joints joints() {
        return joints;
    }

    /** Those of its joints, and of the bones of the last body that it had. */
    List<Integer> partHandles() {
        return Stream.concat(joints.handles().stream(), boneHandles.stream()).toList();
    }

    Optional<Renderer.Body> body() {
        return Optional.ofNullable(body);
    }

    /** Where a seat is in the world, given its place at rest. */
    Vec placeOf(String seat, Vec offset) {
        return Poses.toWorld(pose, joints.carry(seat, offset));
    }

    /** The occupied seats, which {@link Seats} keeps. */
    List<Seat> seats() {
        return seats;
    }

    /** Keeps the entities if they already look right. False when the server refused one. */
    boolean show(Order.Show order, Renderer renderer) {
        Joints newJoints = new Joints(order.joints());
        boolean alike = body != null && Objects.equals(order.model(), look.model())
                && order.hitboxes().equals(look.hitboxes()) && newJoints.carrySameBlocksAs(joints);
        look = order;
        joints = newJoints;
        if (!ChunkAt.around(world, order.pose().position()).isLoaded()) {
            return false;
        }
        Pose from = pose;
        pose = order.pose();
        return alike && body.resume(order) && moveParts(from) || draw(renderer);
    }

    /** Whether its origin, hitboxes and seats would all be in loaded chunks. */
    boolean isLoadedAt(Pose to) {
        List<Vec> offsets = new ArrayList<>(hitboxes.values());
        seats.forEach(seat -> offsets.add(seat.offset()));
        ChunkAt origin = ChunkAt.around(world, to.position());
        for (Vec offset : offsets) {
            ChunkAt chunk = ChunkAt.around(world, Poses.toWorld(to, offset));
            if (!chunk.equals(origin) && !chunk.isLoaded()) {
                return false;
            }
        }
        return origin.isLoaded();
    }

    /** Also draws the joints as they now stand. */
    void move(Pose to) {
        Pose from = pose;
        pose = to;
        if (body != null && !moveParts(from)) {
            loseBody();
        }
    }

    /** The core shows a lost body again, and so gets whichever renderer can now draw it. */
    void loseBodyIfStale() {
        if (body != null && body.isStale()) {
            loseBody();
        }
    }

    void erase() {
        body().ifPresent(Renderer.Body::remove);
        parts.remove();
        hitboxes.clear();
        body = null;
    }

    private boolean draw(Renderer renderer) {
        erase();
        body = renderer.draw(look, parts).orElse(null);
        boneHandles = body().map(Renderer.Body::boneHandles).orElse(List.of());
        return body != null && look.hitboxes().stream().allMatch(this::spawnHitbox);
    }

    private boolean spawnHitbox(Order.Hitbox hitbox) {
        Optional<Interaction> entity = parts.spawn(Poses.toWorld(pose, hitbox.offset()), Interaction.class, box -> {
            box.setInteractionWidth(hitbox.width());
            box.setInteractionHeight(hitbox.height());
        });
        entity.ifPresent(box -> hitboxes.put(box, hitbox.offset()));
        return entity.isPresent();
    }

    private boolean moveParts(Pose from) {
        boolean moved = body.move(pose, joints.poses());
        if (pose.equals(from)) {
            return moved;
        }
        for (Map.Entry<Interaction, Vec> hitbox : hitboxes.entrySet()) {
            moved &= parts.move(hitbox.getKey(), Poses.toWorld(pose, hitbox.getValue()));
        }
        return moved;
    }

    private void loseBody() {
        erase();
        reporter.report(new Event.BodyLost(id));
    }
}
