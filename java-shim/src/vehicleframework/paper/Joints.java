package vehicleframework.paper;

import java.util.ArrayList;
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
    private final List<Integer> handles;
    private final List<Pose> poses;

    Joints(List<Order.Joint> joints) {
        this.joints = joints;
        handles = joints.stream().map(Order.Joint::handle).toList();
        poses = new ArrayList<>(joints.stream().map(Order.Joint::pose).toList());
    }

    List<Integer> handles() {
        return handles;
    }

    List<Pose> poses() {
        return poses;
    }

    void move(int joint, Pose pose) {
        poses.set(joint, pose);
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
        return joint == NONE ? offset : Poses.toWorld(poses.get(joint), offset);
    }

    boolean carrySameBlocksAs(Joints other) {
        return blocks().equals(other.blocks());
    }

    private List<List<Integer>> blocks() {
        return joints.stream().map(Order.Joint::blocks).toList();
    }
}
