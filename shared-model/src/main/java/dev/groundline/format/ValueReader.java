package dev.groundline.format;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.JsonText;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Size;
import dev.groundline.scene.TilesetSource;
import dev.groundline.scene.Waypoint;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads the values that have a written form of their own: numbers, points, colours and the like. Each method starts at
 * a value's first token. It ends at the last, or returns null somewhere inside a value of the wrong shape.
 */
final class ValueReader {
    private final TokenCursor in;
    private final JsonParser parser;

    /** The numbers of the pair, or the four, that was read last. */
    private final double[] numbers = new double[4];

    ValueReader(TokenCursor in) {
        this.in = in;
        this.parser = in.parser;
    }

    /** Reads a value that the format's own declarations give as JSON. */
    static Object constant(String json, KeySpec key) {
        try {
            SourceText text = SourceText.of(json.getBytes(StandardCharsets.UTF_8));
            try (JsonParser parser = Json.parser(text.bytes(), 0)) {
                parser.nextToken();
                TokenCursor in = new TokenCursor(parser, text, new ProblemCollector(new FilePath(key.name()), text));
                return Objects.requireNonNull(new ValueReader(in).read(key.type(), key), json);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Nullable
    Object read(ValueType type, KeySpec key) throws IOException {
        return switch (type.kind()) {
            case TEXT -> text();
            case NUMBER -> in.atNumber() ? number(key) : null;
            case WHOLE -> in.atNumber() && isWhole(in.number()) ? (int) number(key) : null;
            case BOOLEAN -> parser.currentToken().isBoolean() ? parser.getBooleanValue() : null;
            case WORD -> word(type);
            case PATH -> path();
            case COLOR ->
                in.at(JsonToken.VALUE_STRING) ? Rgba.parse(parser.getText()).orElse(null) : null;
            case POINT -> point(key);
            case SIZE -> wholeNumbers(2, key) ? new Size((int) numbers[0], (int) numbers[1]) : null;
            case REGION -> region(key);
            case FACTOR -> factor(key);
            case CONDITION -> new ConditionReader(in).condition();
            case JSON -> anyJson();
            case BASELINE -> baseline(key);
            case FRAMES -> frames(key);
            case WAYPOINT -> waypoint(key);
            case TILESET -> sharedTileset();
            case OBJECT, LIST, MAP -> null;
        };
    }

    private @Nullable String text() throws IOException {
        return in.at(JsonToken.VALUE_STRING) ? parser.getText() : null;
    }

    private double number(KeySpec key) throws IOException {
        double value = in.number();
        if (value < key.min() || value > key.max()) {
            in.reject(
                    "out-of-range",
                    Words.quote(key) + " has " + Words.shorten(parser.getText())
                            + ", which is out of range. Use a number from " + Words.number(key.min()) + " to "
                            + Words.number(key.max()) + ".");
            return Pixels.clamp(value, key.min(), key.max());
        }
        return value;
    }

    private @Nullable Object word(ValueType type) throws IOException {
        String text = text();
        int index = text == null ? -1 : type.words().indexOf(text.toLowerCase(Locale.ROOT));
        return index < 0 ? null : type.constants().get(index);
    }

    private @Nullable FilePath path() throws IOException {
        String text = text();
        if (text != null && hasControl(text)) {
            in.reject(
                    "invalid-value",
                    "The path " + Words.quote(text) + " holds a control character, as JSON reads a backslash with the"
                            + " letter after it. Separate folders with /.");
        }
        return text == null || text.isEmpty() ? null : new FilePath(text);
    }

    private @Nullable Point point(KeySpec key) throws IOException {
        return leadingNumbers(2, key) && atEnd() ? new Point(numbers[0], numbers[1]) : null;
    }

    private @Nullable Region region(KeySpec key) throws IOException {
        return wholeNumbers(4, key)
                ? new Region((int) numbers[0], (int) numbers[1], (int) numbers[2], (int) numbers[3])
                : null;
    }

    private @Nullable Factor factor(KeySpec key) throws IOException {
        if (in.atNumber()) {
            return Factor.of(number(key));
        }
        return leadingNumbers(2, key) && atEnd() ? new Factor(numbers[0], numbers[1]) : null;
    }

    private @Nullable Baseline baseline(KeySpec key) throws IOException {
        if (!in.at(JsonToken.START_ARRAY)) {
            return in.atNumber() ? new Baseline.Flat(number(key)) : null;
        }
        List<Point> corners = new ArrayList<>();
        while (in.nextItem(corners.size())) {
            Point corner = point(key);
            if (corner == null) {
                return null;
            }
            corners.add(corner);
        }
        return corners.isEmpty() ? null : new Baseline.Sloped(corners);
    }

    private @Nullable Frames frames(KeySpec key) throws IOException {
        FilePath file = path();
        if (file != null) {
            return new Frames.Listed(file);
        }
        return wholeNumbers(2, key) ? new Frames.Grid((int) numbers[0], (int) numbers[1]) : null;
    }

    private @Nullable Waypoint waypoint(KeySpec key) throws IOException {
        if (!leadingNumbers(2, key)) {
            return null;
        }
        String level = parser.nextTextValue();
        boolean ended = level == null ? in.at(JsonToken.END_ARRAY) : atEnd();
        return ended ? new Waypoint(new Point(numbers[0], numbers[1]), level) : null;
    }

    private @Nullable TilesetSource sharedTileset() throws IOException {
        FilePath file = path();
        return file == null ? null : new TilesetSource.Shared(file);
    }

    private boolean leadingNumbers(int count, KeySpec key) throws IOException {
        if (!in.at(JsonToken.START_ARRAY)) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            if (!parser.nextToken().isNumeric()) {
                return false;
            }
            numbers[i] = number(key);
        }
        return true;
    }

    private boolean wholeNumbers(int count, KeySpec key) throws IOException {
        return leadingNumbers(count, key)
                && atEnd()
                && Arrays.stream(numbers, 0, count).allMatch(ValueReader::isWhole);
    }

    private boolean atEnd() throws IOException {
        return parser.nextToken() == JsonToken.END_ARRAY;
    }

    private JsonText anyJson() throws IOException {
        try {
            return new JsonText(Json.text(this::copy));
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    /** Copies any value. Numbers keep their spelling, so that none loses a digit. */
    private void copy(JsonGenerator out) throws IOException {
        if (in.at(JsonToken.START_OBJECT)) {
            out.writeStartObject();
            Set<String> seen = new HashSet<>();
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                if (seen.add(name)) {
                    out.writeFieldName(name);
                    parser.nextToken();
                    copy(out);
                } else {
                    in.rejectRepeat();
                }
            }
            out.writeEndObject();
        } else if (in.at(JsonToken.START_ARRAY)) {
            out.writeStartArray();
            while (!atEnd()) {
                copy(out);
            }
            out.writeEndArray();
        } else if (in.atNumber()) {
            out.writeNumber(parser.getText());
        } else {
            out.copyCurrentEvent(parser);
        }
    }

    private static boolean isWhole(double value) {
        return value == Math.floor(value);
    }

    private static boolean hasControl(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ') {
                return true;
            }
        }
        return false;
    }
}
