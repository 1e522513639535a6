package vehicleframework.bridge;

import static java.util.stream.Collectors.toMap;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import vehicleframework.bridge.Values.Cell;
import vehicleframework.bridge.Values.Column;
import vehicleframework.bridge.Values.Rotation;
import vehicleframework.bridge.Values.Vec;

/** Events and orders as JSON: {@code [["Tell", {"player": ...}], ...]}. */
final class Records {
    private interface Reading<T> {
        T read(JsonReader in) throws IOException;
    }

    private static final Gson GSON = new GsonBuilder()
            .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
            .serializeNulls()
            .serializeSpecialFloatingPointValues()
            .disableHtmlEscaping()
            .registerTypeAdapter(Vec.class, Records.<Vec>asArray(
                    v -> List.of(v.x(), v.y(), v.z()),
                    in -> new Vec(in.nextDouble(), in.nextDouble(), in.nextDouble())))
            .registerTypeAdapter(Rotation.class, Records.<Rotation>asArray(
                    r -> List.of(r.w(), r.x(), r.y(), r.z()),
                    in -> new Rotation(in.nextDouble(), in.nextDouble(), in.nextDouble(), in.nextDouble())))
            .registerTypeAdapter(Cell.class, Records.<Cell>asArray(
                    c -> List.of(c.x(), c.y(), c.z()), in -> new Cell(in.nextInt(), in.nextInt(), in.nextInt())))
            .registerTypeAdapter(Column.class, Records.<Column>asArray(
                    c -> List.of(c.x(), c.z()), in -> new Column(in.nextInt(), in.nextInt())))
            .create();

    private static final ClassValue<Map<String, Class<?>>> KINDS = new ClassValue<>() {
        @Override
        protected Map<String, Class<?>> computeValue(Class<?> family) {
            return Arrays.stream(family.getDeclaredClasses()).collect(toMap(Class::getSimpleName, kind -> kind));
        }
    };

    private static <T> TypeAdapter<T> asArray(Function<T, List<Number>> toNumbers, Reading<T> fromNumbers) {
        return new TypeAdapter<T>() {
            @Override
            public void write(JsonWriter out, T value) throws IOException {
                out.beginArray();
                for (Number number : toNumbers.apply(value)) {
                    out.value(number);
                }
                out.endArray();
            }

            @Override
            public T read(JsonReader in) throws IOException {
                in.beginArray();
                T value = fromNumbers.read(in);
                in.endArray();
                return value;
            }
        }.nullSafe();
    }

    private Records() {
    }

    static String write(List<?> records) {
        return GSON.toJson(records.stream().map(each -> List.of(each.getClass().getSimpleName(), each)).toList());
    }

    /** Reads records that are declared within {@code family}. */
    static <R> List<R> read(String json, Class<R> family) {
        List<R> records = new ArrayList<>();
        try (JsonReader in = GSON.newJsonReader(new StringReader(json))) {
            in.beginArray();
            while (in.hasNext()) {
                in.beginArray();
                String name = in.nextString();
                Class<?> kind = KINDS.get(family).get(name);
                if (kind == null) {
                    throw new JsonParseException("no such record: " + name);
                }
                records.add(family.cast(GSON.fromJson(in, kind)));
                in.endArray();
            }
        } catch (IOException garbled) {
            throw new JsonParseException(garbled);
        }
        return records;
    }
}
