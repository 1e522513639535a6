package vehicleframework.testserver;

import org.bukkit.attribute.Attribute;
import org.bukkit.entity.Shulker;

/** A solid cube. Unless it rides something, it snaps to the middle of a block. */
public final class TestShulker extends TestMob implements Shulker {
    TestShulker(TestWorld world, Point position) {
        super(world, position, "shulker");
        snap();
    }

    public double side() {
        return Math.min(attributes.get(Attribute.SCALE).getValue(), 3);
    }

    /** Whether players neither see nor hear it, and it does nothing by itself. */
    public boolean isInert() {
        return invisible && silent && !thinks;
    }

    /** Whether a player's feet would rest on it there. */
    public boolean bears(Point feet) {
        return Math.abs(feet.y() - position.y() - side()) < 1e-3
                && Math.max(Math.abs(feet.x() - position.x()), Math.abs(feet.z() - position.z())) < side() / 2 + 0.3;
    }

    @Override
    void tick() {
        super.tick();
        if (vehicle == null) {
            snap();
        }
    }

    @Override
    double width() {
        return side();
    }

    @Override
    double height() {
        return side();
    }

    private void snap() {
        place(new Point(Math.floor(position.x()), Math.floor(position.y() + 0.5), Math.floor(position.z()))
                .plus(0.5, 0, 0.5));
    }
}
