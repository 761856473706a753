package dev.groundline.format;

import dev.groundline.scene.Baseline;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Document;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.JsonText;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Region;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.State;
import dev.groundline.scene.Term;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.TilesetSource;
import dev.groundline.scene.Waypoint;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes documents with any mix of keys, from the keys' own description, so that a new key is covered at once. */
public final class RandomDocuments {
    private static final List<String> TEXTS = List.of(
            "a", "oak", "two words", "é🌲", "\"quoted\"", "back\\slash", "line\nbreak", "a/b~c", "\u2028", "<b>&");
    private static final List<String> JSON = List.of(
            "null", "1.50", "12345678901234567890123", "\"é\"", "[]", "{}", "{\"a\": [1e400, true, {\"b\": \"\\n\"}]}");

    /** Actions hold actions, without end. */
    private static final int DEEPEST = 4;

    private final Random random;
    private int ids;
    private int depth;

    public RandomDocuments(long seed) {
        random = new Random(seed);
    }

    public <T extends Document> T document(Class<T> type) {
        Object made = object(type);
        if (made instanceof CharacterSpec character) {
            Map<String, State> states =
                    new LinkedHashMap<>(character.variants().get(0).states());
            states.put(State.IDLE, (State) object(State.class));
            made = character.withVariants(character.variants().stream()
                    .map(each -> each.withStates(states))
                    .toList());
        } else if (made instanceof Scene scene && scene.view().equals(scene.size())) {
            made = scene.withSize(null);
        } else if (made instanceof PropTemplate template) {
            made = template.withProp(template.prop().withUse(null));
        }
        return type.cast(made);
    }

    private Record object(Class<?> type) {
        Choice choice = Keys.of(type).choice();
        Keys keys = choice == null ? Keys.of(type) : Keys.of(type, pick(choice.options()));
        return keys.build(keys.all().stream()
                .map(key -> key.required() || random.nextBoolean() ? value(key.type(), key) : key.defaultValue())
                .toArray());
    }

    private Object value(ValueType type, KeySpec key) {
        return switch (type.kind()) {
            case TEXT -> key.refers() == Refers.SELF ? pick(TEXTS) + ids++ : pick(TEXTS);
            case NUMBER -> number(key);
            case WHOLE -> whole(key);
            case BOOLEAN -> random.nextBoolean();
            case WORD -> pick(List.of(type.javaType().getEnumConstants()));
            case PATH -> path();
            case COLOR -> new Rgba(random.nextInt() | (random.nextBoolean() ? 0xff000000 : 0));
            case POINT -> point(key);
            case SIZE -> new Size(whole(key), whole(key));
            case REGION -> new Region(whole(key), whole(key), Math.max(1, whole(key)), Math.max(1, whole(key)));
            case FACTOR -> random.nextBoolean() ? Factor.of(number(key)) : new Factor(number(key), number(key));
            case CONDITION -> new Condition(several(0, this::term));
            case JSON -> new JsonText(pick(JSON));
            case BASELINE ->
                random.nextBoolean()
                        ? new Baseline.Flat(number(key))
                        : new Baseline.Sloped(several(1, () -> point(key)));
            case FRAMES -> random.nextBoolean() ? new Frames.Listed(path()) : new Frames.Grid(whole(key), whole(key));
            case WAYPOINT -> new Waypoint(point(key), random.nextBoolean() ? pick(TEXTS) : null);
            case TILESET -> random.nextBoolean() ? new TilesetSource.Shared(path()) : object(Tileset.class);
            case OBJECT -> {
                depth++;
                Record made = object(type.javaType());
                depth--;
                yield made;
            }
            case LIST ->
                depth > DEEPEST && key.minItems() == 0
                        ? List.of()
                        : several(key.minItems(), () -> value(type.item(), key));
            case MAP -> {
                Map<String, Object> entries = new LinkedHashMap<>();
                // The names in "imported" are relative paths.
                String slash = key.name().equals("imported") ? "maps/a.tmx" : "/";
                several(0, () -> pick(List.of("#", "🌲", "\"", slash, "~")))
                        .forEach(name -> entries.put(name, value(type.item(), key)));
                yield entries;
            }
        };
    }

    private Term term() {
        return switch (random.nextInt(10)) {
            case 0 -> new Term.HasTerm(pick(TEXTS));
            case 1 ->
                new Term.CounterTerm(
                        pick(TEXTS),
                        random.nextBoolean() ? -2 : null,
                        random.nextInt(9),
                        random.nextBoolean() ? 0 : null);
            case 2 -> new Term.AnyTerm(several(0, this::term));
            case 3 -> new Term.NotTerm(term());
            case 4 -> new Condition(several(0, this::term));
            default -> new Term.FlagTerm(pick(TEXTS), random.nextBoolean());
        };
    }

    private double number(KeySpec key) {
        double any =
                switch (random.nextInt(4)) {
                    case 0 -> random.nextInt(2000) - 500;
                    case 1 -> random.nextInt(200) / 100.0;
                    case 2 -> random.nextGaussian() * Math.pow(10, random.nextInt(30) - 20);
                    default -> key.min() + random.nextDouble() * (key.max() - key.min());
                };
        return Pixels.clamp(any, key.min(), key.max());
    }

    private int whole(KeySpec key) {
        return (int) Math.ceil(number(key));
    }

    private Point point(KeySpec key) {
        return new Point(number(key), number(key));
    }

    private FilePath path() {
        return new FilePath(pick(List.of("a.png", "../my art/chêne.png", "b/c.json")));
    }

    private <T> List<T> several(int least, Supplier<T> item) {
        return Stream.generate(item).limit(least + random.nextInt(4)).toList();
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
