package vehicleframework.demo;

import static vehicleframework.demo.Course.GROUND;

import vehicleframework.testserver.TestWorld;

/** What stands beside the road, made of the few blocks whose shapes the test server knows. */
final class Scenery {
    private static final String TRUNK = "spruce_slab[type=double]";
    private static final String CROWN = "mossy_cobblestone_slab[type=double]";

    private Scenery() {
    }

    static void build(TestWorld world) {
        tree(world, 6, 0, 4);
        tree(world, 7, 9, 3);
        tree(world, 7, 26, 4);
        tree(world, 26, 38, 3);
        pond(world, 9, 42);
        world.fill(-4, GROUND, -1, -4, GROUND, 7, "oak_fence[north=true,south=true]");
        world.fill(11, GROUND, 31, 17, GROUND, 31, "oak_fence[east=true,west=true]");
        world.fill(-5, GROUND, 32, -4, GROUND, 33, "stone");
        world.setBlock(-4, GROUND, 34, "stone_slab");
    }

    private static void tree(TestWorld world, int x, int z, int trunkHeight) {
        int crown = GROUND + trunkHeight - 1;
        world.fill(x - 2, crown, z - 1, x + 2, crown + 1, z + 1, CROWN);
        world.fill(x - 1, crown, z - 2, x + 1, crown + 1, z + 2, CROWN);
        world.fill(x - 1, crown + 2, z, x + 1, crown + 2, z, CROWN);
        world.fill(x, crown + 2, z - 1, x, crown + 2, z + 1, CROWN);
        world.fill(x, GROUND, z, x, crown, z, TRUNK);
    }

    private static void pond(TestWorld world, int x, int z) {
        world.fill(x - 3, GROUND - 1, z - 1, x + 3, GROUND - 1, z + 1, "water");
        world.fill(x - 2, GROUND - 1, z - 2, x + 2, GROUND - 1, z + 2, "water");
    }
}
