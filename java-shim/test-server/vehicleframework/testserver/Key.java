package vehicleframework.testserver;

/** The keys that a vanilla client reports as held. */
public enum Key { W, A, S, D, SPACE, SHIFT, SPRINT }
