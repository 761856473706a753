package dev.groundline.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.groundline.scene.PortableMath;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** The token that is being read, and the ways to complain about it. */
final class TokenCursor {
    private static final int MOST_SHARED = 1 << 16;

    /** Below this many bytes, sharing values saves less than it costs. */
    private static final int SMALL_FILE = 1 << 16;

    final JsonParser parser;
    final SourceText text;
    final ProblemCollector findings;
    private final Map<Object, Object> shared = new HashMap<>();
    private final boolean shares;

    TokenCursor(JsonParser parser, SourceText text, ProblemCollector findings) {
        this.parser = parser;
        this.text = text;
        this.findings = findings;
        this.shares = text.bytes().length > SMALL_FILE;
    }

    boolean at(JsonToken token) {
        return parser.currentToken() == token;
    }

    boolean atNumber() {
        return parser.currentToken().isNumeric();
    }

    /** The current number. Minus zero is zero. */
    double number() throws IOException {
        return at(JsonToken.VALUE_NUMBER_INT) && parser.getNumberType() == JsonParser.NumberType.INT
                ? parser.getIntValue()
                : PortableMath.parse(parser.getText());
    }

    int offset() {
        return (int) parser.currentTokenLocation().getByteOffset();
    }

    /** The pointer of the current value; at the end of a list or an object, of that list or object. */
    String pointer() {
        return parser.getParsingContext().pathAsPointer().toString();
    }

    /** Moves to the next item of a list, which has {@code count} before it. False at the list's end. */
    boolean nextItem(int count) throws IOException {
        boolean more = parser.nextToken() != JsonToken.END_ARRAY;
        if (more && count >= FileLimits.ITEMS) {
            throw pastLimit("This list has more than " + Words.count(FileLimits.ITEMS) + " items, which is the limit.");
        }
        return more;
    }

    ProblemCollector.Stop pastLimit(String cause) {
        return findings.stop(offset(), pointer(), "limit", cause + " Split the file.")
                .afterEarlier();
    }

    /** Reports the current token. */
    void reject(String code, String message) {
        findings.lost(offset(), pointer(), code, message);
    }

    /** Reports the key that is the current token as one that its object has had already, and skips its value. */
    void rejectRepeat() throws IOException {
        reject("duplicate-key", "The key " + Words.quote(parser.currentName()) + " is given twice. Keep one.");
        skipMember();
    }

    /** Skips the value of the key that is the current token. */
    void skipMember() throws IOException {
        parser.nextToken();
        parser.skipChildren();
    }

    /** The value that starts at {@code start} and ends at the current token, as the file spells it. */
    String excerpt(int start) throws IOException {
        parser.finishToken();
        return spelled(start, (int) parser.currentLocation().getByteOffset() - start);
    }

    /** The start of a value that lies ahead, as the file spells it. */
    String excerptAt(int start) {
        return spelled(start, text.bytes().length - start).replaceFirst("^(\"[^\"]*\"|[^,}]*).*", "$1");
    }

    private String spelled(int start, int length) {
        String spelled = new String(text.bytes(), start, Math.min(length, 2048), StandardCharsets.UTF_8);
        return Words.oneLine(Words.shorten(spelled.replaceAll("\\s*[\\r\\n]\\s*", " ")));
    }

    /** An equal value that was read before, or else this one. A million props then hold few pictures and paths. */
    Object share(Object value) {
        if (!shares) {
            return value;
        }
        if (shared.size() == MOST_SHARED) {
            shared.clear();
        }
        Object earlier = shared.putIfAbsent(value, value);
        return earlier == null ? value : earlier;
    }
}
