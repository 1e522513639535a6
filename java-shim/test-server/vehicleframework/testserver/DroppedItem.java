package vehicleframework.testserver;

import java.util.UUID;
import org.bukkit.entity.Item;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.inventory.ItemStack;

public final class DroppedItem extends TestEntity implements Item {
    private final TestItem stack;

    DroppedItem(TestWorld world, Point position, TestItem stack) {
        super(world, position, UUID.randomUUID());
        this.stack = stack;
    }

    public TestItem stack() {
        return stack;
    }

    @Override
    public ItemStack getItemStack() {
        return server.calls.count("getItemStack", stack);
    }

    /** As on Paper, the stack is cut to what fits for as long as the event lasts. */
    void offerTo(ServerPlayer player) {
        int amount = stack.getAmount();
        int fitting = Math.min(amount, player.inventory.roomFor(stack));
        stack.setAmount(fitting);
        boolean taken = fitting > 0 && server.events.raise(new EntityPickupItemEvent(player, this));
        if (taken) {
            player.inventory.addItem(stack);
        }
        stack.setAmount(taken ? amount - fitting : amount);
        if (stack.getAmount() == 0) {
            discard();
        }
    }
}
