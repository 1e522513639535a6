package vehicleframework.stories;

import vehicleframework.testserver.Point;

/** What a client shows of a point: it sets off for each new goal from where it is, and takes so many ticks. */
final class Glide {
    private static final double SAME_BLOCKS = 1e-9;

    private final int ticks;
    private Point goal;
    private Point shown;
    private int ticksLeft;

    Glide(int ticks) {
        this.ticks = ticks;
    }

    /** Call once a tick. */
    Point towards(Point newest) {
        if (goal == null) {
            shown = newest;
        } else if (newest.distanceTo(goal) > SAME_BLOCKS) {
            ticksLeft = ticks;
        }
        goal = newest;
        double share = 1.0 / Math.max(ticksLeft--, 1);
        shown = shown.plus(
                share * (goal.x() - shown.x()), share * (goal.y() - shown.y()), share * (goal.z() - shown.z()));
        return shown;
    }
}
