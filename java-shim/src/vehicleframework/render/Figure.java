package vehicleframework.render;

import com.ticxo.modelengine.api.ModelEngineAPI;
import com.ticxo.modelengine.api.entity.BaseEntity;
import com.ticxo.modelengine.api.entity.Dummy;
import com.ticxo.modelengine.api.entity.data.IEntityData;
import com.ticxo.modelengine.api.generator.blueprint.BlueprintBone;
import com.ticxo.modelengine.api.generator.blueprint.ModelBlueprint;
import com.ticxo.modelengine.api.model.ActiveModel;
import com.ticxo.modelengine.api.model.ModeledEntity;
import com.ticxo.modelengine.api.model.bone.ModelBone;
import com.ticxo.modelengine.api.model.bone.SimpleManualAnimator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntSupplier;
import org.bukkit.Location;
import org.bukkit.World;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.bridge.Values.Rotation;
import vehicleframework.bridge.Values.Vec;

/**
 * One model in ModelEngine, on a base that is no entity and always faces south. No other class names ModelEngine's
 * types, and this one is loaded only while that plugin runs. Any call may throw. Names are in lower case.
 */
final class Figure {
    /** As far as displays are seen. */
    private static final int RENDER_RADIUS_BLOCKS = 128;

    private final ModelBlueprint blueprint;
    private final World world;
    private final Dummy<Void> base = new Dummy<>();
    private final Map<String, ModelBone> bones = new LinkedHashMap<>();
    private final Map<String, String> animationIds = new HashMap<>();
    private final Map<String, Integer> handles = new LinkedHashMap<>();
    private final Map<Integer, SimpleManualAnimator> animators = new HashMap<>();
    private ModeledEntity entity;
    private ActiveModel model;

    Figure(Object blueprint, World world) {
        this.blueprint = (ModelBlueprint) blueprint;
        this.world = world;
    }

    /** Null where there is none. */
    static Object blueprint(String name) {
        return ModelEngineAPI.getBlueprint(name);
    }

    /** Nobody sees it until its first {@link #pose}. */
    void spawn(Vec position) {
        base.setDetectingPlayers(false);
        base.syncLocation(location(position));
        keepInSight(base);
        entity = ModelEngineAPI.createModeledEntity(base);
        entity.setSaved(false);
        model = ModelEngineAPI.createActiveModel(blueprint);
        model.setHitboxVisible(false);
        entity.addModel(model, false);
        model.getBones().forEach((id, bone) -> bones.put(id.toLowerCase(Locale.ROOT), bone));
        blueprint.getAnimations().keySet().forEach(id -> animationIds.put(id.toLowerCase(Locale.ROOT), id));
        if (bones.isEmpty()) {
            throw new IllegalStateException("the model has no bones, or another plugin kept it from being added");
        }
    }

    /** Takes the named bones in hand, and those without a parent, which carry the body's attitude. */
    void drive(List<String> driven, IntSupplier newHandle) {
        bones.forEach((name, bone) -> {
            if (bone.getParent() == null || driven.contains(name)) {
                SimpleManualAnimator animator = new SimpleManualAnimator();
                bone.setManualAnimator(animator);
                handles.put(name, newHandle.getAsInt());
                animators.put(handles.get(name), animator);
            }
        });
    }

    List<Integer> handles() {
        return List.copyOf(handles.values());
    }

    List<Event.ModelBone> describeBones() {
        Map<ModelBone, String> names = new IdentityHashMap<>();
        bones.forEach((name, bone) -> names.put(bone, name));
        return bones.values().stream().map(bone -> new Event.ModelBone(names.get(bone), names.get(bone.getParent()),
                rest(bone.getBlueprintBone()), handles.get(names.get(bone)))).toList();
    }

    Map<String, String> describeAnimations() {
        Map<String, String> endings = new HashMap<>();
        animationIds.forEach((name, id) -> endings.put(name, blueprint.getAnimations().get(id).getLoopMode().name()));
        return endings;
    }

    void move(Vec position) {
        base.setLocation(location(position));
    }

    void pose(int handle, Pose pose) {
        animators.get(handle).getPosition().set(Poses.vector(pose.position()));
        animators.get(handle).getRotation().set(Poses.quaternion(pose.attitude()));
        base.setDetectingPlayers(true);
    }

    void animate(String animation, boolean playing) {
        String id = animationIds.get(animation);
        if (id != null && playing) {
            model.getAnimationHandler().playAnimation(id, 0, 0, 1, true);
        } else if (id != null) {
            model.getAnimationHandler().forceStopAnimation(id);
        }
    }

    /** The core freezes the bones that it drives. */
    void freeze(String name, boolean frozen) {
        ModelBone bone = bones.get(name);
        if (bone != null && !handles.containsKey(name)) {
            bone.setManualAnimator(frozen ? new SimpleManualAnimator(bone) : null);
        }
    }

    Map<String, Vec> locateBones() {
        Map<String, Vec> places = new LinkedHashMap<>();
        bones.forEach((name, bone) -> places.put(name, Poses.position(bone.getLocation())));
        return places;
    }

    boolean isDestroyed() {
        return entity.isDestroyed() || model.isDestroyed();
    }

    /** Also after a {@link #spawn} that threw. */
    void remove() {
        base.setRemoved(true);
        if (entity != null) {
            entity.markRemoved();
        }
    }

    /** Culling judges by the base, which a rider may well have behind them or hidden. */
    private static void keepInSight(BaseEntity<?> base) {
        base.setRenderRadius(RENDER_RADIUS_BLOCKS);
        IEntityData data = base.getData();
        data.setBackCull(false);
        data.setBlockedCull(false);
        data.setVerticalCull(false);
    }

    private static Pose rest(BlueprintBone bone) {
        Vector3f at = bone.getLocalPosition();
        Quaternionf turn = bone.getLocalQuaternion();
        return new Pose(new Vec(at.x, at.y, at.z), new Rotation(turn.w, turn.x, turn.y, turn.z));
    }

    private Location location(Vec position) {
        return new Location(world, position.x(), position.y(), position.z(), 0, 0);
    }
}
