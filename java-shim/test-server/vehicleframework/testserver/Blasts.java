package vehicleframework.testserver;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import org.bukkit.ExplosionResult;
import org.bukkit.damage.DamageType;
import org.bukkit.block.Block;
import org.bukkit.entity.Creeper;
import org.bukkit.entity.Entity;
import org.bukkit.entity.TNTPrimed;
import org.bukkit.event.HandlerList;
import org.bukkit.event.block.BlockExplodeEvent;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.entity.ExplosionPrimeEvent;

/** A world's explosions, with the events that each raises. Only a plugin's own changes blocks. */
public final class Blasts {
    private final TestWorld world;
    private final Random random = new Random(1);
    private boolean mobsBreakBlocks = true;

    static final class Tnt extends TestEntity implements TNTPrimed {
        private Entity source;

        Tnt(TestWorld world, Point position, Entity source) {
            super(world, position, UUID.randomUUID());
            this.source = source;
        }

        @Override
        public Entity getSource() {
            return server.calls.count("getSource", source);
        }

        @Override
        public void setSource(Entity igniter) {
            source = server.calls.count("setSource", igniter);
        }
    }

    /** Stands for BlockIgniteEvent, which the shim does not hear and so has no stub. */
    static final class IgniteEvent extends EntityChangeBlockEvent {
        IgniteEvent(Entity source, TestBlock cell) {
            super(source, cell);
        }

        public static HandlerList getHandlerList() {
            return null;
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

    /** From a mace. It has no source, and lists the blocks that it may trigger. */
    public void windBurst(Point at, List<Block> reached) {
        world.server.events.raise(new BlockExplodeEvent(TestBlock.around(world, at), () -> Materials.named("air"),
                new ArrayList<>(reached), ExplosionResult.TRIGGER_BLOCK));
    }

    /** As in the Nether. The bed is gone by the time of its event. */
    public void bed(int x, int y, int z, TestPlayer sleeper) {
        sleeper.rightClickBlock(x, y, z);
        world.server.events.raise(new BlockExplodeEvent(world.getBlockAt(x, y, z), () -> Materials.named("red_bed"),
                new ArrayList<>(List.of(world.getBlockAt(x, y - 1, z))), ExplosionResult.DESTROY));
    }

    /** Another plugin's {@code createExplosion}, which is never primed. Its source, if any, may be anywhere. */
    public void byAnotherPlugin(Point at, TestPlayer source, List<Block> reached) {
        world.server.events.raise(source == null
                ? new BlockExplodeEvent(TestBlock.around(world, at), new ArrayList<>(reached))
                : new EntityExplodeEvent(source.entity(), new ArrayList<>(reached)));
    }

    /** As a plugin asks whether it may break blocks for a tool of its own. */
    public void rehearsed(Point at, List<Block> blocks) {
        BlockExplodeEvent event = new BlockExplodeEvent(TestBlock.around(world, at), new ArrayList<>(blocks));
        event.setYield(0);
        world.server.events.raise(event);
    }

    /** The server breaks what is left in the list, and lights it even if cancelled. */
    boolean byPlugin(Point at, float power, boolean setFire, boolean breakBlocks, TestEntity source) {
        if (world.present.all().stream().anyMatch(entity -> entity.position.distanceTo(at) < 64)) {
            throw world.server.log.fault("A plugin's explosion was heard or felt at " + at);
        }
        if (power < 0.1f) {
            return true;
        } else if (!breakBlocks || !mobsBreakBlocks && world.server.version.takesAPluginsTntForAMob()) {
            // Minecraft's own code decides whether this raises an event, so Spigot stands for the worse case.
            EntityExplodeEvent idle = new EntityExplodeEvent(source, new ArrayList<>(), ExplosionResult.KEEP);
            return world.server.version.isPaper() || world.server.events.raise(idle);
        }
        EntityExplodeEvent event = new EntityExplodeEvent(source, new ArrayList<>());
        boolean allowed = world.server.events.raise(event);
        List<TestBlock> blocks = event.blockList().stream().map(TestBlock.class::cast).toList();
        if (allowed) {
            blocks.stream().filter(block -> !block.state().isAir()).forEach(this::breakAndDrop);
        }
        for (TestBlock cell : setFire ? blocks : List.<TestBlock>of()) {
            if (random.nextInt(3) == 0 && cell.state().isAir() && cell.below().isSolid()
                    && world.server.events.raise(new IgniteEvent(source, cell))) {
                cell.set(Materials.blockState("fire"));
            }
        }
        return allowed;
    }

    private void breakAndDrop(TestBlock block) {
        world.add(new DroppedItem(world, block.corner(), TestItem.of(block.state().name(), 1)));
        block.set(Materials.blockState("air"));
    }

    private void explode(TestEntity source, float power, boolean breaksBlocks) {
        if (world.server.events.raise(new ExplosionPrimeEvent(source, power)) && breaksBlocks) {
            List<Block> reached = new ArrayList<>(List.of(TestBlock.around(world, source.position).below()));
            world.server.events.raise(new EntityExplodeEvent(source, reached,
                    source instanceof TestMissile ? ExplosionResult.TRIGGER_BLOCK : ExplosionResult.DESTROY));
        }
    }
}
