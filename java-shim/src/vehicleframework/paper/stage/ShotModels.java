package vehicleframework.paper.stage;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.render.ModelEngineRenderer;
import vehicleframework.render.Renderer;

/** Shots in flight that ModelEngine draws. One that it cannot draw, or fails on, is handed on as an item. */
public final class ShotModels {
    private record Shot(UUID id, Order.ShowProjectile item, Renderer.Body body) { }

    private final ModelEngineRenderer renderer;
    private final Consumer<Order.ShowProjectile> fallback;
    private final Map<UUID, Shot> byId = new HashMap<>();
    private final Map<Integer, Shot> byHandle = new HashMap<>();

    public ShotModels(ModelEngineRenderer renderer, Consumer<Order.ShowProjectile> fallback) {
        this.renderer = renderer;
        this.fallback = fallback;
    }

    Optional<Renderer.Body> bodyOf(UUID id) {
        return Optional.ofNullable(byId.get(id)).map(Shot::body);
    }

    void show(Order.ShowShotModel order) {
        Order.ShowProjectile item = order.item();
        Order.Show look = new Order.Show(
                order.shot(), item.handle(), item.world(), item.pose(), List.of(), List.of(), List.of(), order.model());
        renderer.drawModel(look).map(body -> new Shot(order.shot(), item, body)).ifPresentOrElse(shot -> {
            byId.put(shot.id(), shot);
            byHandle.put(item.handle(), shot);
            shot.body().boneHandles().forEach(handle -> byHandle.put(handle, shot));
        }, () -> fallback.accept(item));
    }

    /** False if the handle is none of its own. */
    boolean move(int handle, Pose pose) {
        Shot shot = byHandle.get(handle);
        if (shot == null) {
            return false;
        }
        Order.ShowProjectile item = shot.item();
        if (handle != item.handle()) {
            shot.body().poseBone(handle, pose);
        } else if (shot.body().isStale() || !shot.body().move(pose)) {
            hide(shot.id());
            fallback.accept(new Order.ShowProjectile(
                    handle, item.world(), pose, item.material(), item.modelData(), item.scale()));
        }
        return true;
    }

    void hide(UUID id) {
        Shot shot = byId.remove(id);
        if (shot != null) {
            byHandle.remove(shot.item().handle());
            shot.body().boneHandles().forEach(byHandle::remove);
            shot.body().remove();
        }
    }

    void hideAllIn(Predicate<String> worlds) {
        byId.values().stream().filter(shot -> worlds.test(shot.item().world())).map(Shot::id).toList()
                .forEach(this::hide);
    }
}
