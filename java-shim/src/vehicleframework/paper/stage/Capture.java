package vehicleframework.paper.stage;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.bukkit.Location;
import org.bukkit.entity.Player;
import org.bukkit.inventory.PlayerInventory;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.paper.base.Reporter;

/** What the core has asked for one ride, and the polling that it takes: a rider's view raises no event. */
public final class Capture {
    private static final int HOTBAR_SLOTS = 9;
    /** After the first, only another plugin or a picked block can put a rider on a button's slot. */
    private static final int POLLS_BETWEEN_SLOT_CHECKS = 10;

    private final Player rider;
    private Order.Capture asked;
    private Event.ViewChanged lastView;
    private int polls;

    Capture(Player rider) {
        this.rider = rider;
        asked = new Order.Capture(rider.getUniqueId(), List.of(), false, false);
    }

    void update(Order.Capture order) {
        asked = order;
        lastView = null;
        polls = 0;
    }

    /** A new core asks again for the keys that it wants. The rider is no nearer the ground meanwhile. */
    public void beginEpoch() {
        update(new Order.Capture(asked.player(), List.of(), false, asked.aloft()));
    }

    boolean isAloft() {
        return asked.aloft();
    }

    /** Whether a slot, counted from 0 as the server does, is a button. */
    public boolean takes(int slot) {
        return asked.hotbar().contains(slot + 1);
    }

    public void poll(Reporter reporter) {
        if (polls++ % POLLS_BETWEEN_SLOT_CHECKS == 0 && !asked.hotbar().isEmpty()) {
            keepOffButtons(rider.getInventory());
        }
        if (asked.view()) {
            Location location = rider.getLocation();
            Event.ViewChanged view = new Event.ViewChanged(asked.player(), location.getYaw(), location.getPitch());
            if (!view.equals(lastView)) {
                lastView = view;
                reporter.report(view);
            }
        }
    }

    /** The key of the slot that is already chosen raises no event. */
    private void keepOffButtons(PlayerInventory inventory) {
        int held = inventory.getHeldItemSlot();
        if (takes(held)) {
            IntStream.range(0, HOTBAR_SLOTS).filter(slot -> !takes(slot)).boxed()
                    .min(Comparator.comparing(slot -> Math.abs(slot - held)))
                    .ifPresent(inventory::setHeldItemSlot);
        }
    }
}
