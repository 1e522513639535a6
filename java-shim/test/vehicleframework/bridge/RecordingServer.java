package vehicleframework.bridge;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import vehicleframework.bridge.Values.Pose;

/** Notes all that the bridge asks of the server, and tells {@link #reaction} of each call. */
final class RecordingServer implements Core.Server {
    static final Event.Resume RESUME = new Event.Resume(Map.of(), Map.of(), List.of());

    final List<Object> calls = new ArrayList<>();
    Consumer<Object> reaction = call -> { };

    @Override
    public void carryOut(Order order) {
        note(order);
    }

    @Override
    public void move(int handle, Pose pose) {
        note("move " + handle + " to " + pose.position().x());
    }

    @Override
    public List<Event.State> beginEpoch() {
        note("beginEpoch");
        return List.of(RESUME);
    }

    @Override
    public void poll() {
        note("poll");
    }

    private void note(Object call) {
        calls.add(call);
        reaction.accept(call);
    }
}
