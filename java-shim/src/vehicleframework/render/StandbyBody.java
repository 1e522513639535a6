package vehicleframework.render;

import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.bridge.Values.Rotation;
import vehicleframework.bridge.Values.Vec;

/** A body that stands in until ModelEngine has the model, which it imports some time after it starts. */
record StandbyBody(Renderer.Body body, BooleanSupplier modelHasCome) implements Renderer.Body {
    @Override
    public boolean resume(Order.Show order) {
        return !isStale() && body.resume(order);
    }

    @Override
    public boolean move(Pose pose) {
        return body.move(pose);
    }

    @Override
    public void turn(Rotation attitude, List<Pose> joints, long tick) {
        body.turn(attitude, joints, tick);
    }

    @Override
    public boolean isBehind() {
        return body.isBehind();
    }

    @Override
    public Map<String, Vec> locate() {
        return body.locate();
    }

    @Override
    public boolean isStale() {
        return modelHasCome.getAsBoolean();
    }
}
