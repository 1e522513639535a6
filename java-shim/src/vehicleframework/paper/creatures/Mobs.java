package vehicleframework.paper.creatures;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.bukkit.Location;
import org.bukkit.NamespacedKey;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.entity.AnimalTamer;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.entity.Tameable;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.util.BoundingBox;
import org.joml.Vector3d;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.base.Places;
import vehicleframework.paper.stage.OwnedEntities;

/** Which mobs a player can offer to a vehicle, and how the core hears of them. */
public record Mobs(OwnedEntities entities, HeldMobs held) {
    private static final double LEAD_BLOCKS = 10;
    private static final NamespacedKey MYTHIC_TYPE = NamespacedKey.fromString("mythicmobs:type");

    static Event.Mob describe(Mob mob) {
        List<String> kinds = new ArrayList<>(List.of("v." + mob.getType().getKey().getKey()));
        String mythic = mob.getPersistentDataContainer().get(MYTHIC_TYPE, PersistentDataType.STRING);
        if (mythic != null) {
            kinds.add("mm." + mythic.toLowerCase(Locale.ROOT));
        }
        AttributeInstance speed = mob.getAttribute(Attribute.MOVEMENT_SPEED);
        return new Event.Mob(mob.getUniqueId(), kinds, speed == null ? 0 : speed.getValue());
    }

    /** Whether it is alive, and neither rides nor is ridden. */
    static boolean isLoose(Mob mob) {
        return mob.isValid() && mob.getVehicle() == null && mob.getPassengers().isEmpty();
    }

    /** Nearest first. */
    public List<Event.Mob> ledBy(Player player) {
        Vec at = Places.position(player.getLocation());
        BoundingBox around = new BoundingBox(at.x() - LEAD_BLOCKS, at.y() - LEAD_BLOCKS, at.z() - LEAD_BLOCKS,
                at.x() + LEAD_BLOCKS, at.y() + LEAD_BLOCKS, at.z() + LEAD_BLOCKS);
        return player.getWorld().getNearbyEntities(around).stream()
                .filter(Mob.class::isInstance)
                .map(Mob.class::cast)
                .filter(mob -> mob.isLeashed() && player.equals(mob.getLeashHolder()) && isFree(mob))
                .filter(mob -> distance(mob, at) <= LEAD_BLOCKS)
                .sorted(Comparator.comparingDouble(mob -> distance(mob, at)))
                .map(Mobs::describe)
                .toList();
    }

    /** A pick would carry a mob off through any wall, so another player's pet is not for picking. */
    boolean mayPick(Player player, Mob mob) {
        AnimalTamer owner = mob instanceof Tameable pet ? pet.getOwner() : null;
        return isFree(mob) && (owner == null || owner.getUniqueId().equals(player.getUniqueId()));
    }

    static double distance(Entity entity, Vec to) {
        Location at = entity.getLocation();
        return Vector3d.distance(at.getX(), at.getY(), at.getZ(), to.x(), to.y(), to.z());
    }

    private boolean isFree(Mob mob) {
        return isLoose(mob) && !entities.owns(mob) && !held.holds(mob);
    }
}
