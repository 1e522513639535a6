package vehicleframework.paper.harm;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Projectile;
import org.bukkit.entity.Trident;
import org.bukkit.util.BoundingBox;
import org.joml.Vector3d;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.base.Places;

/** A damaging projectile, followed from its launch. */
final class Flight {
    /** How far outside its hitboxes a vehicle may reach, and a rider's shot may start. */
    private static final double MARGIN_BLOCKS = 1;
    private static final double STEP_BLOCKS = 0.25;

    private final Projectile missile;
    /** The shooter and their vehicle's hitboxes, until the missile is clear of them. Empty for a shot on foot. */
    private final List<Entity> launcher;
    private final int bowPower;
    private Vec position;
    private Event.Arrow arrow;
    private boolean landed;

    Flight(Projectile missile, List<Entity> launcher, int bowPower) {
        this.missile = missile;
        this.launcher = new ArrayList<>(launcher);
        this.bowPower = bowPower;
        position = Places.position(missile.getLocation());
        arrow = arrowNow();
    }

    static String kindOf(Projectile missile) {
        return missile.getType().getKey().getKey();
    }

    Projectile missile() {
        return missile;
    }

    void land() {
        landed = true;
    }

    boolean isOver() {
        return landed || !missile.isValid() || missile instanceof AbstractArrow shaft && shaft.isInBlock();
    }

    /** The way that it has come since the last call, less the way out of the shooter's vehicle. */
    Optional<Event.MissileFlew> advance() {
        Location now = missile.getLocation();
        Vec end = Places.position(now);
        Vec start = clearOfLauncher(position, end);
        Event.Arrow atStart = arrow;
        position = end;
        arrow = arrowNow();
        if (start.equals(end)) {
            return Optional.empty();
        }
        UUID attacker = missile.getShooter() instanceof Entity shooter ? shooter.getUniqueId() : null;
        String world = now.getWorld().getName();
        return Optional.of(
                new Event.MissileFlew(missile.getUniqueId(), world, start, end, kindOf(missile), atStart, attacker));
    }

    private Vec clearOfLauncher(Vec from, Vec to) {
        double length = Vector3d.distance(from.x(), from.y(), from.z(), to.x(), to.y(), to.z());
        for (double flown = 0; flown < length; flown += STEP_BLOCKS) {
            double share = flown / length;
            Vec point = new Vec(from.x() + (to.x() - from.x()) * share, from.y() + (to.y() - from.y()) * share,
                    from.z() + (to.z() - from.z()) * share);
            if (launcher.stream().noneMatch(part -> surrounds(part, point))) {
                launcher.clear();
                return point;
            }
        }
        return to;
    }

    private static boolean surrounds(Entity part, Vec point) {
        BoundingBox box = part.getBoundingBox();
        return isBetween(point.x(), box.getMinX(), box.getMaxX()) && isBetween(point.y(), box.getMinY(), box.getMaxY())
                && isBetween(point.z(), box.getMinZ(), box.getMaxZ());
    }

    private static boolean isBetween(double value, double least, double most) {
        return value > least - MARGIN_BLOCKS && value < most + MARGIN_BLOCKS;
    }

    private Event.Arrow arrowNow() {
        return missile instanceof AbstractArrow shaft && !(missile instanceof Trident)
                ? new Event.Arrow(shaft.getVelocity().length(), shaft.getDamage(), bowPower, shaft.isCritical())
                : null;
    }
}
