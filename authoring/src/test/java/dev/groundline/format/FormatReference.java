package dev.groundline.format;

import dev.groundline.scene.Notes;
import dev.groundline.scene.Picture;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Tileset;
import dev.groundline.writing.DocumentWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Makes the tables of the format's reference page from the keys. */
final class FormatReference {
    private static final double NO_LIMIT = 1e9;

    private final StringBuilder page = new StringBuilder();
    private final Set<Class<?>> described = new HashSet<>();

    private FormatReference() {}

    static String tables() {
        FormatReference reference = new FormatReference();
        reference.section(
                "Any object",
                "Every object may have these keys.",
                Keys.of(Notes.class).all());
        reference.section(
                "Picture",
                "Props, image planes, tile kinds and states name their art with these keys.",
                Keys.of(Picture.class).all());
        Arrays.stream(FileKind.values()).map(FileKind::type).forEach(reference.described::add);
        for (FileKind kind : FileKind.values()) {
            reference.page.append("\n## `NAME").append(kind.ending()).append("`\n");
            if (kind == FileKind.PROP) {
                reference.page.append(
                        "\nA template has the keys of a [prop](#prop). It needs no `id`, and cannot have `use`.\n");
            } else {
                reference.object(kind.type());
            }
        }
        return reference.page.toString();
    }

    /** The keys that a file may give. */
    static List<KeySpec> keysOf(Keys keys) {
        return keys.all().stream()
                .filter(key -> keys.type() != PropTemplate.class || !key.name().equals("use"))
                .toList();
    }

    static boolean hasLeast(KeySpec key) {
        return key.min() > -NO_LIMIT;
    }

    static boolean hasGreatest(KeySpec key) {
        return key.max() < NO_LIMIT;
    }

    private void object(Class<?> type) {
        Keys keys = Keys.of(type);
        Choice choice = keys.choice();
        List<KeySpec> all = new ArrayList<>(keys.all());
        if (choice == null) {
            section(title(type), "", own(all));
        } else {
            String intro = choice.tag().isEmpty()
                    ? "Each has one of the keys " + code(choice.names()) + ", with the keys that go with it."
                    : "`" + choice.tag() + "` is one of " + code(choice.names())
                            + ". The first is the default, and each adds its own keys.";
            all = new ArrayList<>(
                    all.stream().filter(key -> key.group() == type).toList());
            section(title(type), intro, all);
            for (Class<?> option : choice.options()) {
                List<KeySpec> added = Keys.of(option).all();
                all.addAll(added);
                section(
                        title(type) + ": " + choice.nameOf(option),
                        added.isEmpty() ? "It adds no keys." : "",
                        own(added));
            }
        }
        for (KeySpec key : all) {
            ValueType held =
                    key.type().element() == null ? key.type() : key.type().item();
            if (held.kind() == ValueType.ValueKind.OBJECT && described.add(held.javaType())) {
                object(held.javaType());
            }
        }
    }

    /** All but the keys that have a table of their own. A picture's first key stands for them all. */
    private static List<KeySpec> own(List<KeySpec> keys) {
        return keys.stream()
                .filter(key -> key.group() != Notes.class
                        && (key.group() != Picture.class || key.name().equals("image")))
                .toList();
    }

    private void section(String title, String intro, List<KeySpec> keys) {
        page.append("\n### ").append(title).append("\n").append(intro.isEmpty() ? "" : "\n" + intro + "\n");
        if (!keys.isEmpty()) {
            page.append("\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n");
        }
        for (KeySpec key : keys) {
            List<String> cells = key.group() == Picture.class && !title.equals("Picture")
                    ? List.of("`image`, ...", "", "", "The keys of a [picture](#picture).")
                    : List.of(
                            "`" + key.name() + "`",
                            value(key.type()) + unit(key) + range(key),
                            defaultOf(key),
                            key.doc());
            page.append("| ").append(String.join(" | ", cells)).append(" |\n");
        }
    }

    private static String value(ValueType type) {
        return switch (type.kind()) {
            case WORD -> code(type.words());
            case OBJECT -> link(type.javaType());
            case LIST -> "list of " + value(type.item());
            case MAP -> value(type.item()) + " by name";
            case TILESET -> "path or " + link(Tileset.class);
            case JSON -> "any JSON";
            case WHOLE -> "whole number";
            case COLOR -> "colour";
            default -> Words.word(type.kind());
        };
    }

    private static String unit(KeySpec key) {
        return switch (key.unit()) {
            case PIXELS, PIXELS_Y -> " in scene pixels";
            case PIXELS_PER_SECOND -> " in scene pixels a second";
            case PICTURE_PIXELS -> " in picture pixels";
            case SECONDS, DEGREES, RADIANS -> " in " + Words.word(key.unit());
            case NONE, FRAMES_PER_SECOND, RATIO, DENSITY, COUNT, SEED -> "";
        };
    }

    private static String range(KeySpec key) {
        String least = Words.number(key.min());
        String range = !hasLeast(key)
                ? ""
                : hasGreatest(key) ? ", " + least + " to " + Words.number(key.max()) : ", from " + least;
        return range + (key.minItems() > 0 ? ", at least " + key.minItems() : "");
    }

    private static String defaultOf(KeySpec key) {
        if (key.required()) {
            return "required";
        } else if (key.defaultValue() != null) {
            return "`" + DocumentWriter.inline(key.defaultValue()) + "`";
        } else if (key.implied() != null) {
            return "`" + DocumentWriter.inline(key.implied()) + "`";
        }
        return key.absent().isEmpty() ? "none" : key.absent();
    }

    private static String link(Class<?> type) {
        String noun = Keys.of(type).noun();
        return "[" + noun + "](#" + noun.replace(' ', '-') + ")";
    }

    private static String title(Class<?> type) {
        String noun = Keys.of(type).noun();
        return noun.substring(0, 1).toUpperCase(Locale.ROOT) + noun.substring(1);
    }

    private static String code(List<String> words) {
        return words.stream().map(word -> "`" + word + "`").collect(Collectors.joining(", "));
    }
}
