package vehicleframework.api;

/** Why a call of the {@link VehicleService} has failed. It has changed nothing, unless its reason says so. */
public final class VehicleException extends RuntimeException {
    public enum Reason {
        UNKNOWN_VEHICLE,
        UNKNOWN_TYPE,
        UNKNOWN_WORLD,
        /** A place outside the world, or a number outside its limits. */
        OUT_OF_RANGE,
        /** Blocks, or the world's border, are in the way of a spawn. */
        NO_ROOM,
        /** The database cannot be read. */
        STORAGE,
        /** The core is not running, or the plugin is disabled. */
        UNAVAILABLE,
        /** Too many calls await their answers. */
        BUSY,
        /** The change may well stand, but the database has not confirmed it. Do not simply call again. */
        UNCONFIRMED,
        /** A fault of the plugin's own, which may have left a change half made. */
        INTERNAL
    }

    private static final long serialVersionUID = 1;

    private final Reason reason;

    public VehicleException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    public Reason getReason() {
        return reason;
    }
}
