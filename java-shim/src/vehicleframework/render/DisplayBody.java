package vehicleframework.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.bukkit.entity.BlockDisplay;
import org.bukkit.util.Transformation;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.bridge.Values.Rotation;
import vehicleframework.bridge.Values.Vec;

/**
 * One vehicle's block displays. They never turn: the attitude and the joints are in their transformations, because an
 * entity's own yaw and pitch reach clients in steps of 1.4 degrees.
 *
 * <p>A turn costs two calls and a packet for each block. So slight ones add up until they would show, and a gentle one
 * waits until clients have glided to the end of the last.
 */
final class DisplayBody implements Renderer.Body {
    private static final Pose AT_REST = new Pose(new Vec(0, 0, 0), new Rotation(1, 0, 0, 0));
    private static final double LOWEST_ANCHOR = 0.5;

    private final Parts parts;
    private final Order.Show look;
    private final Vec anchor;
    private final Limb frame;
    private final Limb[] limbs;
    private final List<BlockDisplay> displays = new ArrayList<>();
    private BlockDisplay root;
    private double radius;
    private Rotation drawnAttitude;
    private boolean behind;

    DisplayBody(Order.Show look, Parts parts) {
        this.parts = parts;
        this.look = look;
        anchor = anchor(look.blocks());
        Vector3f shared = Poses.vector(anchor);
        frame = new Limb(shared, AT_REST);
        limbs = look.joints().stream().map(joint -> new Limb(shared, joint.pose())).toArray(Limb[]::new);
        drawnAttitude = look.pose().attitude();
    }

    /** Spawns the empty display that the others ride. False when the server refused. */
    boolean spawnRoot() {
        root = spawn(empty -> empty.setTeleportDuration(Renderer.SMOOTHING_TICKS));
        return root != null;
    }

    /** Spawns the display of the look's next block. False when the server refused. */
    boolean spawnBlock(Piece piece, Consumer<BlockDisplay> dress) {
        Limb limb = limbOf(displays.size());
        Transformation transformation = limb.transformationOf(piece, Poses.quaternion(drawnAttitude));
        BlockDisplay display = spawn(dress.andThen(it -> it.setTransformation(transformation)));
        if (display == null || !root.addPassenger(display)) {
            return false;
        }
        limb.add(piece, display);
        displays.add(display);
        radius = Math.max(radius, piece.reach());
        return true;
    }

    @Override
    public boolean move(Pose pose) {
        return parts.move(root, Poses.toWorld(pose, anchor));
    }

    @Override
    public void turn(Rotation attitude, List<Pose> joints, long tick) {
        double radians = Poses.radiansBetween(drawnAttitude, attitude);
        boolean seen = radians * radius > Renderer.UNSEEN_BLOCKS;
        boolean whole = seen && frame.isReadyFor(radians, tick);
        drawnAttitude = whole ? attitude : drawnAttitude;
        behind = seen && !whole;
        Quaternionf turn = Poses.quaternion(drawnAttitude);
        if (whole) {
            frame.draw(AT_REST, turn, tick);
        }
        for (int joint = 0; joint < limbs.length; joint++) {
            Limb limb = limbs[joint];
            Pose to = joints.get(joint);
            boolean bent = !limb.isDrawnIn(to);
            if (whole || bent && limb.isReadyFor(to, tick)) {
                limb.draw(to, turn, tick);
            } else {
                behind |= bent;
            }
        }
    }

    @Override
    public boolean isBehind() {
        return behind;
    }

    @Override
    public boolean resume(Order.Show order) {
        return order.blocks().equals(look.blocks());
    }

    @Override
    public Map<String, Vec> locate() {
        Map<String, Vec> corners = new HashMap<>();
        Vec origin = Poses.position(root.getLocation());
        for (int block = 0; block < displays.size(); block++) {
            Vector3f offset = displays.get(block).getTransformation().getTranslation();
            corners.put("" + block, new Vec(origin.x() + offset.x, origin.y() + offset.y, origin.z() + offset.z));
        }
        return corners;
    }

    /** Null when the server refused. */
    private BlockDisplay spawn(Consumer<BlockDisplay> setUp) {
        return parts.spawn(Poses.toWorld(look.pose(), anchor), BlockDisplay.class, setUp).orElse(null);
    }

    private Limb limbOf(int block) {
        for (int joint = 0; joint < limbs.length; joint++) {
            if (look.joints().get(joint).blocks().contains(block)) {
                return limbs[joint];
            }
        }
        return frame;
    }

    /** Where the entities stand. A display is lit as its own position is, so this is inside the body, not below it. */
    private static Vec anchor(List<Order.Block> blocks) {
        double middle = blocks.stream()
                .mapToDouble(block -> block.corner().y() + block.size().y() / 2)
                .average()
                .orElse(0);
        return new Vec(0, Math.max(middle, LOWEST_ANCHOR), 0);
    }
}
