package com.ticxo.modelengine.api.entity;

import com.ticxo.modelengine.api.entity.data.IEntityData;
import java.util.HashMap;
import java.util.Map;
import org.bukkit.Location;

/** The fields are for the test server alone. The real getData has a narrower type: call it through BaseEntity. */
public class Dummy<T> implements BaseEntity<T> {
    public final Map<String, Boolean> culling = new HashMap<>();
    public Location location;
    public int renderRadius;
    public boolean detectingPlayers = true;
    public boolean removed;

    @Override
    public IEntityData getData() {
        return new IEntityData() {
            @Override
            public void setBackCull(Boolean flag) {
                culling.put("back", flag);
            }

            @Override
            public void setBlockedCull(Boolean flag) {
                culling.put("blocked", flag);
            }

            @Override
            public void setVerticalCull(Boolean flag) {
                culling.put("vertical", flag);
            }
        };
    }

    @Override
    public void setRenderRadius(int radius) {
        renderRadius = radius;
    }

    public void setLocation(Location to) {
        location = to;
    }

    public void syncLocation(Location to) {
        location = to;
    }

    public void setDetectingPlayers(boolean flag) {
        detectingPlayers = flag;
    }

    public void setRemoved(boolean flag) {
        removed = flag;
    }
}
