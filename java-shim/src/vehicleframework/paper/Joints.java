package vehicleframework.paper;

import java.util.ArrayList;
import java.util.List;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.render.Poses;

/** A shown vehicle's joints, with the newest pose of each. */
final class Joints {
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

    void move(int handle, Pose pose) {
        poses.set(handles.indexOf(handle), pose);
    }

    /** Where a seat's place at rest now is, in the vehicle frame. */
    Vec carry(String seat, Vec offset) {
        for (int joint = 0; joint < joints.size(); joint++) {
            if (joints.get(joint).seats().contains(seat)) {
                return Poses.toWorld(poses.get(joint), offset);
            }
        }
        return offset;
    }

    boolean carrySameBlocksAs(Joints other) {
        return blocks().equals(other.blocks());
    }

    private List<List<Integer>> blocks() {
        return joints.stream().map(Order.Joint::blocks).toList();
    }
}
