package vehicleframework.testserver;

import java.util.UUID;
import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.Interaction;

public final class TestInteraction extends TestEntity implements Interaction {
    private float width = 1;
    private float height = 1;

    TestInteraction(TestWorld world, Point position) {
        super(world, position, UUID.randomUUID());
    }

    /** From a point to the nearest point of the box. */
    public double distanceTo(Point point) {
        return point.distanceTo(new Point(
                Math.clamp(point.x(), position.x() - width / 2, position.x() + width / 2),
                Math.clamp(point.y(), position.y(), position.y() + height),
                Math.clamp(point.z(), position.z() - width / 2, position.z() + width / 2)));
    }

    /** A left click. The server tells of a damage of 1, whatever the weapon. */
    public void struckBy(TestPlayer player) {
        DamageSource blow = Hits.source(DamageType.GENERIC, player.entity(), player.entity());
        server.events.raise(Hits.event(this, blow, 1));
        player.leftClick();
    }

    @Override
    double width() {
        return width;
    }

    @Override
    double height() {
        return height;
    }

    @Override
    public void setInteractionWidth(float blocks) {
        width = server.calls.count("setInteractionWidth", blocks);
    }

    @Override
    public void setInteractionHeight(float blocks) {
        height = server.calls.count("setInteractionHeight", blocks);
    }
}
