package vehicleframework.stories;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A random job on the track, in a field of its own: a stroke is laid, and then part of it taken up or broken. */
final class Navvy {
    static final String LAYER = "iron_shovel";
    static final String REMOVER = "iron_pickaxe";
    private static final int LENGTH = 9;
    private static final int PUNCHES = 3;

    /** On a block of the ground, and followed by so many ticks of waiting. The tool null is a bare hand. */
    record Click(String tool, boolean left, int x, int z, int ticks) { }

    private Navvy() { }

    static List<Click> job(Random random) {
        int x = -40 - 4 * random.nextInt(5);
        int start = random.nextInt(-30, 20);
        int z = start + random.nextInt(LENGTH);
        List<Click> clicks = new ArrayList<>(
                List.of(new Click(LAYER, true, x, start, 0), new Click(LAYER, false, x, start + LENGTH, 6)));
        if (random.nextBoolean()) {
            clicks.add(new Click(REMOVER, false, x, z, 2));
        } else {
            for (int punch = 1; punch <= PUNCHES; punch++) {
                clicks.add(new Click(null, true, x, z, punch == PUNCHES ? 2 : 0));
            }
            clicks.add(new Click(LAYER, false, x, z, 2));
        }
        return clicks;
    }
}
