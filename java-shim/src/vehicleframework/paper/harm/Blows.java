package vehicleframework.paper.harm;

import java.util.Optional;
import java.util.UUID;
import org.bukkit.attribute.Attribute;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import vehicleframework.bridge.Event;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Reporter;
import vehicleframework.paper.stage.OwnedEntities;

/** Reports a player's blow on a vehicle's hitbox or deck. {@link OwnedEntities} then cancels its damage. */
public record Blows(OwnedEntities entities, Reporter reporter) {
    private static final double UNCHARGED_SHARE = 0.2;
    private static final double CRITICAL_CHARGE = 0.9;
    private static final double CRITICAL_FACTOR = 1.5;

    public void listen(Listeners listeners) {
        listeners.anticipate(EntityDamageByEntityEvent.class, this::strike);
    }

    private void strike(EntityDamageByEntityEvent event) {
        Optional<UUID> vehicle = entities.vehicleOf(event.getEntity());
        if (vehicle.isPresent() && event.getCause() == DamageCause.ENTITY_ATTACK
                && event.getDamager() instanceof Player player && !entities.vehicleCarrying(player).equals(vehicle)) {
            double amount = event.getEntity() instanceof LivingEntity ? event.getDamage() : strengthOf(player);
            reporter.ask(player, new Event.VehicleStruck(vehicle.get(), player.getUniqueId(), amount));
        }
    }

    /** For a hitbox the server reports a damage of 1, whatever the weapon. */
    private static double strengthOf(Player player) {
        double charge = player.getAttackCooldown();
        double plain = player.getAttribute(Attribute.ATTACK_DAMAGE).getValue()
                * (UNCHARGED_SHARE + (1 - UNCHARGED_SHARE) * charge * charge);
        return plain * (charge > CRITICAL_CHARGE && isFalling(player) ? CRITICAL_FACTOR : 1)
                + charge * Enchantments.bonus(player.getInventory().getItemInMainHand(), Enchantment.SHARPNESS);
    }

    private static boolean isFalling(Player player) {
        Entity body = player; // Bukkit deprecates a player's own isOnGround, but it is what the game goes by.
        return player.getFallDistance() > 0 && !body.isOnGround() && !player.isClimbing() && !player.isInWater()
                && !player.isSprinting() && player.getVehicle() == null;
    }
}
