package dev.groundline.format;

import dev.groundline.scene.Baseline;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.JsonText;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Size;
import dev.groundline.scene.TilesetSource;
import dev.groundline.scene.Waypoint;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a key holds.
 *
 * @param javaType the class of its values; boxed, for a primitive
 * @param element the type of a list's items or a map's values
 * @param constants of an enum; empty for any other type
 */
public record ValueType(ValueKind kind, Class<?> javaType, @Nullable ValueType element, List<Enum<?>> constants) {
    private static final Map<Class<?>, ValueKind> KINDS = Map.ofEntries(
            Map.entry(String.class, ValueKind.TEXT),
            Map.entry(Double.class, ValueKind.NUMBER),
            Map.entry(Integer.class, ValueKind.WHOLE),
            Map.entry(Boolean.class, ValueKind.BOOLEAN),
            Map.entry(FilePath.class, ValueKind.PATH),
            Map.entry(Rgba.class, ValueKind.COLOR),
            Map.entry(Point.class, ValueKind.POINT),
            Map.entry(Size.class, ValueKind.SIZE),
            Map.entry(Region.class, ValueKind.REGION),
            Map.entry(Factor.class, ValueKind.FACTOR),
            Map.entry(Condition.class, ValueKind.CONDITION),
            Map.entry(JsonText.class, ValueKind.JSON),
            Map.entry(Baseline.class, ValueKind.BASELINE),
            Map.entry(Frames.class, ValueKind.FRAMES),
            Map.entry(Waypoint.class, ValueKind.WAYPOINT),
            Map.entry(TilesetSource.class, ValueKind.TILESET));

    static ValueType of(Class<?> type) {
        return new ValueType(KINDS.getOrDefault(type, ValueKind.OBJECT), type, null, List.of());
    }

    static ValueType ofEnum(Class<?> type, Enum<?>[] constants) {
        return new ValueType(ValueKind.WORD, type, null, List.of(constants));
    }

    /** A list, or a map from text. */
    static ValueType holding(Class<?> type, ValueType element) {
        return new ValueType(type == List.class ? ValueKind.LIST : ValueKind.MAP, type, element, List.of());
    }

    /** The type of a list's items or a map's values. */
    public ValueType item() {
        return Objects.requireNonNull(element);
    }

    /** The fixed words that a {@link ValueKind#WORD} may be, in the order of its constants. */
    public List<String> words() {
        return constants.stream().map(Words::word).toList();
    }

    /** How a value of this type is written, as a phrase that can follow "must be". */
    public String describe() {
        return kind == ValueKind.WORD ? Words.oneOf(words()) : kind.phrase;
    }

    /** The written forms. */
    public enum ValueKind {
        TEXT("text in double quotes"),
        NUMBER("a number"),
        WHOLE("a whole number"),
        BOOLEAN("true or false"),
        WORD("a fixed word"),
        PATH("a file's path"),
        COLOR("a colour, \"#rrggbb\" or \"#rrggbbaa\""),
        POINT("a pair of numbers, [x, y]"),
        SIZE("a pair of whole numbers, [width, height]"),
        REGION("four whole numbers, [x, y, width, height]"),
        FACTOR("a number, or a pair [x, y]"),
        CONDITION(
                "a list of flags and tests, such as [\"open\", \"!taken\", {\"has\": \"key\"}, {\"counter\": \"coins\", \"atLeast\": 3}, {\"any\": [...]}, {\"not\": ...}]"),
        JSON("any JSON"),
        BASELINE("a number, or a list of [x, y] corners"),
        FRAMES("a cell size [width, height], or a file's path"),
        WAYPOINT("[x, y] or [x, y, \"level\"]"),
        TILESET("a tileset file's path, or an object with \"size\" and \"kinds\""),
        OBJECT("an object, {...}"),
        LIST("a list, [...]"),
        MAP("an object, {...}");

        private final String phrase;

        ValueKind(String phrase) {
            this.phrase = phrase;
        }
    }
}
