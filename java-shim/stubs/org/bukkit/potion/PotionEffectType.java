package org.bukkit.potion;

import java.util.function.Function;

public abstract class PotionEffectType {
    private static Function<String, PotionEffectType> registry;

    /** For the test server alone. */
    public static void attach(Function<String, PotionEffectType> serversOwn) {
        registry = serversOwn;
    }

    public static PotionEffectType getByName(String name) {
        return registry.apply(name);
    }
}
