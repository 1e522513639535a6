package vehicleframework.paper.harm;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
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
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Places;
import vehicleframework.paper.base.Reporter;

/**
 * Reports explosions. Their power is told only when they are primed, and the event that could then cancel one is not
 * raised where mobs may break no blocks. So a primed explosion is reported afterwards, unless it was cancelled.
 * Another plugin's is never primed, and is judged by its {@link BlastMarks}.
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

    private final Reporter reporter;
    private final Map<Entity, Event.Exploded> primed = new LinkedHashMap<>();
    private final Map<Cancellable, Event.Exploded> unprimed = new LinkedHashMap<>();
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
        listeners.foresee(BlockExplodeEvent.class, this::judge);
        listeners.foresee(EntityExplodeEvent.class, this::judge);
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
            Vec middle = BlastMarks.middleOf(block);
            UUID sleeper = lastClick != null && lastClick.wasAt(block) ? lastClick.player() : null;
            reporter.report(
                    new Event.Exploded(block.getWorld().getName(), middle, BED_POWER, "block_explosion", sleeper));
        }
    }

    private void judge(BlockExplodeEvent event) {
        if (!isBedOrAnchor(event) && leavesMarks(event.blockList(), event.getYield(), event.getExplosionResult())) {
            Vec centre = BlastMarks.middleOf(event.getBlock());
            unprimed.put(event, new Event.Exploded(event.getBlock().getWorld().getName(), centre,
                    new BlastMarks(event.blockList()).power(centre), "block_explosion", null));
        }
    }

    /** TNT that is not in the world is one of the shim's own {@code Charges}. */
    private void judge(EntityExplodeEvent event) {
        Entity source = event.getEntity();
        if (primed.containsKey(source) || source instanceof TNTPrimed && !source.isValid()
                || !leavesMarks(event.blockList(), event.getYield(), event.getExplosionResult())) {
            return;
        }
        BlastMarks marks = new BlastMarks(event.blockList());
        Vec centre = marks.centre(Places.position(source.getLocation()));
        Entity culprit = culpritOf(source);
        unprimed.put(event, new Event.Exploded(event.blockList().getFirst().getWorld().getName(), centre,
                marks.power(centre), "entity_explosion", culprit == null ? null : culprit.getUniqueId()));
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
