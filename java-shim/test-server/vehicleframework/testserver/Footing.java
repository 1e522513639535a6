package vehicleframework.testserver;

/** What keeps a player from falling, if anything does. */
public enum Footing { NONE, GROUND, WATER, LADDER, ELYTRA, FLIGHT }
