package vehicleframework.paper.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.bukkit.World;
import org.bukkit.entity.Interaction;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.base.ChunkAt;
import vehicleframework.paper.base.Reporter;
import vehicleframework.render.Poses;
import vehicleframework.render.Renderer;

/** A vehicle that the core has shown. It keeps its pose and its riders even while its body is lost. */
public final class ShownVehicle {
    private record Hitbox(Interaction entity, Vec offset) { }

    private final UUID id;
    private final World world;
    private final OwnedEntities.Group parts;
    private final Reporter reporter;
    /** A seat may be lost while they are being moved. */
    private final List<Seat> seats = new CopyOnWriteArrayList<>();
    private final List<Hitbox> hitboxes = new ArrayList<>();
    private Order.Show look;
    private int handle;
    private Renderer.Body body;
    private Pose pose;
    private Pose goal;
    private double hitboxReach;
    /** The last that was asked about, if all of it was loaded. */
    private Footprint loaded;
    private Joints joints;
    private List<Integer> boneHandles = List.of();

    ShownVehicle(Order.Show order, World world, OwnedEntities entities, Reporter reporter) {
        id = order.vehicle();
        this.world = world;
        this.reporter = reporter;
        parts = entities.newGroup(id, world, this::loseBody);
        look = order;
        handle = order.handle();
        pose = order.pose();
        joints = new Joints(order.joints());
    }

    public UUID id() {
        return id;
    }

    public World world() {
        return world;
    }

    public Pose pose() {
        return pose;
    }

    int handle() {
        return handle;
    }

    Joints joints() {
        return joints;
    }

    /** Its own, its joints', and those of the bones of the last body that it had. */
    List<Integer> handles() {
        return Stream.of(List.of(handle), joints.handles(), boneHandles).flatMap(List::stream).toList();
    }

    Optional<Renderer.Body> body() {
        return Optional.ofNullable(body);
    }

    /** The occupied seats, which {@link Seats} keeps. */
    List<Seat> seats() {
        return seats;
    }

    /** Keeps the entities if they already look right. False when the server refused one. */
    boolean show(Order.Show order, Renderer renderer, long tick) {
        Joints newJoints = new Joints(order.joints());
        boolean alike = body != null && Objects.equals(order.model(), look.model())
                && order.hitboxes().equals(look.hitboxes()) && newJoints.carrySameBlocksAs(joints);
        look = order;
        handle = order.handle();
        joints = newJoints;
        seats.forEach(Seat::findJoint);
        hitboxReach = order.hitboxes().stream().mapToDouble(hitbox -> Poses.length(hitbox.offset())).max().orElse(0);
        loaded = null;
        if (!ChunkAt.around(world, order.pose().position()).isLoaded()) {
            return false;
        }
        Pose from = pose;
        pose = order.pose();
        return alike && body.resume(order) && moveParts(from, tick) || draw(renderer);
    }

    /** Where it is to be drawn next, if that is pending; null otherwise. */
    Pose goal() {
        return goal;
    }

    void aimFor(Pose to) {
        goal = to;
    }

    /** Whether its origin, hitboxes and seats would all be in loaded chunks. Riders keep those around them loaded. */
    boolean isLoadedAt(Pose to) {
        double reach = hitboxReach;
        for (Seat seat : seats) {
            reach = Math.max(reach, Poses.length(seat.offset()));
        }
        Footprint footprint = Footprint.around(to.position(), reach);
        if (!footprint.equals(loaded)) {
            loaded = footprint.isLoadedIn(world) ? footprint : null;
        }
        return loaded != null || isEachPartLoadedAt(to);
    }

    private boolean isEachPartLoadedAt(Pose to) {
        ChunkAt origin = ChunkAt.around(world, to.position());
        for (Hitbox hitbox : hitboxes) {
            if (!origin.isLoadedAround(Poses.toWorld(to, hitbox.offset))) {
                return false;
            }
        }
        for (Seat seat : seats) {
            if (!origin.isLoadedAround(Poses.toWorld(to, seat.offset()))) {
                return false;
            }
        }
        return origin.isLoaded();
    }

    /** Also draws the joints as they now stand. */
    void move(Pose to, long tick) {
        Pose from = pose;
        pose = to;
        if (body != null && !moveParts(from, tick)) {
            loseBody();
        }
    }

    /** Whether it must be moved on the next tick too, if only to where it is. */
    boolean isBehind() {
        return body != null && body.isBehind();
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
        entity.ifPresent(box -> hitboxes.add(new Hitbox(box, hitbox.offset())));
        return entity.isPresent();
    }

    private boolean moveParts(Pose from, long tick) {
        body.turn(pose.attitude(), joints.poses(), tick);
        if (pose.equals(from)) {
            return true;
        }
        boolean moved = body.move(pose);
        for (Hitbox hitbox : hitboxes) {
            moved &= parts.move(hitbox.entity, Poses.toWorld(pose, hitbox.offset));
        }
        return moved;
    }

    private void loseBody() {
        erase();
        reporter.report(new Event.BodyLost(id));
    }
}
