package vehicleframework.bridge;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonDeserializationContext;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonSerializationContext;
import com.google.gson.JsonSerializer;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.bridge.Values.Column;
import vehicleframework.bridge.Values.Rotation;
import vehicleframework.bridge.Values.Vec;

/** Events and orders as JSON: {@code [["Tell", {"player": ...}], ...]}. */
final class Records {
    private static final Gson GSON = new GsonBuilder()
            .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
            .serializeNulls()
            .serializeSpecialFloatingPointValues()
            .disableHtmlEscaping()
            .registerTypeAdapter(Vec.class, new AsArray<Vec>(
                    v -> List.of(v.x(), v.y(), v.z()), n -> new Vec(n[0], n[1], n[2])))
            .registerTypeAdapter(Rotation.class, new AsArray<Rotation>(
                    r -> List.of(r.w(), r.x(), r.y(), r.z()), n -> new Rotation(n[0], n[1], n[2], n[3])))
            .registerTypeAdapter(Cell.class, new AsArray<Cell>(
                    c -> List.of(c.x(), c.y(), c.z()), n -> new Cell((int) n[0], (int) n[1], (int) n[2])))
            .registerTypeAdapter(Column.class, new AsArray<Column>(
                    c -> List.of(c.x(), c.z()), n -> new Column((int) n[0], (int) n[1])))
            .create();

    private record AsArray<T>(Function<T, List<Number>> toNumbers, Function<double[], T> fromNumbers)
            implements JsonSerializer<T>, JsonDeserializer<T> {
        @Override
        public JsonElement serialize(T value, Type type, JsonSerializationContext context) {
            return context.serialize(toNumbers.apply(value));
        }

        @Override
        public T deserialize(JsonElement json, Type type, JsonDeserializationContext context) {
            return fromNumbers.apply(context.deserialize(json, double[].class));
        }
    }

    private Records() {
    }

    static String write(List<?> records) {
        return GSON.toJson(records.stream().map(each -> List.of(each.getClass().getSimpleName(), each)).toList());
    }

    /** Reads records that are declared within {@code family}. */
    static <R> List<R> read(String json, Class<R> family) {
        Class<?>[] kinds = family.getDeclaredClasses();
        List<R> records = new ArrayList<>();
        for (JsonElement element : JsonParser.parseString(json).getAsJsonArray()) {
            JsonArray pair = element.getAsJsonArray();
            String name = pair.get(0).getAsString();
            Class<?> kind = Arrays.stream(kinds).filter(each -> each.getSimpleName().equals(name)).findAny()
                    .orElseThrow(() -> new JsonParseException("no such record: " + name));
            records.add(family.cast(GSON.fromJson(pair.get(1), kind)));
        }
        return records;
    }
}
