package vehicleframework.testserver;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.ticxo.modelengine.api.ModelEngineAPI;
import com.ticxo.modelengine.api.animation.BlueprintAnimation;
import com.ticxo.modelengine.api.entity.BaseEntity;
import com.ticxo.modelengine.api.entity.Dummy;
import com.ticxo.modelengine.api.generator.blueprint.ModelBlueprint;
import com.ticxo.modelengine.api.model.ActiveModel;
import com.ticxo.modelengine.api.model.ModeledEntity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;

/** ModelEngine as its Javadoc declares it. What that leaves open about bones, a test chooses. */
public final class MockModelEngine extends ModelEngineAPI {
    /** What a manual animator's rotation does to a bone's rotation at rest. */
    public enum Turning { AFTER_REST, BEFORE_REST, INSTEAD_OF_REST }

    /** With {@code blockbenchAxes} bones keep the project's axes, and the whole model is turned round last. */
    public record Convention(boolean blockbenchAxes, Turning turning) {
        public static final Convention INFERRED = new Convention(false, Turning.AFTER_REST);
    }

    static final class Blueprint extends ModelBlueprint {
        final JsonObject project;

        Blueprint(JsonObject project) {
            this.project = project;
        }
    }

    final Convention convention;
    private final Map<String, Blueprint> blueprints = new HashMap<>();
    private final List<Entity> entities = new ArrayList<>();
    private final Thread mainThread = Thread.currentThread();
    private String failingMethod;

    private MockModelEngine(Convention convention) {
        this.convention = convention;
    }

    /** Call before the plugin is enabled. */
    public static MockModelEngine install(TestWorld world, Convention convention) {
        MockModelEngine mock = new MockModelEngine(convention);
        mock.setVersion("R4.1.0");
        answerWith(mock);
        Plugins.of(world).install("ModelEngine", mock);
        return mock;
    }

    /** Imports a Blockbench project of format 4. Importing it again is a reload, and replaces its blueprint. */
    public void importModel(String id, String bbmodel) {
        Blueprint blueprint = new Blueprint(JsonParser.parseString(bbmodel).getAsJsonObject());
        for (JsonElement element : blueprint.project.getAsJsonArray("animations")) {
            JsonObject animation = element.getAsJsonObject();
            String ending = animation.get("loop").getAsString().toUpperCase(Locale.ROOT);
            blueprint.getAnimations().put(animation.get("name").getAsString(),
                    new BlueprintAnimation(BlueprintAnimation.LoopMode.valueOf(ending)));
        }
        blueprints.put(id, blueprint);
    }

    /** Has each later call of this method throw; null mends it. */
    public void failOn(String method) {
        failingMethod = method;
    }

    /** Those that have not been removed. */
    public List<MockModel> models() {
        return entities.stream().filter(entity -> !entity.removed).flatMap(entity -> entity.models.stream()).toList();
    }

    public boolean isEmpty() {
        return entities.stream().allMatch(entity -> entity.removed && entity.base.removed);
    }

    public boolean wouldSaveAny() {
        return entities.stream().anyMatch(entity -> entity.saved);
    }

    void call(String method) {
        if (Thread.currentThread() != mainThread) {
            throw new AssertionError(method + " was called off the main thread");
        }
        if (method.equals(failingMethod)) {
            throw new IllegalStateException(method + " failed");
        }
    }

    @Override
    protected ModelBlueprint findBlueprint(String id) {
        call("getBlueprint");
        return blueprints.get(id);
    }

    @Override
    protected ActiveModel newModel(ModelBlueprint blueprint) {
        call("createActiveModel");
        return new MockModel(this, (Blueprint) blueprint);
    }

    @Override
    protected ModeledEntity newEntity(BaseEntity<?> base) {
        call("createModeledEntity");
        entities.add(new Entity((Dummy<?>) base));
        return entities.getLast();
    }

    @Override
    public void onEnable() {
    }

    @Override
    public void onDisable() {
    }

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] arguments) {
        return false;
    }

    @Override
    public List<String> onTabComplete(CommandSender sender, Command command, String label, String[] arguments) {
        return List.of();
    }

    private final class Entity implements ModeledEntity {
        private final Dummy<?> base;
        private final List<MockModel> models = new ArrayList<>();
        private boolean saved = true;
        private boolean removed;

        Entity(Dummy<?> base) {
            this.base = base;
        }

        @Override
        public Optional<ActiveModel> addModel(ActiveModel model, boolean overrideHitbox) {
            call("addModel");
            models.add((MockModel) model);
            models.getLast().generate(base);
            return Optional.empty();
        }

        @Override
        public void setSaved(boolean flag) {
            saved = flag;
        }

        @Override
        public boolean isDestroyed() {
            return removed;
        }

        @Override
        public void markRemoved() {
            removed = true;
        }
    }
}
