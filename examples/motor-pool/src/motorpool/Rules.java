package motorpool;

import java.util.logging.Logger;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import vehicleframework.api.PlayerVehicleEvent;
import vehicleframework.api.VFEntityDamageEvent;
import vehicleframework.api.VFExplosionEvent;
import vehicleframework.api.VehicleEnterEvent;
import vehicleframework.api.VehicleFireEvent;
import vehicleframework.api.VehicleLeaveEvent;
import vehicleframework.api.VehicleOwnerClaimedEvent;
import vehicleframework.api.VehiclePreInteractEvent;
import vehicleframework.api.VehicleRemoveEvent;
import vehicleframework.api.VehicleRepairStartEvent;
import vehicleframework.api.VehicleSpawnEvent;

/** Hears each event of the API. A deed needs its licence, such as {@code motorpool.fire}, which ops have. */
public final class Rules implements Listener {
    private static final double MOST_DAMAGE = 2;

    private final Logger log;
    private boolean truce;

    Rules(Logger log) {
        this.log = log;
    }

    boolean toggleTruce() {
        truce = !truce;
        return truce;
    }

    @EventHandler
    public void onSpawn(VehicleSpawnEvent event) {
        log.info(event.getVehicle().name() + " appears");
    }

    @EventHandler
    public void onRemove(VehicleRemoveEvent event) {
        log.info(event.getVehicle().name() + " goes: " + event.getReason());
    }

    @EventHandler(ignoreCancelled = true)
    public void onClick(VehiclePreInteractEvent event) {
        requireLicence(event, "touch", "it");
    }

    @EventHandler(ignoreCancelled = true)
    public void onRepair(VehicleRepairStartEvent event) {
        requireLicence(event, "repair", event.getPart());
    }

    @EventHandler(ignoreCancelled = true)
    public void onClaim(VehicleOwnerClaimedEvent event) {
        requireLicence(event, "claim", event.getOldOwner().isPresent() ? "another's" : "nobody's");
    }

    @EventHandler(ignoreCancelled = true)
    public void onEnter(VehicleEnterEvent event) {
        requireLicence(event, "enter", event.getSeat());
    }

    @EventHandler(ignoreCancelled = true)
    public void onLeave(VehicleLeaveEvent event) {
        requireLicence(event, "leave", event.getSeat() + " by " + event.getReason());
    }

    @EventHandler(ignoreCancelled = true)
    public void onFire(VehicleFireEvent event) {
        requireLicence(event, "fire", event.getAmmunition());
    }

    /** This is a training ground: shells dig craters whatever config.yml says, and they only sting. */
    @EventHandler(ignoreCancelled = true)
    public void onExplosion(VFExplosionEvent event) {
        event.setBlockDamage(true);
        event.setCancelled(truce);
        log.info(truce ? "The truce stops an explosion" : "An explosion");
    }

    @EventHandler(ignoreCancelled = true)
    public void onDamage(VFEntityDamageEvent event) {
        event.setDamage(Math.min(event.getDamage(), MOST_DAMAGE));
        event.setCancelled(truce);
        log.info((truce ? "The truce stops harm by " : "Harm by ") + event.getCause());
    }

    private void requireLicence(PlayerVehicleEvent event, String deed, String what) {
        event.setCancelled(!event.getPlayer().hasPermission("motorpool." + deed));
        if (event.isCancelled()) { // A forced event never is.
            event.getPlayer().sendMessage("You have no licence to " + deed + ".");
        } else {
            log.info(event.getVehicle().name() + ": " + event.getPlayer().getName() + " may " + deed + " " + what);
        }
    }
}
