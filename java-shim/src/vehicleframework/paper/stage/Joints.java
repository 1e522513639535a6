package vehicleframework.paper.stage;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.render.Poses;

/** A shown vehicle's joints, with the newest pose of each. */
final class Joints {
    static final int NONE = -1;

    private final List<Order.Joint> joints;
    private final int[] handles;
    private final Pose[] poses;

    Joints(List<Order.Joint> joints) {
        this.joints = joints;
        handles = joints.stream().mapToInt(Order.Joint::handle).toArray();
        poses = joints.stream().map(Order.Joint::pose).toArray(Pose[]::new);
    }

    List<Integer> handles() {
        return IntStream.of(handles).boxed().toList();
    }

    List<Pose> poses() {
        return Arrays.asList(poses);
    }

    boolean has(int handle) {
        return indexOf(handle) != NONE;
    }

    void move(int handle, Pose pose) {
        poses[indexOf(handle)] = pose;
    }

    /** The index of the joint that carries a seat, or else {@link #NONE}. */
    int carrying(String seat) {
        return IntStream.range(0, joints.size())
                .filter(joint -> joints.get(joint).seats().contains(seat))
                .findFirst()
                .orElse(NONE);
    }

    /** Where a place at rest now is, in the vehicle frame. */
    Vec carry(int joint, Vec offset) {
        return joint == NONE ? offset : Poses.toWorld(poses[joint], offset);
    }

    boolean carrySameBlocksAs(Joints other) {
        return blocks().equals(other.blocks());
    }

    private int indexOf(int handle) {
        for (int joint = 0; joint < handles.length; joint++) {
            if (handles[joint] == handle) {
                return joint;
            }
        }
        return NONE;
    }

    private List<List<Integer>> blocks() {
        return joints.stream().map(Order.Joint::blocks).toList();
    }
}
