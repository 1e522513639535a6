package vehicleframework.testserver;

import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.AbstractWindCharge;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Projectile;
import org.bukkit.entity.Trident;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.projectiles.ProjectileSource;
import org.bukkit.util.BoundingBox;

/** A projectile that flies straight, without drag or gravity, until it meets a block or a creature. */
public class TestMissile extends TestEntity implements Projectile {
    private static final int STEPS_PER_TICK = 20;

    boolean critical;
    private final String kind;
    private ProjectileSource shooter;
    private boolean stuck;

    static class Shaft extends TestMissile implements AbstractArrow {
        Shaft(TestWorld world, Point position, String kind) {
            super(world, position, kind);
        }

        @Override
        public double getDamage() {
            return server.calls.count("getDamage", 2.0);
        }

        @Override
        public boolean isCritical() {
            return server.calls.count("isCritical", critical);
        }

        @Override
        public boolean isInBlock() {
            return server.calls.count("isInBlock", isStuck());
        }
    }

    private static final class BowArrow extends Shaft implements Arrow {
        BowArrow(TestWorld world, Point position) {
            super(world, position, "arrow");
        }
    }

    private static final class ThrownTrident extends Shaft implements Trident {
        ThrownTrident(TestWorld world, Point position) {
            super(world, position, "trident");
        }
    }

    private static final class WindCharge extends TestMissile implements AbstractWindCharge {
        WindCharge(TestWorld world, Point position) {
            super(world, position, "wind_charge");
        }
    }

    private TestMissile(TestWorld world, Point position, String kind) {
        super(world, position, UUID.randomUUID());
        this.kind = kind;
    }

    static TestMissile of(TestWorld world, Point position, String kind) {
        return switch (kind) {
            case "arrow" -> new BowArrow(world, position);
            case "trident" -> new ThrownTrident(world, position);
            case "wind_charge" -> new WindCharge(world, position);
            default -> new TestMissile(world, position, kind);
        };
    }

    public UUID id() {
        return getUniqueId();
    }

    public boolean isStuck() {
        return stuck;
    }

    @Override
    String kind() {
        return kind;
    }

    @Override
    void tick() {
        Set<TestLiving> passed = new HashSet<>();
        for (int step = 0; step < STEPS_PER_TICK && exists() && !stuck; step++) {
            place(position.plus(
                    velocity.x() / STEPS_PER_TICK, velocity.y() / STEPS_PER_TICK, velocity.z() / STEPS_PER_TICK));
            BoundingBox tip =
                    new BoundingBox(position.x(), position.y(), position.z(), position.x(), position.y(), position.z());
            if (TestBlock.around(world, position).isSolid()) {
                server.events.raise(new ProjectileHitEvent(this, null));
                land();
            } else {
                world.entities(TestLiving.class).stream()
                        .filter(body -> body != shooter && body.overlaps(tip) && passed.add(body))
                        .findFirst()
                        .ifPresent(this::hit);
            }
        }
    }

    private void land() {
        stuck = true;
        velocity = new Point(0, 0, 0);
        if (!(this instanceof AbstractArrow)) {
            discard();
        }
    }

    private void hit(TestLiving body) {
        if (server.events.raise(new ProjectileHitEvent(this, body))) {
            double amount = this instanceof Trident ? 8 : Math.ceil(2 * velocity.distanceTo(new Point(0, 0, 0)));
            body.receive(amount, Hits.source(DamageType.ARROW, this, (Entity) shooter));
            land();
            if (!(this instanceof Trident)) {
                discard();
            }
        }
    }

    @Override
    public ProjectileSource getShooter() {
        return server.calls.count("getShooter", shooter);
    }

    @Override
    public void setShooter(ProjectileSource source) {
        shooter = server.calls.count("setShooter", source);
    }
}
