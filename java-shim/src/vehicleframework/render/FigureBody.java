package vehicleframework.render;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import org.bukkit.World;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.bridge.Values.Vec;

/** A body that ModelEngine draws. Once a call has failed, it makes no other but to remove the model. */
final class FigureBody implements Renderer.Body {
    private final ModelEngineRenderer renderer;
    private final ModelEngineRenderer.Source source;
    private final Order.Show look;
    private final Consumer<Event> reporter;
    private final Set<String> playing = new HashSet<>();
    private final Set<String> frozen = new HashSet<>();
    private Figure figure;
    private boolean sound = true;

    FigureBody(ModelEngineRenderer renderer, ModelEngineRenderer.Source source, Order.Show look,
            Consumer<Event> reporter) {
        this.renderer = renderer;
        this.source = source;
        this.look = look;
        this.reporter = reporter;
    }

    /** Leaves nothing behind when it fails. */
    boolean spawn(World world, IntSupplier newHandle) {
        attempt(() -> {
            figure = new Figure(source.blueprint(), world);
            figure.spawn(look.pose().position());
            figure.drive(look.model().bones(), newHandle);
            introduce();
        });
        if (!sound && figure != null) {
            remove();
        }
        return sound;
    }

    @Override
    public boolean resume(Order.Show order) {
        return !isStale() && attempt(() -> {
            playing.forEach(animation -> figure.animate(animation, false));
            frozen.forEach(bone -> figure.freeze(bone, false));
            playing.clear();
            frozen.clear();
            introduce();
        });
    }

    @Override
    public boolean move(Pose pose) {
        return attempt(() -> figure.move(pose.position()));
    }

    @Override
    public List<Integer> boneHandles() {
        return figure.handles();
    }

    @Override
    public void poseBone(int handle, Pose pose) {
        attempt(() -> figure.pose(handle, pose));
    }

    @Override
    public void animate(String animation, boolean on) {
        note(playing, animation, on);
        attempt(() -> figure.animate(animation, on));
    }

    @Override
    public void freeze(String bone, boolean on) {
        note(frozen, bone, on);
        attempt(() -> figure.freeze(bone, on));
    }

    @Override
    public Map<String, Vec> locate() {
        Map<String, Vec> places = new TreeMap<>();
        attempt(() -> places.putAll(figure.locateBones()));
        return places;
    }

    @Override
    public boolean isStale() {
        boolean[] destroyed = {false};
        return !renderer.find(look.model().names()).equals(Optional.of(source))
                || !attempt(() -> destroyed[0] = figure.isDestroyed()) || destroyed[0];
    }

    @Override
    public void remove() {
        renderer.attempt(source, figure::remove);
    }

    private void introduce() {
        reporter.accept(new Event.ModelAttached(look.vehicle(), figure.describeBones(), figure.describeAnimations()));
    }

    private boolean attempt(Runnable call) {
        sound = sound && renderer.attempt(source, call);
        return sound;
    }

    private static void note(Set<String> names, String name, boolean present) {
        if (present) {
            names.add(name);
        } else {
            names.remove(name);
        }
    }
}
