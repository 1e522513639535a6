package vehicleframework.paper.gunnery;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.logging.Logger;
import org.bukkit.ExplosionResult;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.entity.TNTPrimed;
import org.bukkit.event.entity.EntityExplodeEvent;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.base.ChunkAt;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Places;
import vehicleframework.paper.harm.Attackers;

/**
 * Puts blocks before other plugins as those of a TNT explosion by the attacker. The TNT, which is all that they see,
 * is at the place but never in the world. The explosion is the least possible, far below the world, where it reaches
 * nobody; its event's list of blocks is filled before every other listener, and emptied after them.
 */
final class Charges {
    private enum Purpose { BLAST, REHEARSAL, FIRE }

    private static final class Charge {
        private final TNTPrimed tnt;
        private final Purpose purpose;
        private final List<Block> blocks;
        private boolean heard;

        Charge(TNTPrimed tnt, Purpose purpose, List<Block> blocks) {
            this.tnt = tnt;
            this.purpose = purpose;
            this.blocks = new ArrayList<>(blocks);
        }
    }

    /** The server passes over anything weaker. */
    private static final float POWER = 0.1f;
    /** Creatures die 64 blocks below the world, and hear explosions 64 blocks away. */
    private static final int DEPTH_BLOCKS = 256;
    /** The server tries to light one in three of an explosion's cells, so that one in 17,000 is missed. */
    private static final int TRIES_TO_LIGHT = 24;

    private final Attackers attackers;
    private final Logger log;
    private final Listeners listeners;
    private Charge live;
    private boolean listening;
    private boolean warned;

    Charges(Attackers attackers, Logger log, Listeners listeners) {
        this.attackers = attackers;
        this.log = log;
        this.listeners = listeners;
    }

    /** The blocks that may go. Loggers have recorded them as gone, and the caller is to remove them. */
    List<Block> blast(Location at, UUID attacker, List<Block> blocks) {
        return setOff(at, attacker, Purpose.BLAST, blocks);
    }

    /** Whether the block could be blasted. Loggers see nothing of it. */
    boolean couldBlast(Location at, UUID attacker, Block block) {
        return !setOff(at, attacker, Purpose.REHEARSAL, List.of(block)).isEmpty();
    }

    /** Has the server light a fire, with its own event, on each of these blocks that could be blasted. */
    void lightFiresOn(Location at, UUID attacker, List<Block> ground) {
        setOff(at, attacker, Purpose.FIRE, ground);
    }

    private List<Block> setOff(Location at, UUID attacker, Purpose purpose, List<Block> blocks) {
        World world = at.getWorld();
        if (blocks.isEmpty() || !ChunkAt.around(world, Places.position(at)).isLoaded()) {
            return List.of();
        }
        listen();
        Charge charge = new Charge(world.createEntity(at, TNTPrimed.class), purpose, blocks);
        charge.tnt.setSource(attackers.blame(attacker).attacker());
        Location abyss = Places.location(world, new Vec(at.getX(), world.getMinHeight() - DEPTH_BLOCKS, at.getZ()));
        live = charge;
        try {
            world.createExplosion(abyss, POWER, purpose == Purpose.FIRE, true, charge.tnt);
        } finally {
            live = null;
        }
        if (!charge.heard && !warned) {
            warned = true;
            log.warning("Weapons leave no craters or fire in \"" + world.getName()
                    + "\": the server allows none while its game rule for mob griefing is off.");
        }
        return charge.heard ? charge.blocks : List.of();
    }

    /** Not before it is needed, so that the last two come after the listeners of every plugin. */
    private void listen() {
        if (!listening) {
            listening = true;
            listeners.precede(EntityExplodeEvent.class, EntityExplodeEvent.getHandlerList(), ifOurs(this::offer));
            listeners.interceptAll(EntityExplodeEvent.class, ifOurs(this::hideFromLoggers));
            listeners.observeAll(EntityExplodeEvent.class, ifOurs(this::conclude));
        }
    }

    /** Plugins pass over an explosion that is to break nothing, so their silence then allows nothing. */
    private Consumer<EntityExplodeEvent> ifOurs(Consumer<EntityExplodeEvent> handler) {
        return event -> {
            if (live != null && live.tnt.equals(event.getEntity())
                    && event.getExplosionResult() != ExplosionResult.KEEP) {
                handler.accept(event);
            }
        };
    }

    private void offer(EntityExplodeEvent event) {
        event.blockList().addAll(live.blocks);
    }

    private void hideFromLoggers(EntityExplodeEvent event) {
        if (live.purpose != Purpose.BLAST) {
            takeBack(event);
        }
    }

    private void conclude(EntityExplodeEvent event) {
        live.heard = true;
        if (live.purpose == Purpose.BLAST) {
            takeBack(event);
        } else if (live.purpose == Purpose.FIRE) {
            for (Block ground : live.blocks) {
                Block cell = ground.getWorld().getBlockAt(ground.getX(), ground.getY() + 1, ground.getZ());
                event.blockList().addAll(Collections.nCopies(TRIES_TO_LIGHT, cell));
            }
        }
    }

    private void takeBack(EntityExplodeEvent event) {
        live.blocks.retainAll(event.isCancelled() ? Set.of() : new HashSet<>(event.blockList()));
        event.blockList().clear();
    }
}
