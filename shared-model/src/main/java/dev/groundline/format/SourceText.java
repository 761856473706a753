package dev.groundline.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A file's text as UTF-8, and the place of each value in it. Reading keeps no places: the lists and objects on the way
 * to a problem are scanned again, each once, so a sound file pays nothing.
 */
final class SourceText {
    static final SourceText EMPTY = new SourceText(() -> new byte[0]);

    /** Bytes between remembered places, which bounds the scan for one place even where a file is one long line. */
    private static final int STRIDE = 1024;

    private final Supplier<byte[]> source;
    private final Map<Integer, Children> scanned = new HashMap<>();
    private final List<TextPosition> milestones = new ArrayList<>(List.of(new TextPosition(1, 1)));
    private byte @Nullable [] bytes;

    /** UTF-8 that is fetched only if a place is asked for. */
    SourceText(Supplier<byte[]> source) {
        this.source = source;
    }

    /** A file in any encoding that JSON allows, with or without a byte-order mark. */
    static SourceText of(byte[] file) throws IOException {
        byte[] utf8 = toUtf8(file);
        return new SourceText(() -> utf8);
    }

    synchronized byte[] bytes() {
        if (bytes == null) {
            bytes = source.get();
        }
        return bytes;
    }

    synchronized TextPosition locate(String pointer) {
        Children root = scanned.computeIfAbsent(0, this::scan);
        int offset = root.start;
        Children children = root;
        for (JsonPointer rest = JsonPointer.compile(pointer); !rest.matches(); rest = rest.tail()) {
            int child = children.find(rest);
            if (child < 0) {
                break;
            }
            offset = child;
            if (!rest.tail().matches()) {
                children = scanned.computeIfAbsent(offset, this::scan);
            }
        }
        return placeOf(offset);
    }

    synchronized TextPosition placeOf(int offset) {
        int end = Math.max(0, Math.min(offset, bytes().length));
        for (int last = milestones.size() - 1; last < end / STRIDE; last++) {
            milestones.add(advance(milestones.get(last), last * STRIDE, (last + 1) * STRIDE));
        }
        return advance(milestones.get(end / STRIDE), end - end % STRIDE, end);
    }

    /** The offset of each value in the object at {@code offset}, by key, as far as it is well formed. */
    Map<String, Integer> members(int offset) {
        return scan(offset).members;
    }

    /** The text at {@code offset}; empty where the value is of another type. */
    String textAt(int offset) throws IOException {
        try (JsonParser parser = Json.parser(bytes(), offset)) {
            return bytes()[offset] == '"' && parser.nextToken() != null ? parser.getText() : "";
        }
    }

    private TextPosition advance(TextPosition from, int start, int end) {
        byte[] text = bytes();
        int line = from.line();
        int column = from.column();
        for (int i = start; i < end; i++) {
            if (text[i] == '\n' || (text[i] == '\r' && (i + 1 == text.length || text[i + 1] != '\n'))) {
                line++;
                column = 1;
            } else if ((text[i] & 0xc0) != 0x80 && !(i == 0 && text[i] == (byte) 0xef)) {
                // Neither the tail of a character nor the byte-order mark.
                column++;
            }
        }
        return new TextPosition(line, column);
    }

    private Children scan(int offset) {
        Map<String, Integer> members = new LinkedHashMap<>();
        IntStream.Builder items = IntStream.builder();
        int start = offset;
        try (JsonParser parser = Json.parser(bytes(), offset)) {
            JsonToken first = parser.nextToken();
            start += (int) Math.max(0, parser.currentTokenLocation().getByteOffset());
            while (first != null && first.isStructStart() && !parser.nextValue().isStructEnd()) {
                int child = offset + (int) parser.currentTokenLocation().getByteOffset();
                if (first == JsonToken.START_OBJECT) {
                    members.putIfAbsent(parser.currentName(), child);
                } else {
                    items.add(child);
                }
                parser.skipChildren();
            }
        } catch (IOException malformed) {
            // The reader reports it. What comes before it still has its places.
        }
        return new Children(start, members, items.build().toArray());
    }

    private static byte[] toUtf8(byte[] file) throws IOException {
        try (JsonParser parser = Json.parser(file, 0)) {
            if (parser.getInputSource() instanceof Reader decoded) {
                StringBuilder text = new StringBuilder();
                char[] buffer = new char[8192];
                for (int count = decoded.read(buffer); count >= 0; count = decoded.read(buffer)) {
                    text.append(buffer, 0, count);
                }
                return text.toString().getBytes(StandardCharsets.UTF_8);
            }
            return file;
        }
    }

    /** Where a list or an object starts, and where each value in it does. */
    private static final class Children {
        final int start;
        final Map<String, Integer> members;
        final int[] items;

        Children(int start, Map<String, Integer> members, int[] items) {
            this.start = start;
            this.members = members;
            this.items = items;
        }

        int find(JsonPointer pointer) {
            int index = pointer.getMatchingIndex();
            return index >= 0 && index < items.length
                    ? items[index]
                    : members.getOrDefault(pointer.getMatchingProperty(), -1);
        }
    }
}
