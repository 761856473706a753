package dev.groundline.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import dev.groundline.scene.JsonText;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** JSON as Groundline reads and writes it, in files and in the output of commands. */
public final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(FileLimits.NESTING)
                    .maxStringLength(FileLimits.TEXT)
                    .build())
            .build();

    private Json() {}

    /** The UTF-8 of one value. It is on one line, unless {@link #breakLines} says otherwise. */
    public static byte[] bytes(JsonContent content) {
        try (ByteArrayBuilder bytes = new ByteArrayBuilder()) {
            write(content, bytes);
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** As {@link #bytes}, to a stream, which stays open. */
    public static void write(JsonContent content, OutputStream stream) throws IOException {
        try (JsonGenerator out = FACTORY.createGenerator(stream).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
            content.writeTo(out.setPrettyPrinter(new JsonLayout()));
        }
    }

    /** As {@link #bytes}, as text. */
    public static String text(JsonContent content) {
        return new String(bytes(content), StandardCharsets.UTF_8);
    }

    /** Puts each entry of the list or object that was just started on a line of its own. */
    public static void breakLines(JsonGenerator out) {
        ((JsonLayout) out.getPrettyPrinter()).breakLines();
    }

    /** Writes a number in the form that files have. */
    public static void number(JsonGenerator out, double value) throws IOException {
        if (value == (long) value) {
            out.writeNumber((long) value);
        } else {
            out.writeNumber(Words.number(value));
        }
    }

    /** Writes a list of numbers. */
    public static void numbers(JsonGenerator out, double... values) throws IOException {
        out.writeStartArray();
        for (double value : values) {
            number(out, value);
        }
        out.writeEndArray();
    }

    /** The members of a JSON object, in their order; null for any other value. */
    public static @Nullable Map<String, JsonText> members(JsonText object) {
        byte[] bytes = object.json().getBytes(StandardCharsets.UTF_8);
        try (JsonParser parser = parser(bytes, 0)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                return null;
            }
            Map<String, JsonText> members = new LinkedHashMap<>();
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                parser.nextToken();
                int start = (int) parser.currentTokenLocation().getByteOffset();
                parser.skipChildren().finishToken();
                int end = (int) parser.currentLocation().getByteOffset();
                members.put(name, new JsonText(new String(bytes, start, end - start, StandardCharsets.UTF_8)));
            }
            return members;
        } catch (IOException e) {
            throw new IllegalArgumentException("Not JSON: " + object, e);
        }
    }

    /** A parser that starts at an offset, from which its own offsets count. */
    static JsonParser parser(byte[] bytes, int offset) throws IOException {
        return FACTORY.createParser(bytes, offset, bytes.length - offset);
    }

    /** Something that writes one JSON value. */
    @FunctionalInterface
    public interface JsonContent {
        void writeTo(JsonGenerator out) throws IOException;
    }
}
