package com.ticxo.modelengine.api;

import com.ticxo.modelengine.api.entity.BaseEntity;
import com.ticxo.modelengine.api.generator.blueprint.ModelBlueprint;
import com.ticxo.modelengine.api.model.ActiveModel;
import com.ticxo.modelengine.api.model.ModeledEntity;
import org.bukkit.plugin.java.JavaPlugin;

public abstract class ModelEngineAPI extends JavaPlugin {
    private static ModelEngineAPI running;

    public static ModelBlueprint getBlueprint(String id) {
        return running.findBlueprint(id);
    }

    public static ActiveModel createActiveModel(ModelBlueprint blueprint) {
        return running.newModel(blueprint);
    }

    public static ModeledEntity createModeledEntity(BaseEntity<?> base) {
        return running.newEntity(base);
    }

    /** This and the rest are for the test server alone. */
    protected static void answerWith(ModelEngineAPI mock) {
        running = mock;
    }

    protected abstract ModelBlueprint findBlueprint(String id);

    protected abstract ActiveModel newModel(ModelBlueprint blueprint);

    protected abstract ModeledEntity newEntity(BaseEntity<?> base);
}
