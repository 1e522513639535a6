package vehicleframework.testserver;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.bukkit.Color;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.AreaEffectCloud;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.entity.AreaEffectCloudApplyEvent;
import org.bukkit.potion.PotionEffect;
import org.bukkit.potion.PotionEffectType;
import org.bukkit.projectiles.ProjectileSource;

/** A lingering potion, with the server's defaults. It shrinks and ends by itself, and a test applies it. */
public final class TestCloud extends TestEntity implements AreaEffectCloud {
    private static final Set<String> EFFECTS = Set.of("poison", "slowness", "nausea", "instant_damage", "wither");

    private ProjectileSource source;
    private PotionEffect effect;
    private Color colour;
    private float radius = 3;
    private float growth;
    private int duration = 600;
    private int waitTicks = 20;
    private int age;

    private static final class Effect extends PotionEffectType {
        private final String name;

        Effect(String name) {
            this.name = name;
        }
    }

    TestCloud(TestWorld world, Point position) {
        super(world, position, UUID.randomUUID());
    }

    static PotionEffectType effectNamed(String name) {
        Objects.requireNonNull(NamespacedKey.fromString(name), "1.21.4 looks up the key of a malformed name");
        return EFFECTS.contains(name) ? new Effect(name) : null;
    }

    /** Its name, amplifier and ticks: {@code poison 1 60}. */
    public String effect() {
        return ((Effect) effect.getType()).name + " " + effect.getAmplifier() + " " + effect.getDuration();
    }

    public int colour() {
        return colour.asRGB();
    }

    public float radius() {
        return radius;
    }

    /** Null once the source has left the world. */
    public String sourceName() {
        return source instanceof TestEntity entity && entity.exists() ? entity.getName() : null;
    }

    /** The names of those within it who get its effect, once plugins have had their say. */
    public List<String> apply() {
        List<LivingEntity> victims = new ArrayList<>(world.entities(TestLiving.class));
        victims.removeIf(victim -> ((TestLiving) victim).position.distanceTo(position) > radius);
        server.events.raise(new AreaEffectCloudApplyEvent(this, victims));
        return victims.stream().map(LivingEntity::getName).toList();
    }

    @Override
    void tick() {
        age++;
        if (age >= waitTicks) {
            radius += growth;
        }
        if (age >= waitTicks + duration || radius < 0.5) {
            discard();
        }
    }

    @Override
    public boolean addCustomEffect(PotionEffect added, boolean overwrite) {
        effect = server.calls.count("addCustomEffect", added);
        return true;
    }

    @Override
    public void setSource(ProjectileSource value) {
        source = server.calls.count("setSource", value);
    }

    @Override
    public void setRadius(float value) {
        radius = server.calls.count("setRadius", value);
    }

    @Override
    public void setRadiusPerTick(float value) {
        growth = server.calls.count("setRadiusPerTick", value);
    }

    @Override
    public void setDuration(int value) {
        duration = server.calls.count("setDuration", value);
    }

    @Override
    public void setWaitTime(int value) {
        waitTicks = server.calls.count("setWaitTime", value);
    }

    @Override
    public void setColor(Color value) {
        colour = server.calls.count("setColor", value);
    }
}
