package vehicleframework.testserver;

import java.util.UUID;
import org.bukkit.block.Block;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.block.BlockBreakEvent;

/** What players and mobs share. */
public abstract class TestLiving extends TestEntity implements LivingEntity {
    TestLiving(TestWorld world, Point position, UUID id) {
        super(world, position, id);
    }

    public float getAttackCooldown() {
        return server.calls.count("getAttackCooldown", 1f);
    }

    public boolean breakBlock(Block block) {
        boolean allowed = server.calls.count("breakBlock", server.events.raise(new BlockBreakEvent(block)));
        if (allowed) {
            world.setBlock(block.getX(), block.getY(), block.getZ(), "air");
        }
        return allowed;
    }
}
