package vehicleframework.paper;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the server's objects that the shim keeps from being collected, by going through its fields. */
final class References {
    private final Predicate<Object> sought;
    private final Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<String> paths = new ArrayList<>();

    private References(Predicate<Object> sought) {
        this.sought = sought;
    }

    /** The chain of fields that leads to each. */
    static List<String> from(VehicleFrameworkPlugin plugin, Predicate<Object> sought) {
        References search = new References(sought);
        search.visitFields(plugin, VehicleFrameworkPlugin.class, "plugin");
        return search.paths;
    }

    private void visit(Object held, String path) {
        if (held == null) {
            return;
        }
        if (sought.test(held)) {
            paths.add(path);
        } else if (visited.add(held)) {
            switch (held) {
                case Map<?, ?> map -> map.forEach((key, value) -> visit(new Object[] {key, value}, path));
                case Collection<?> items -> items.forEach(item -> visit(item, path));
                case Object[] items -> visit(Arrays.asList(items), path);
                case Optional<?> maybe -> visit(maybe.orElse(null), path);
                default -> visitFields(held, held.getClass(), path);
            }
        }
    }

    private void visitFields(Object owner, Class<?> type, String path) {
        if (type.isAnonymousClass() || !type.getName().matches("vehicleframework\\.(paper|render)\\..*")) {
            return;
        }
        for (Field field : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers())) {
                visit(valueOf(field, owner), path + "." + field.getName());
            }
        }
    }

    private static Object valueOf(Field field, Object owner) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }
}
