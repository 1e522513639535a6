package vehicleframework.testserver;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.ticxo.modelengine.api.animation.handler.AnimationHandler;
import com.ticxo.modelengine.api.animation.property.IAnimationProperty;
import com.ticxo.modelengine.api.entity.Dummy;
import com.ticxo.modelengine.api.generator.blueprint.BlueprintBone;
import com.ticxo.modelengine.api.model.ActiveModel;
import com.ticxo.modelengine.api.model.bone.ManualAnimator;
import com.ticxo.modelengine.api.model.bone.ModelBone;
import com.ticxo.modelengine.api.model.bone.SimpleManualAnimator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.bukkit.Location;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A model of {@link MockModelEngine}. It places its bones by the project and their animators alone. */
public final class MockModel implements ActiveModel, AnimationHandler {
    private static final float PIXELS_PER_BLOCK = 16;

    private final MockModelEngine engine;
    private final MockModelEngine.Blueprint blueprint;
    private final Map<String, Bone> bones = new LinkedHashMap<>();
    private final Set<String> playing = new TreeSet<>();
    private Dummy<?> base;

    MockModel(MockModelEngine engine, MockModelEngine.Blueprint blueprint) {
        this.engine = engine;
        this.blueprint = blueprint;
    }

    /** A model has no bones until it is added to an entity. */
    void generate(Dummy<?> addedTo) {
        base = addedTo;
        addBones(blueprint.project.getAsJsonArray("outliner"), null);
    }

    public Point placeOf(String bone) {
        return Point.of(bones.get(bone).getLocation());
    }

    public Set<String> playing() {
        return Set.copyOf(playing);
    }

    public boolean isFrozen(String bone) {
        return bones.get(bone).animator != null && bones.get(bone).animator.copied != null;
    }

    /** Whether players within so many blocks get it, whichever way they look and whatever is in between. */
    public boolean isAlwaysSeenWithin(int blocks) {
        return base.detectingPlayers && base.renderRadius >= blocks
                && base.culling.equals(Map.of("back", false, "blocked", false, "vertical", false));
    }

    @Override
    public Map<String, ModelBone> getBones() {
        return new LinkedHashMap<>(bones);
    }

    @Override
    public AnimationHandler getAnimationHandler() {
        return this;
    }

    @Override
    public void setHitboxVisible(boolean flag) {
        engine.call("setHitboxVisible");
    }

    @Override
    public boolean isDestroyed() {
        return base.removed;
    }

    @Override
    public IAnimationProperty playAnimation(String id, double lerpIn, double lerpOut, double speed, boolean force) {
        engine.call("playAnimation");
        boolean plays = blueprint.getAnimations().containsKey(id) && (playing.add(id) || force);
        return plays ? new IAnimationProperty() { } : null;
    }

    @Override
    public void forceStopAnimation(String id) {
        engine.call("forceStopAnimation");
        playing.remove(id);
    }

    private void addBones(JsonArray children, Bone parent) {
        for (JsonElement child : children) {
            if (child instanceof JsonObject group) {
                Bone bone = new Bone(group, parent);
                bones.put(group.get("name").getAsString().replaceFirst("^p_", ""), bone);
                addBones(group.getAsJsonArray("children"), bone);
            }
        }
    }

    private final class Bone implements ModelBone {
        private final Bone parent;
        private final Vector3f origin;
        private final BlueprintBone rest = new BlueprintBone();
        private SimpleManualAnimator animator;

        Bone(JsonObject group, Bone parent) {
            this.parent = parent;
            origin = inOwnAxes(group.getAsJsonArray("origin")).div(PIXELS_PER_BLOCK);
            rest.getLocalPosition().set(origin).sub(parent == null ? new Vector3f() : parent.origin);
            if (group.has("rotation")) {
                Vector3f radians = inOwnAxes(group.getAsJsonArray("rotation")).mul((float) Math.PI / 180);
                rest.getLocalQuaternion().rotateZ(radians.z).rotateY(radians.y).rotateX(radians.x);
            }
        }

        @Override
        public BlueprintBone getBlueprintBone() {
            return rest;
        }

        @Override
        public ModelBone getParent() {
            return parent;
        }

        @Override
        public void setManualAnimator(ManualAnimator manual) {
            engine.call("setManualAnimator");
            animator = (SimpleManualAnimator) manual;
        }

        @Override
        public Location getLocation() {
            Vector3f at = transform().getTranslation(new Vector3f());
            Location from = base.location;
            return new Location(from.getWorld(), from.getX() + at.x, from.getY() + at.y, from.getZ() + at.z, 0, 0);
        }

        private Matrix4f transform() {
            float yaw = (engine.convention.blockbenchAxes() ? 180 : 0) - base.location.getYaw();
            Matrix4f above = parent == null ? new Matrix4f().rotateY((float) Math.toRadians(yaw)) : parent.transform();
            if (animator == null || animator.copied != null) {
                return above.translate(rest.getLocalPosition()).rotate(rest.getLocalQuaternion());
            }
            above.translate(animator.getPosition());
            return switch (engine.convention.turning()) {
                case AFTER_REST -> above.translate(rest.getLocalPosition())
                        .rotate(rest.getLocalQuaternion()).rotate(animator.getRotation());
                case BEFORE_REST -> above.translate(rest.getLocalPosition())
                        .rotate(animator.getRotation()).rotate(rest.getLocalQuaternion());
                case INSTEAD_OF_REST -> above.rotate(animator.getRotation());
            };
        }

        private Vector3f inOwnAxes(JsonArray xyz) {
            float sign = engine.convention.blockbenchAxes() ? 1 : -1;
            return new Vector3f(xyz.get(0).getAsFloat(), xyz.get(1).getAsFloat(), xyz.get(2).getAsFloat())
                    .mul(sign, 1, sign);
        }
    }
}
