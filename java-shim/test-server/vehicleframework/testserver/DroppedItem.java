package vehicleframework.testserver;

import java.util.UUID;
import org.bukkit.entity.Item;

public final class DroppedItem extends TestEntity implements Item {
    private final TestItem stack;

    DroppedItem(TestWorld world, Point position, TestItem stack) {
        super(world, position, UUID.randomUUID());
        this.stack = stack;
    }

    public TestItem stack() {
        return stack;
    }
}
