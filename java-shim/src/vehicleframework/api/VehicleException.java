package vehicleframework.api;

/** Why a call of the {@link VehicleService} has failed. */
public final class VehicleException extends RuntimeException {
    public enum Reason {
        UNKNOWN_VEHICLE,
        UNKNOWN_TYPE,
        UNKNOWN_WORLD,
        /** A place outside the world, or a number outside its limits. */
        OUT_OF_RANGE,
        /** The database cannot be read. */
        STORAGE,
        /** The core is not running, or the plugin is disabled. */
        UNAVAILABLE,
        /** Too many calls await their answers. */
        BUSY,
        /** A fault of the plugin's own. Only then may a failed call have changed something. */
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
