package com.ticxo.modelengine.api.model.bone;

import com.ticxo.modelengine.api.generator.blueprint.BlueprintBone;
import org.bukkit.Location;

public interface ModelBone {
    BlueprintBone getBlueprintBone();

    ModelBone getParent();

    void setManualAnimator(ManualAnimator animator);

    Location getLocation();
}
