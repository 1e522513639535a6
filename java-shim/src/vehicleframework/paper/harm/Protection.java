package vehicleframework.paper.harm;

import java.util.HashMap;
import java.util.Map;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.damage.DamageSource;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Sheep;
import org.bukkit.event.entity.EntityDamageEvent;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.base.ChunkAt;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Places;

/** Learns from the server's own damage event what other plugins allow. */
public final class Protection {
    private record Question(World world, Vec block, String cause, Blame blame) { }

    /** One call of {@code damage}. A rehearsal is cancelled once every other plugin has had its say. */
    private static final class Attempt {
        private final LivingEntity victim;
        private final boolean rehearsal;
        private boolean allowed;

        Attempt(LivingEntity victim, boolean rehearsal) {
            this.victim = victim;
            this.rehearsal = rehearsal;
        }
    }

    /** The server and some plugins pass over a damage of 0. */
    private static final double TOKEN_DAMAGE = 1;

    private final Listeners listeners;
    private final Map<Question, Boolean> answers = new HashMap<>();
    private Attempt attempt;
    private boolean listening;

    public Protection(Listeners listeners) {
        this.listeners = listeners;
    }

    /**
     * Whether a sheep could be harmed there: claims guard livestock, and loggers ignore it while it lives. The sheep
     * never enters the world. Harm by nobody is tried as TNT, the one such cause that regions and claims both stop.
     */
    public boolean allowsHarmAt(World world, Vec position, String cause, Blame blame) {
        Vec block = new Vec(Math.floor(position.x()), Math.floor(position.y()), Math.floor(position.z()));
        Question question = new Question(world, block, blame.attacker() == null ? "block_explosion" : cause, blame);
        return answers.computeIfAbsent(question, first -> {
            Location at = Places.location(world, position);
            return ChunkAt.around(world, position).isLoaded()
                    && rehearse(world.createEntity(at, Sheep.class), blame.source(question.cause(), at));
        });
    }

    /** Whether the harm would be allowed. None is done. */
    public boolean rehearse(LivingEntity victim, DamageSource source) {
        return run(new Attempt(victim, true), TOKEN_DAMAGE, source);
    }

    /** False if a plugin or the server itself forbids it, as it does for a creative player or where PvP is off. */
    boolean inflict(LivingEntity victim, double amount, DamageSource source) {
        return run(new Attempt(victim, false), amount, source);
    }

    public void forgetAnswers() {
        answers.clear();
    }

    private boolean run(Attempt next, double amount, DamageSource source) {
        listen();
        int immuneTicks = next.victim.getNoDamageTicks();
        next.victim.setNoDamageTicks(0); // Or the server would drop all but one hit in each half second.
        attempt = next;
        try {
            next.victim.damage(amount, source);
        } finally {
            attempt = null;
        }
        if (next.rehearsal || !next.allowed) {
            next.victim.setNoDamageTicks(immuneTicks);
        }
        return next.allowed;
    }

    /** Not before it is needed, so as to come after the listeners of every plugin, even those of the same priority. */
    private void listen() {
        if (!listening) {
            listening = true;
            listeners.intercept(EntityDamageEvent.class, event -> {
                if (attempt != null && attempt.victim.equals(event.getEntity())) {
                    attempt.allowed = true;
                    event.setCancelled(attempt.rehearsal);
                }
            });
        }
    }
}
