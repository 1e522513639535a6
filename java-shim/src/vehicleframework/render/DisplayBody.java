package vehicleframework.render;

import java.util.ArrayList;
import java.util.Arrays;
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

/** One vehicle's block displays. They never turn: the attitude and the joints are in their transformations. */
final class DisplayBody implements Renderer.Body {
    private static final int NO_JOINT = -1;
    private static final double LOWEST_ANCHOR = 0.5;
    private static final double UNSEEN_BLOCKS = 1 / 32.0;

    private final Parts parts;
    private final double radius;
    private final List<Order.Block> blocks;
    private final int[] jointOfBlock;
    private final Vec anchor;
    private final List<BlockDisplay> displays = new ArrayList<>();
    private final List<Pose> drawnJoints;
    private BlockDisplay root;
    private Pose drawnPose;
    private Rotation drawnAttitude;

    DisplayBody(Order.Show look, Parts parts) {
        this.parts = parts;
        blocks = look.blocks();
        anchor = anchor(blocks);
        radius = blocks.stream()
                .mapToDouble(block -> Poses.vector(block.corner()).length() + Poses.vector(block.size()).length() / 2)
                .max()
                .orElse(0);
        jointOfBlock = new int[blocks.size()];
        Arrays.fill(jointOfBlock, NO_JOINT);
        for (int joint = 0; joint < look.joints().size(); joint++) {
            for (int block : look.joints().get(joint).blocks()) {
                jointOfBlock[block] = joint;
            }
        }
        drawnPose = look.pose();
        drawnAttitude = drawnPose.attitude();
        drawnJoints = new ArrayList<>(look.joints().stream().map(Order.Joint::pose).toList());
    }

    /** Spawns the empty display that the others ride. False when the server refused. */
    boolean spawnRoot() {
        root = parts.spawn(position(), BlockDisplay.class, empty -> empty.setTeleportDuration(Renderer.SMOOTHING_TICKS))
                .orElse(null);
        return root != null;
    }

    /** Spawns the display of the next block. False when the server refused. */
    boolean spawnBlock(Consumer<BlockDisplay> dress) {
        Transformation transformation = transformation(displays.size());
        return parts.spawn(position(), BlockDisplay.class, dress.andThen(it -> it.setTransformation(transformation)))
                .filter(root::addPassenger)
                .map(displays::add)
                .isPresent();
    }

    @Override
    public boolean move(Pose pose, List<Pose> joints) {
        boolean moved = !pose.equals(drawnPose);
        boolean turned = isSeen(drawnAttitude, pose.attitude());
        drawnPose = pose;
        drawnAttitude = turned ? pose.attitude() : drawnAttitude;
        boolean[] bent = new boolean[joints.size()];
        for (int joint = 0; joint < bent.length; joint++) {
            bent[joint] = !joints.get(joint).equals(drawnJoints.set(joint, joints.get(joint)));
        }
        for (int block = 0; block < displays.size(); block++) {
            if (turned || jointOfBlock[block] != NO_JOINT && bent[jointOfBlock[block]]) {
                displays.get(block).setTransformation(transformation(block));
                displays.get(block).setInterpolationDelay(0); // Restarts the client's interpolation.
            }
        }
        return !moved || parts.move(root, position());
    }

    /** A turn costs two calls and a packet for each block, so slight ones add up until they would show. */
    private boolean isSeen(Rotation from, Rotation to) {
        Quaternionf turn = Poses.quaternion(from).conjugate().mul(Poses.quaternion(to));
        return 2 * Vector3f.length(turn.x, turn.y, turn.z) * radius > UNSEEN_BLOCKS;
    }

    @Override
    public boolean resume(Order.Show order) {
        return order.blocks().equals(blocks);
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

    private Vec position() {
        return Poses.toWorld(drawnPose, anchor);
    }

    private Transformation transformation(int index) {
        Order.Block block = blocks.get(index);
        Vector3f corner = Poses.vector(block.corner());
        Quaternionf rotation = Poses.quaternion(block.rotation());
        if (jointOfBlock[index] != NO_JOINT) {
            Pose joint = drawnJoints.get(jointOfBlock[index]);
            Quaternionf bend = Poses.quaternion(joint.attitude());
            corner.rotate(bend).add(Poses.vector(joint.position()));
            rotation.premul(bend);
        }
        Quaternionf attitude = Poses.quaternion(drawnAttitude);
        corner.sub(Poses.vector(anchor)).rotate(attitude);
        return new Transformation(corner, rotation.premul(attitude), Poses.vector(block.size()), new Quaternionf());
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
