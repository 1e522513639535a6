package vehicleframework.paper.stage;

import org.bukkit.World;
import vehicleframework.bridge.Values.Vec;

/** The chunks within some reach of a place, with both edges included. */
record Footprint(int west, int north, int east, int south) {
    static Footprint around(Vec position, double reach) {
        return new Footprint(chunkOf(position.x() - reach), chunkOf(position.z() - reach),
                chunkOf(position.x() + reach), chunkOf(position.z() + reach));
    }

    boolean isLoadedIn(World world) {
        for (int x = west; x <= east; x++) {
            for (int z = north; z <= south; z++) {
                if (!world.isChunkLoaded(x, z)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static int chunkOf(double coordinate) {
        return (int) Math.floor(coordinate) >> 4;
    }
}
