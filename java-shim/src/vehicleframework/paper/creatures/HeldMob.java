package vehicleframework.paper.creatures;

import org.bukkit.World;
import org.bukkit.entity.Mob;
import org.bukkit.util.Vector;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.base.ChunkAt;
import vehicleframework.paper.base.Places;
import vehicleframework.paper.stage.EntityMover;
import vehicleframework.paper.stage.ShownVehicle;
import vehicleframework.render.Poses;

/**
 * A mob that is put back in its place on every tick. It rides nothing and keeps its AI and gravity, so whenever the
 * server saves it, it saves a mob that needs no plugin to be whole.
 */
final class HeldMob {
    /** A fall is counted on from here, so the next one does no harm. The server resets it on landing. */
    private static final float CUSHIONED_FALL_BLOCKS = -4096;
    private static final double EYE_SHARE_OF_HEIGHT = 0.85;

    private final Mob mob;
    private final ShownVehicle vehicle;
    private final Vec offset;
    private final EntityMover mover;
    private boolean unloaded;

    HeldMob(Mob mob, ShownVehicle vehicle, Vec offset, EntityMover mover) {
        this.mob = mob;
        this.vehicle = vehicle;
        this.offset = offset;
        this.mover = mover;
    }

    Mob mob() {
        return mob;
    }

    ShownVehicle vehicle() {
        return vehicle;
    }

    void noteUnloading() {
        unloaded = true;
    }

    /** The server keeps the entities of an unloaded chunk for some time, neither valid nor dead, and with no event. */
    boolean wasUnloaded() {
        return unloaded || !mob.isValid() && !mob.isDead();
    }

    boolean isPresent() {
        return !unloaded && mob.isValid() && mob.getWorld().equals(vehicle.world());
    }

    /** False when another plugin refused the move. */
    boolean follow() {
        Pose pose = vehicle.pose();
        boolean followed = moveTo(Poses.toWorld(pose, offset));
        Vec ahead = Poses.toWorld(new Pose(new Vec(0, 0, 0), pose.attitude()), new Vec(0, 0, 1));
        mob.setRotation((float) Math.toDegrees(Math.atan2(-ahead.x(), ahead.z())), 0);
        return followed;
    }

    /** A mob that would suffocate there goes to the vehicle's origin, as riders do. */
    void setDown(Vec position) {
        moveTo(isBuriedAt(position) ? vehicle.pose().position() : position);
    }

    void letGo() {
        if (isPresent()) {
            setDown(Places.position(mob.getLocation()));
        }
    }

    /** It stays where it is rather than enter an unloaded chunk, in which the server would not keep it. */
    private boolean moveTo(Vec position) {
        World world = vehicle.world();
        mob.setVelocity(new Vector(0, 0, 0));
        mob.setFallDistance(CUSHIONED_FALL_BLOCKS);
        return !ChunkAt.around(world, position).isLoaded() || mover.move(mob, world, position);
    }

    private boolean isBuriedAt(Vec feet) {
        World world = vehicle.world();
        int eyeY = (int) Math.floor(feet.y() + mob.getHeight() * EYE_SHARE_OF_HEIGHT);
        return ChunkAt.around(world, feet).isLoaded()
                && !world.getBlockAt((int) Math.floor(feet.x()), eyeY, (int) Math.floor(feet.z()))
                        .getCollisionShape().getBoundingBoxes().isEmpty();
    }
}
