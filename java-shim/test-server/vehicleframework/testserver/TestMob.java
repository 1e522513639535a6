package vehicleframework.testserver;

import com.destroystokyo.paper.entity.Pathfinder;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.AnimalTamer;
import org.bukkit.entity.Sheep;
import org.bukkit.entity.Tameable;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;

/** A mob of any kind. It falls, suffocates, strolls when told to, and despawns far from players if it is a monster. */
public class TestMob extends TestLiving implements Tameable {
    private static final Set<String> MONSTERS = Set.of("zombie", "skeleton", "creeper");
    private static final double DESPAWN_BLOCKS = 128;
    private static final double SAFE_FALL = 3;
    private static final double STRIDE = 0.1;

    private final String kind;
    private UUID owner;
    private boolean strolling;

    static final class Lamb extends TestMob implements Sheep {
        Lamb(TestWorld world, Point position) {
            super(world, position, "sheep");
        }
    }

    TestMob(TestWorld world, Point position, String kind) {
        super(world, position, UUID.randomUUID());
        this.kind = kind;
        despawns = MONSTERS.contains(kind);
        attributes.put(Attribute.MOVEMENT_SPEED, new TestAttribute(0.25));
    }

    public UUID id() {
        return getUniqueId();
    }

    /** Its movement speed attribute, which is 0.25 at first. */
    public TestMob withSpeed(double speed) {
        attributes.get(Attribute.MOVEMENT_SPEED).setBaseValue(speed);
        return this;
    }

    /** Marks it as MythicMobs marks its own. */
    public TestMob mythic(String type) {
        tags.values().put("mythicmobs:type", type);
        return this;
    }

    public TestMob tamedBy(TestPlayer player) {
        owner = player.id();
        return this;
    }

    public TestMob ledBy(TestPlayer player) {
        leadHolder = player.entity();
        return this;
    }

    public boolean isOnALead() {
        return leadHolder != null;
    }

    public boolean hasAi() {
        return thinks;
    }

    public void moveTo(Point place) {
        place(place);
    }

    /** Sets off towards +X, and walks on until a plugin stops it. */
    public void stroll() {
        strolling = true;
    }

    /** With both hands and a swing. True if either hand would mount, feed or otherwise use it. */
    public boolean clickedBy(TestPlayer player) {
        boolean used = false;
        for (EquipmentSlot hand : List.of(EquipmentSlot.HAND, EquipmentSlot.OFF_HAND)) {
            boolean allowed = server.events.raise(new PlayerInteractAtEntityEvent(player.entity(), this, hand));
            used |= server.version.raisesOneRightClickEvent()
                    ? allowed
                    : server.events.raise(new PlayerInteractEntityEvent(player.entity(), this, hand));
        }
        player.leftClick();
        return used;
    }

    @Override
    String kind() {
        return kind;
    }

    @Override
    void tick() {
        super.tick();
        if (despawns && world.players().stream().allMatch(far -> far.position.distanceTo(position) > DESPAWN_BLOCKS)) {
            discard();
        } else if (thinks && vehicle == null) {
            walk();
            fall();
            if (TestBlock.around(world, position.plus(0, height() * 0.85, 0)).isSolid()) {
                hurt(DamageCause.SUFFOCATION, 1);
            }
        }
    }

    @Override
    void die() {
        List<ItemStack> drops = new ArrayList<>(List.of(new TestItem(Materials.named("leather"), 1)));
        server.events.raise(new EntityDeathEvent(this, drops));
        drops.forEach(drop -> world.add(new DroppedItem(world, position, (TestItem) drop)));
        discard();
    }

    private void walk() {
        if (strolling) {
            place(position.plus(STRIDE, 0, 0));
            yaw = -90;
        }
    }

    /** Moves by its velocity before gravity adds to that, so a mob whose velocity is reset on each tick hovers. */
    private void fall() {
        double drop = Math.min(-Math.min(velocity.y(), 0), Math.max(position.y() - ChunkBlocks.SURFACE, 0));
        place(position.plus(0, -drop, 0));
        fallDistance += (float) drop;
        if (position.y() > ChunkBlocks.SURFACE) {
            velocity = new Point(velocity.x(), (velocity.y() - 0.08) * 0.98, velocity.z());
        } else {
            if (fallDistance > SAFE_FALL) {
                hurt(DamageCause.FALL, fallDistance - SAFE_FALL);
            }
            fallDistance = 0;
            velocity = new Point(velocity.x(), Math.max(velocity.y(), 0), velocity.z());
        }
    }

    @Override
    public AnimalTamer getOwner() {
        return server.calls.count("getOwner", owner) == null ? null : () -> owner;
    }

    @Override
    public Pathfinder getPathfinder() {
        server.countPaperOnly("getPathfinder");
        return () -> strolling = false;
    }

    @Override
    public boolean isGliding() {
        return server.calls.count("isGliding", false);
    }

    @Override
    public boolean isClimbing() {
        return server.calls.count("isClimbing", false);
    }
}
