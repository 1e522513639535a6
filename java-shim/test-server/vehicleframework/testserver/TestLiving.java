package vehicleframework.testserver;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.inventory.ItemStack;

/** What players and mobs share: health, and the server's way of hurting them. */
public abstract class TestLiving extends TestEntity implements LivingEntity {
    private static final int IMMUNE_TICKS = 10;
    private static final double KNOCKBACK = 0.4;
    private static final Map<String, Double> WEAPONS = Map.of("iron_sword", 6.0, "diamond_sword", 7.0, "iron_axe", 9.0);

    final Map<Attribute, TestAttribute> attributes = new HashMap<>(Map.of(Attribute.SCALE, new TestAttribute(1)));
    Entity leadHolder;
    boolean despawns;
    boolean thinks = true;
    boolean invisible;
    GameMode gameMode = GameMode.SURVIVAL;
    float attackCharge = 1;
    private final List<TestParticle> particles = new ArrayList<>();
    private int swings;
    private double health = 20;
    private double lastAmount;
    private int noDamageTicks;

    TestLiving(TestWorld world, Point position, UUID id) {
        super(world, position, id);
    }

    /** Out of 20. */
    public double health() {
        return health;
    }

    /** The last damage that was not cancelled. */
    public Optional<EntityDamageEvent> lastHurt() {
        return Optional.ofNullable(lastDamage);
    }

    /** Whom that damage named as its causing entity. */
    public Optional<UUID> lastAttacker() {
        return lastHurt().map(event -> event.getDamageSource().getCausingEntity()).map(Entity::getUniqueId);
    }

    /** Those that a player's client has been sent. */
    public List<TestParticle> particles() {
        return particles;
    }

    public void setGameMode(GameMode mode) {
        gameMode = mode;
    }

    /** From 0, just after a swing, to 1. */
    public void setAttackCharge(float charge) {
        attackCharge = charge;
    }

    /** Harm from no entity, such as lava or {@code /kill}. True unless a plugin cancels it. */
    public boolean hurt(DamageCause cause, double amount) {
        return suffer(new EntityDamageEvent(this, cause, DamageSource.builder(DamageType.GENERIC).build(), amount));
    }

    /** A left click, with whatever the player wields. */
    public void struckBy(TestPlayer player) {
        TestLiving attacker = (TestLiving) player.entity();
        double share = 0.2 + 0.8 * attacker.attackCharge * attacker.attackCharge;
        receive(attacker.attackDamage() * share, Hits.source(DamageType.PLAYER_ATTACK, attacker, attacker));
        player.leftClick();
    }

    /** Within half a second of a hit, only a harder one counts, and only by as much as it is harder. */
    void receive(double amount, DamageSource source) {
        boolean immune = noDamageTicks > IMMUNE_TICKS;
        boolean unwantedPvp = !world.pvp && this instanceof Player && source.getCausingEntity() instanceof Player;
        if (health <= 0 || gameMode == GameMode.CREATIVE || gameMode == GameMode.SPECTATOR || unwantedPvp
                || immune && amount <= lastAmount) {
            return;
        }
        if (suffer(Hits.event(this, source, immune ? amount - lastAmount : amount))) {
            lastAmount = amount;
            if (!immune) {
                noDamageTicks = 2 * IMMUNE_TICKS;
                velocity = velocity.plus(0, Hits.isExplosion(source) ? 0 : KNOCKBACK, 0);
            }
        }
    }

    void recover() {
        noDamageTicks = Math.max(noDamageTicks - 1, 0);
    }

    void die() {
    }

    @Override
    double width() {
        return 0.6;
    }

    @Override
    double height() {
        return 1.8;
    }

    private boolean suffer(EntityDamageEvent event) {
        if (!server.events.raise(event)) {
            return false;
        }
        lastDamage = event;
        health = Math.max(health - event.getDamage(), 0);
        if (health == 0) {
            die();
        }
        return true;
    }

    private double attackDamage() {
        ItemStack held = this instanceof Player player ? player.getInventory().getItemInMainHand() : null;
        return held == null ? 1 : WEAPONS.getOrDefault(held.getType().getKey().getKey(), 1.0);
    }

    /** How often the server has swung its arm. */
    public int swings() {
        return swings;
    }

    @Override
    public void swingMainHand() {
        swings = server.calls.count("swingMainHand", swings + 1);
    }

    /** As for a player who stands. */
    @Override
    public Location getEyeLocation() {
        Point eye = position.plus(0, 1.62, 0);
        return server.calls.count("getEyeLocation", new Location(world, eye.x(), eye.y(), eye.z(), yaw, pitch));
    }

    @Override
    boolean isAlive() {
        return health > 0;
    }

    @Override
    public boolean isValid() {
        return super.isValid() && health > 0;
    }

    @Override
    public void damage(double amount, DamageSource source) {
        receive(server.calls.count("damage", amount), source);
    }

    @Override
    public AttributeInstance getAttribute(Attribute attribute) {
        server.calls.count("getAttribute");
        return attribute == Attribute.ATTACK_DAMAGE ? new TestAttribute(attackDamage()) : attributes.get(attribute);
    }

    @Override
    public int getNoDamageTicks() {
        return server.calls.count("getNoDamageTicks", noDamageTicks);
    }

    @Override
    public void setNoDamageTicks(int ticks) {
        noDamageTicks = server.calls.count("setNoDamageTicks", ticks);
    }

    @Override
    public boolean isLeashed() {
        return server.calls.count("isLeashed", leadHolder != null);
    }

    @Override
    public Entity getLeashHolder() {
        if (leadHolder == null) {
            throw server.log.fault("The holder of a lead was asked of an entity without one");
        }
        return server.calls.count("getLeashHolder", leadHolder);
    }

    @Override
    public boolean setLeashHolder(Entity holder) {
        leadHolder = server.calls.count("setLeashHolder", holder);
        return true;
    }

    @Override
    public void setRemoveWhenFarAway(boolean remove) {
        despawns = server.calls.count("setRemoveWhenFarAway", remove);
    }

    @Override
    public void setAI(boolean ai) {
        thinks = server.calls.count("setAI", ai);
    }

    @Override
    public void setInvisible(boolean unseen) {
        invisible = server.calls.count("setInvisible", unseen);
    }
}
