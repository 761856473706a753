package dev.groundline.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.Waypoint;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads objects, lists and maps into records as their tokens pass, and goes on after each problem. */
final class ObjectReader {
    private final TokenCursor in;
    private final JsonParser parser;
    private final ValueReader values;
    private final UnaryOperator<Object> share;

    ObjectReader(TokenCursor in) {
        this.in = in;
        this.parser = in.parser;
        this.values = new ValueReader(in);
        this.share = in::share;
    }

    /** Reads the object that starts at the current token. */
    Record object(Class<?> type) throws IOException {
        int start = in.offset();
        Keys keys = formOf(Keys.of(type), start);
        if (keys == null) {
            parser.skipChildren();
            return Keys.of(type).blank();
        }
        @Nullable Object[] given = keys.defaults();
        // One bit a key, and one more for the key that no record holds: a version or a tag.
        long seen = 0;
        long hinted = 0;
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            KeySpec key = keys.find(name);
            long bit = 1L << (key == null ? given.length : key.index());
            if (key == null && !name.equals(extraKey(keys))) {
                hinted |= rejectUnknown(name, keys);
            } else if ((seen & bit) != 0) {
                in.rejectRepeat();
            } else {
                seen |= bit;
                parser.nextToken();
                if (key != null) {
                    Object value = value(key.type(), key);
                    given[key.index()] = value != null ? value : key.defaultValue();
                } else if (keys.choice() == null) {
                    version();
                }
            }
        }
        requireKeys(keys, seen | hinted, start);
        return keys.build(given, share);
    }

    private @Nullable Object value(ValueType type, KeySpec key) throws IOException {
        ValueType.ValueKind kind = type.kind();
        if (in.at(JsonToken.START_OBJECT)
                && (kind == ValueType.ValueKind.OBJECT || kind == ValueType.ValueKind.TILESET)) {
            return object(kind == ValueType.ValueKind.TILESET ? Tileset.class : type.javaType());
        } else if (in.at(JsonToken.START_OBJECT) && kind == ValueType.ValueKind.MAP) {
            return map(type.item(), key);
        } else if (in.at(JsonToken.START_ARRAY) && kind == ValueType.ValueKind.LIST) {
            return list(type.item(), key);
        }
        int start = in.offset();
        JsonStreamContext holder = parser.getParsingContext();
        int depth = holder.getNestingDepth() - (parser.currentToken().isStructStart() ? 1 : 0);
        Object value = values.read(type, key);
        if (value == null) {
            while (parser.getParsingContext().getNestingDepth() > depth) {
                parser.nextToken();
            }
            String what = (type.equals(key.type()) ? "" : "Each item of ") + Words.quote(key);
            String remedy = in.at(JsonToken.VALUE_NULL) && !key.required() ? " Leave it out to get the default." : "";
            String message = what + " must be " + type.describe() + ", not " + in.excerpt(start) + "." + remedy;
            in.findings.lost(start, in.pointer(), "invalid-value", message);
            return null;
        }
        // Ids and places are mostly distinct.
        return kind == ValueType.ValueKind.POINT || key.refers() == Refers.SELF ? value : in.share(value);
    }

    private Object list(ValueType item, KeySpec key) throws IOException {
        int start = in.offset();
        List<Object> items = new ArrayList<>();
        while (in.nextItem(items.size())) {
            Object value = value(item, key);
            items.add(value != null ? value : standIn(item, key, items));
        }
        if (items.size() < key.minItems()) {
            String message = Words.quote(key) + " needs at least " + Words.count(key.minItems(), "item") + ", and "
                    + in.excerpt(start) + " has " + items.size() + ". Add more.";
            in.findings.lost(start, in.pointer(), "invalid-value", message);
        }
        return item.kind() == ValueType.ValueKind.OBJECT ? items : in.share(List.copyOf(items));
    }

    private Object map(ValueType item, KeySpec key) throws IOException {
        Map<String, Object> entries = new LinkedHashMap<>();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            if (entries.containsKey(name)) {
                in.rejectRepeat();
            } else if (in.nextItem(entries.size())) {
                Object value = value(item, key);
                entries.put(name, value != null ? value : standIn(item, key, List.of()));
            }
        }
        return entries;
    }

    /**
     * Holds the place of an item that could not be read, so that later items keep their indexes. Where any value would
     * change the scene, it is out of range, so that it cannot be saved unnoticed.
     */
    static Object standIn(ValueType item, KeySpec key, List<Object> earlier) {
        return switch (item.kind()) {
            case OBJECT -> Keys.of(item.javaType()).blank();
            case LIST -> List.of();
            case MAP -> Map.of();
            case POINT -> earlier.isEmpty() ? Point.ZERO : earlier.get(earlier.size() - 1);
            case WAYPOINT -> new Waypoint(key.max() + 1, 0);
            case NUMBER -> key.max() + 1;
            case WHOLE -> 0;
            case COLOR -> Rgba.BLACK;
            case PATH -> new FilePath("");
            default -> "";
        };
    }

    /** Looks ahead for the key that says which form the object at {@code start} takes. Null if none does. */
    private @Nullable Keys formOf(Keys usual, int start) throws IOException {
        Choice choice = usual.choice();
        if (choice == null) {
            return usual;
        }
        Map<String, Integer> members = in.text.members(start);
        Integer tag = members.get(choice.tag());
        if (!choice.tag().isEmpty()) {
            int option =
                    tag == null ? 0 : choice.names().indexOf(in.text.textAt(tag).toLowerCase(Locale.ROOT));
            if (tag != null && option < 0) {
                String message = Words.quote(choice.tag()) + " must be " + Words.oneOf(choice.names()) + ", not "
                        + in.excerptAt(tag) + ".";
                in.findings.lost(tag, in.pointer() + "/" + choice.tag(), "invalid-value", message);
                return null;
            }
            return Keys.of(usual.type(), choice.options().get(option));
        }
        for (Class<?> option : choice.options()) {
            if (members.containsKey(choice.nameOf(option))) {
                return Keys.of(usual.type(), option);
            }
        }
        Optional<String> stray = members.keySet().stream()
                .filter(name -> usual.find(name) == null)
                .findFirst();
        String needs = "Each " + usual.noun() + " needs one of the keys " + Words.oneOf(choice.names()) + ".";
        if (stray.isPresent()) {
            String hint = " Did you mean "
                    + Words.quote(Words.nearest(stray.get(), choice.names()).orElseThrow()) + "? ";
            in.reject("unknown-key", "Unknown key " + Words.quote(stray.get()) + "." + hint + needs);
        } else {
            in.reject("missing-key", needs);
        }
        return null;
    }

    /** Reports the current key, and returns the bit of the key that it was probably meant to be. */
    private long rejectUnknown(String name, Keys keys) throws IOException {
        List<String> known = new ArrayList<>(keys.names());
        if (extraKey(keys) != null) {
            known.add(extraKey(keys));
        }
        String nearest = Words.nearest(name, known).orElseThrow();
        String message = "Unknown key " + Words.quote(name) + " in this " + keys.noun() + ". Did you mean "
                + Words.quote(nearest) + "?";
        in.reject("unknown-key", message + otherForm(name, keys));
        in.skipMember();
        return 1L << known.indexOf(nearest);
    }

    private static String otherForm(String name, Keys keys) {
        Choice choice = keys.choice();
        for (Class<?> option : choice == null ? List.<Class<?>>of() : choice.options()) {
            if (choice != null && Keys.of(keys.type(), option).find(name) != null) {
                String form = Words.quote(choice.nameOf(option));
                return choice.tag().isEmpty()
                        ? " It belongs to " + form + ", which needs its own " + keys.noun() + "."
                        : " It belongs with " + Words.quote(choice.tag()) + ": " + form + ".";
            }
        }
        return " Data for your own code goes in \"properties\".";
    }

    private void requireKeys(Keys keys, long seen, int start) {
        for (KeySpec key : keys.all()) {
            if (key.required() && (seen & 1L << key.index()) == 0) {
                String message = "This " + keys.noun() + " has no " + Words.quote(key) + ". Add it: "
                        + key.type().describe() + ".";
                in.findings.lost(start, in.pointer(), "missing-key", message);
            }
        }
        if (parser.getParsingContext().inRoot() && (seen & 1L << keys.all().size()) == 0) {
            in.findings.broken("", null, "missing-key", "This file has no \"version\". Add \"version\": 1.");
        }
    }

    private void version() throws IOException {
        int start = in.offset();
        double version = in.atNumber() ? in.number() : 0;
        parser.skipChildren();
        if (version > Document.VERSION) {
            String message =
                    "This file is version " + in.excerpt(start) + ", from a newer Groundline. This one reads version "
                            + Document.VERSION + ". Update Groundline to open it.";
            throw in.findings.stop(start, in.pointer(), "newer-version", message);
        } else if (version != Document.VERSION) {
            String message = "\"version\" must be the number " + Document.VERSION + ", not " + in.excerpt(start) + ".";
            in.findings.lost(start, in.pointer(), "invalid-value", message);
        }
    }

    /** The key that an object may have although no component holds it. */
    private static @Nullable String extraKey(Keys keys) {
        Choice choice = keys.choice();
        if (choice != null) {
            return choice.tag().isEmpty() ? null : choice.tag();
        }
        return Document.class.isAssignableFrom(keys.type()) ? "version" : null;
    }
}
