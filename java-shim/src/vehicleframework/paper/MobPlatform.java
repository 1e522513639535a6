package vehicleframework.paper;

import org.bukkit.entity.Mob;

/** What is done to a mob one way on Paper and another on Spigot. */
sealed interface MobPlatform {
    static MobPlatform of(Platform platform) {
        return platform instanceof PaperPlatform ? new Paper() : new Spigot();
    }

    /** Makes it give up wherever it was walking to. Nothing of this is saved. */
    void halt(Mob mob);

    record Paper() implements MobPlatform {
        @Override
        public void halt(Mob mob) {
            mob.getPathfinder().stopPathfinding();
        }
    }

    record Spigot() implements MobPlatform {
        /** Spigot has no access to a mob's path, so the mob treads on the spot until it gives up by itself. */
        @Override
        public void halt(Mob mob) {
        }
    }
}
