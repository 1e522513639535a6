package vehicleframework.paper.plugins;

import java.util.List;
import java.util.stream.Stream;
import org.bukkit.event.HandlerList;
import vehicleframework.api.VFExplosionEvent;
import vehicleframework.api.VehicleEnterEvent;
import vehicleframework.api.VehicleFireEvent;
import vehicleframework.api.VehicleLeaveEvent;
import vehicleframework.api.VehicleOwnerClaimedEvent;
import vehicleframework.api.VehiclePreInteractEvent;
import vehicleframework.api.VehicleRemoveEvent;
import vehicleframework.api.VehicleRepairStartEvent;
import vehicleframework.api.VehicleSpawnEvent;
import vehicleframework.bridge.Event;

/** Reports which of the API's events have listeners. It looks each tick, because registering one raises no event. */
public final class Audience {
    private record Topic(String name, HandlerList handlers) { }

    private static final List<Topic> TOPICS = List.of(
            new Topic("spawn", VehicleSpawnEvent.getHandlerList()),
            new Topic("remove", VehicleRemoveEvent.getHandlerList()),
            new Topic("interact", VehiclePreInteractEvent.getHandlerList()),
            new Topic("repair", VehicleRepairStartEvent.getHandlerList()),
            new Topic("claim", VehicleOwnerClaimedEvent.getHandlerList()),
            new Topic("enter", VehicleEnterEvent.getHandlerList()),
            new Topic("leave", VehicleLeaveEvent.getHandlerList()),
            new Topic("fire", VehicleFireEvent.getHandlerList()),
            new Topic("explosion", VFExplosionEvent.getHandlerList()));

    private List<String> reported = List.of();

    public static boolean listensTo(HandlerList handlers) {
        return handlers.getRegisteredListeners().length > 0;
    }

    Stream<Event.Listening> describe() {
        reported = List.of();
        return change();
    }

    Stream<Event.Listening> change() {
        List<String> before = reported;
        reported = TOPICS.stream().filter(topic -> listensTo(topic.handlers())).map(Topic::name).toList();
        return reported.equals(before) ? Stream.empty() : Stream.of(new Event.Listening(reported));
    }
}
