package vehicleframework.paper.harm;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.bukkit.ExplosionResult;
import org.bukkit.Location;
import org.bukkit.block.Block;
import org.bukkit.entity.AbstractWindCharge;
import org.bukkit.entity.Creeper;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Projectile;
import org.bukkit.entity.TNTPrimed;
import org.bukkit.event.Cancellable;
import org.bukkit.event.block.Action;
import org.bukkit.event.block.BlockExplodeEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.entity.ExplosionPrimeEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Places;
import vehicleframework.paper.base.Reporter;

/**
 * Reports explosions. Their power is told only when they are primed, and the event that could then cancel one is not
 * raised where mobs may break no blocks. So a primed explosion is reported afterwards, unless it was cancelled.
 * Another plugin's is never primed, so the blocks that it breaks are reported instead.
 */
public final class Explosions {
    private record Click(UUID player, Block block) {
        /** A bed explodes at its head, which may be next to the half that was clicked. */
        boolean wasAt(Block other) {
            return block.getWorld().equals(other.getWorld()) && block.getY() == other.getY()
                    && Math.abs(block.getX() - other.getX()) + Math.abs(block.getZ() - other.getZ()) <= 1;
        }
    }

    private static final double BED_POWER = 5;
    private static final int MOST_BLOCKS_TOLD = 1024;

    private final Reporter reporter;
    private final Map<Entity, Event.Exploded> primed = new LinkedHashMap<>();
    private final Map<Cancellable, Event.BlocksBlown> unprimed = new LinkedHashMap<>();
    private Click lastClick;

    public Explosions(Reporter reporter, Listeners listeners) {
        this.reporter = reporter;
        listeners.observe(ExplosionPrimeEvent.class, this::prime);
        listeners.observeAll(EntityExplodeEvent.class, event -> {
            if (event.isCancelled()) {
                primed.remove(event.getEntity());
            }
        });
        listeners.observeAll(PlayerInteractEvent.class, event -> {
            if (event.getAction() == Action.RIGHT_CLICK_BLOCK) {
                lastClick = new Click(event.getPlayer().getUniqueId(), event.getClickedBlock());
            }
        });
        listeners.observe(BlockExplodeEvent.class, this::explodeBlock);
        listeners.foresee(BlockExplodeEvent.class, this::describe);
        listeners.foresee(EntityExplodeEvent.class, this::describe);
    }

    public void flush() {
        primed.values().forEach(reporter::report);
        primed.clear();
        unprimed.keySet().removeIf(Cancellable::isCancelled);
        unprimed.values().forEach(reporter::report);
        unprimed.clear();
        lastClick = null;
    }

    private void prime(ExplosionPrimeEvent event) {
        Entity source = event.getEntity();
        if (event.getRadius() > 0 && !(source instanceof AbstractWindCharge)) {
            Location at = source.getLocation();
            Entity culprit = culpritOf(source);
            String cause = source instanceof TNTPrimed ? "block_explosion" : "entity_explosion"; // As for a creature.
            primed.put(source, new Event.Exploded(at.getWorld().getName(), Places.position(at), event.getRadius(),
                    cause, culprit == null ? null : culprit.getUniqueId()));
        }
    }

    /** The server tells no power here, but that of these blocks is known. */
    private void explodeBlock(BlockExplodeEvent event) {
        if (isBedOrAnchor(event)) {
            Block block = event.getBlock();
            Vec middle = middleOf(block);
            UUID sleeper = lastClick != null && lastClick.wasAt(block) ? lastClick.player() : null;
            reporter.report(
                    new Event.Exploded(block.getWorld().getName(), middle, BED_POWER, "block_explosion", sleeper));
        }
    }

    private void describe(BlockExplodeEvent event) {
        if (!isBedOrAnchor(event) && leavesMarks(event.blockList(), event.getYield(), event.getExplosionResult())) {
            unprimed.put(event, blown(event.blockList(), middleOf(event.getBlock()), "block_explosion", null));
        }
    }

    /** TNT that is not in the world is one of the shim's own {@code Charges}. */
    private void describe(EntityExplodeEvent event) {
        Entity source = event.getEntity();
        if (primed.containsKey(source) || source instanceof TNTPrimed && !source.isValid()
                || !leavesMarks(event.blockList(), event.getYield(), event.getExplosionResult())) {
            return;
        }
        Vec at = Places.position(source.getLocation());
        unprimed.put(event, blown(event.blockList(), at, "entity_explosion", culpritOf(source)));
    }

    private static Event.BlocksBlown blown(List<Block> blocks, Vec source, String cause, Entity culprit) {
        int stride = Math.ceilDiv(blocks.size(), MOST_BLOCKS_TOLD);
        List<Block> sample = IntStream.iterate(0, index -> index < blocks.size(), index -> index + stride)
                .mapToObj(blocks::get).toList();
        return new Event.BlocksBlown(blocks.getFirst().getWorld().getName(), source,
                sample.stream().map(block -> new Cell(block.getX(), block.getY(), block.getZ())).toList(),
                sample.stream().map(block -> (double) block.getType().getBlastResistance()).toList(),
                cause, culprit == null ? null : culprit.getUniqueId());
    }

    private static Vec middleOf(Block block) {
        return new Vec(block.getX() + 0.5, block.getY() + 0.5, block.getZ() + 0.5);
    }

    /** Not the dragon's digging, which has no yield, nor a gust of wind. */
    private static boolean leavesMarks(List<Block> blocks, float yield, ExplosionResult result) {
        return !blocks.isEmpty() && yield > 0 && result != ExplosionResult.TRIGGER_BLOCK;
    }

    private static boolean isBedOrAnchor(BlockExplodeEvent event) {
        String kind = event.getExplodedBlockState().getType().getKey().getKey();
        return kind.endsWith("_bed") || kind.equals("respawn_anchor");
    }

    private static Entity culpritOf(Entity source) {
        return switch (source) {
            case TNTPrimed tnt -> tnt.getSource();
            case Creeper creeper -> creeper.getIgniter();
            case Projectile fireball -> fireball.getShooter() instanceof Entity shooter ? shooter : null;
            case LivingEntity creature -> creature;
            default -> {
                EntityDamageEvent trigger = source.getLastDamageCause(); // An end crystal goes off when it is hit.
                yield trigger == null ? null : trigger.getDamageSource().getCausingEntity();
            }
        };
    }
}
