package vehicleframework.paper.gunnery;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.logging.Logger;
import org.bukkit.Color;
import org.bukkit.Location;
import org.bukkit.NamespacedKey;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.AreaEffectCloud;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.entity.AreaEffectCloudApplyEvent;
import org.bukkit.potion.PotionEffect;
import org.bukkit.potion.PotionEffectType;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.base.ChunkAt;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Places;
import vehicleframework.paper.harm.Attackers;
import vehicleframework.paper.harm.Blame;
import vehicleframework.paper.harm.Protection;
import vehicleframework.paper.stage.OwnedEntities;

/** Lingering potion clouds. One reaches only those whom its attacker could harm. */
final class Clouds {
    private static final String CAUSE = "entity_explosion";
    /** The server's own limit. */
    private static final float WIDEST_RADIUS = 32;
    private static final Map<String, String> RENAMED = Map.of(
            "slow", "slowness", "fast_digging", "haste", "slow_digging", "mining_fatigue",
            "increase_damage", "strength", "heal", "instant_health", "harm", "instant_damage",
            "jump", "jump_boost", "confusion", "nausea", "damage_resistance", "resistance");

    private final Server server;
    private final OwnedEntities entities;
    private final Attackers attackers;
    private final Protection protection;
    private final Logger log;
    private final Map<Entity, Order.SpreadCloud> clouds = new HashMap<>();
    private final Set<String> unknownEffects = new HashSet<>();

    Clouds(Server server, OwnedEntities entities, Attackers attackers, Protection protection, Logger log,
            Listeners listeners) {
        this.server = server;
        this.entities = entities;
        this.attackers = attackers;
        this.protection = protection;
        this.log = log;
        listeners.intercept(AreaEffectCloudApplyEvent.class, this::spareTheGuarded);
    }

    void spread(Order.SpreadCloud order) {
        String name = order.effect().toLowerCase(Locale.ROOT);
        PotionEffectType type = NamespacedKey.fromString(name) == null ? null // Older servers would throw.
                : PotionEffectType.getByName(RENAMED.getOrDefault(name, name));
        if (type == null && unknownEffects.add(name)) {
            log.warning("This server has no potion effect \"" + order.effect() + "\", so its cloud is left out.");
        }
        World world = server.getWorld(order.place().world());
        Vec position = order.place().position();
        if (type != null && order.ticks() > 0 && world != null && ChunkAt.around(world, position).isLoaded()) {
            Location at = Places.location(world, position);
            clouds.put(world.spawn(at, AreaEffectCloud.class, unborn -> brew(unborn, order, type)), order);
        }
    }

    void tick() {
        clouds.keySet().removeIf(Entity::isDead);
    }

    void removeAll() {
        clouds.keySet().forEach(Entity::remove);
        clouds.clear();
    }

    private void brew(AreaEffectCloud cloud, Order.SpreadCloud order, PotionEffectType type) {
        float radius = Math.min(order.radius(), WIDEST_RADIUS);
        cloud.setPersistent(false);
        cloud.setSource(attackers.blame(order.attacker()).attacker());
        cloud.setWaitTime(0);
        cloud.setDuration(order.ticks());
        cloud.setRadius(radius);
        cloud.setRadiusPerTick(-radius / order.ticks());
        cloud.addCustomEffect(new PotionEffect(type, order.effectTicks(), order.amplifier()), true);
        cloud.setColor(Color.fromRGB(order.colour().get(0), order.colour().get(1), order.colour().get(2)));
    }

    /** A cloud forgets a source who has quit, and plugins then guard no player from it. */
    private void spareTheGuarded(AreaEffectCloudApplyEvent event) {
        Order.SpreadCloud order = clouds.get(event.getEntity());
        if (order != null) {
            Blame blame = attackers.blame(order.attacker());
            event.getAffectedEntities().removeIf(victim -> entities.owns(victim) || !couldHarm(victim, blame));
        }
    }

    private boolean couldHarm(LivingEntity victim, Blame blame) {
        Location at = victim.getLocation();
        return (blame.isPresent() || protection.allowsHarmAt(at.getWorld(), Places.position(at), CAUSE, blame))
                && protection.rehearse(victim, blame.source(CAUSE, at));
    }
}
