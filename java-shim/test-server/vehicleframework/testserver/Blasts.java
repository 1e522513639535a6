package vehicleframework.testserver;

import java.util.List;
import java.util.UUID;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.Creeper;
import org.bukkit.entity.Entity;
import org.bukkit.entity.TNTPrimed;
import org.bukkit.event.block.BlockExplodeEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.entity.ExplosionPrimeEvent;

/** A world's explosions, with the events that each raises. They hurt no creature and break no block. */
public final class Blasts {
    private final TestWorld world;
    private boolean mobsBreakBlocks = true;

    static final class Tnt extends TestEntity implements TNTPrimed {
        private final Entity source;

        Tnt(TestWorld world, Point position, Entity source) {
            super(world, position, UUID.randomUUID());
            this.source = source;
        }

        @Override
        public Entity getSource() {
            return server.calls.count("getSource", source);
        }
    }

    private static final class WildCreeper extends TestMob implements Creeper {
        WildCreeper(TestWorld world, Point position) {
            super(world, position, "creeper");
        }

        @Override
        public Entity getIgniter() {
            return null;
        }
    }

    Blasts(TestWorld world) {
        this.world = world;
    }

    /** The game rule {@code mobGriefing}. */
    public void setMobsBreakBlocks(boolean allowed) {
        mobsBreakBlocks = allowed;
    }

    /** Lit by redstone. */
    public void tnt(Point at) {
        explode(new Tnt(world, at, null), 4, true);
    }

    public void tnt(Point at, TestPlayer litBy) {
        explode(new Tnt(world, at, litBy.entity()), 4, true);
    }

    public void creeper(Point at, boolean charged) {
        explode(new WildCreeper(world, at), charged ? 6 : 3, mobsBreakBlocks);
    }

    public void crystal(Point at, TestPlayer struckBy) {
        TestEntity crystal = new TestEntity(world, at, UUID.randomUUID()) { };
        crystal.lastDamage =
                Hits.event(crystal, Hits.source(DamageType.PLAYER_ATTACK, struckBy.entity(), struckBy.entity()), 1);
        explode(crystal, 6, true);
    }

    public void windCharge(Point at) {
        explode(TestMissile.of(world, at, "wind_charge"), 1.2f, true);
    }

    /** As in the Nether. The bed is gone by the time of its event. */
    public void bed(int x, int y, int z, TestPlayer sleeper) {
        sleeper.rightClickBlock(x, y, z);
        world.server.events.raise(
                new BlockExplodeEvent(world.getBlockAt(x, y, z), () -> Materials.named("red_bed"), List.of()));
    }

    private void explode(TestEntity source, float power, boolean breaksBlocks) {
        if (world.server.events.raise(new ExplosionPrimeEvent(source, power)) && breaksBlocks) {
            world.server.events.raise(new EntityExplodeEvent(source, List.of()));
        }
    }
}
