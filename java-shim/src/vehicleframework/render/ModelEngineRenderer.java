package vehicleframework.render;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.plugin.Plugin;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;

/** Has ModelEngine draw the models that it has, and leaves all else to another renderer. */
public final class ModelEngineRenderer implements Renderer {
    private static final String INSTEAD = "Display entities are drawn instead.";

    /** A blueprint is replaced by each reload of ModelEngine. */
    record Source(String name, Object blueprint) { }

    private final Server server;
    private final Logger log;
    private final Renderer fallback;
    private final Consumer<Event> reporter;
    private final Set<Object> failedBlueprints = Collections.newSetFromMap(new WeakHashMap<>());
    private final Set<String> warnings = new HashSet<>();
    private int lastHandle;

    public ModelEngineRenderer(Server server, Logger log, Renderer fallback, Consumer<Event> reporter) {
        this.server = server;
        this.log = log;
        this.fallback = fallback;
        this.reporter = reporter;
    }

    @Override
    public Optional<Body> draw(Order.Show look, Parts parts) {
        if (look.model() == null) {
            return fallback.draw(look, parts);
        }
        BooleanSupplier modelHasCome = () -> find(look.model().names()).isPresent();
        return drawModel(look).or(() -> fallback.draw(look, parts).map(body -> new StandbyBody(body, modelHasCome)));
    }

    /** Empty when ModelEngine cannot draw it. */
    public Optional<Body> drawModel(Order.Show look) {
        World world = server.getWorld(look.world());
        return find(look.model().names())
                .map(source -> new FigureBody(this, source, look, reporter))
                .filter(body -> world != null && body.spawn(world, () -> --lastHandle))
                .map(Body.class::cast);
    }

    /** The first of these models that can be used. Where there is none, the reason is logged once. */
    Optional<Source> find(List<String> names) {
        Plugin plugin = server.getPluginManager().getPlugin("ModelEngine");
        if (plugin == null || !plugin.isEnabled()) {
            warnOnce("ModelEngine is not running, so Blockbench models have no textures. " + INSTEAD, null);
            return Optional.empty();
        }
        try {
            for (String name : names) {
                Object blueprint = Figure.blueprint(name);
                if (blueprint != null) {
                    return Optional.of(new Source(name, blueprint)).filter(it -> !failedBlueprints.contains(blueprint));
                }
            }
            warnOnce("ModelEngine has no model \"" + names.getFirst() + "\" yet. " + INSTEAD, null);
        } catch (RuntimeException | LinkageError failure) {
            warnOnce("ModelEngine cannot be used; R4.1.0 or newer is needed. " + INSTEAD, failure);
        }
        return Optional.empty();
    }

    /** False when the call failed. That model is then left alone until ModelEngine is reloaded. */
    boolean attempt(Source source, Runnable call) {
        try {
            call.run();
            return true;
        } catch (RuntimeException | LinkageError failure) {
            failedBlueprints.add(source.blueprint());
            warnOnce("ModelEngine failed on the model \"" + source.name() + "\"; R4.1.0 or newer is needed. " + INSTEAD,
                    failure);
            return false;
        }
    }

    private void warnOnce(String warning, Throwable cause) {
        if (warnings.add(warning)) {
            log.log(Level.WARNING, warning, cause);
        }
    }
}
