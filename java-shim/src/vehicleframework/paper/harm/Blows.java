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
    public void listen(Listeners listeners) {
        listeners.anticipate(EntityDamageByEntityEvent.class, this::strike);
    }

    private void strike(EntityDamageByEntityEvent event) {
        Optional<UUID> vehicle = entities.vehicleOf(event.getEntity());
        if (vehicle.isPresent() && event.getCause() == DamageCause.ENTITY_ATTACK
                && event.getDamager() instanceof Player player && !entities.vehicleCarrying(player).equals(vehicle)) {
            reporter.ask(player, event.getEntity() instanceof LivingEntity
                    ? new Event.VehicleStruck(vehicle.get(), player.getUniqueId(), event.getDamage(), 1, 0, false)
                    : onAHitbox(vehicle.get(), player));
        }
    }

    /** There the server reports a damage of 1, whatever the weapon. */
    private static Event.VehicleStruck onAHitbox(UUID vehicle, Player player) {
        return new Event.VehicleStruck(vehicle, player.getUniqueId(),
                player.getAttribute(Attribute.ATTACK_DAMAGE).getValue(), player.getAttackCooldown(),
                player.getInventory().getItemInMainHand().getEnchantmentLevel(Enchantment.SHARPNESS),
                isFalling(player));
    }

    private static boolean isFalling(Player player) {
        Entity body = player; // Bukkit deprecates a player's own isOnGround, but it is what the game goes by.
        return player.getFallDistance() > 0 && !body.isOnGround() && !player.isClimbing() && !player.isInWater()
                && !player.isSprinting() && player.getVehicle() == null;
    }
}
