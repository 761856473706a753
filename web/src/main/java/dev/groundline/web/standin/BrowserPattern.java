package dev.groundline.web.standin;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;

/** One of JavaScript's regular expressions. TeaVM does not link calls to JavaScript that a stand-in makes itself. */
public final class BrowserPattern {
    private final JSObject pattern;

    private BrowserPattern(JSObject pattern) {
        this.pattern = pattern;
    }

    /** The flags must hold {@code d}, and {@code g} or {@code y}. */
    public static BrowserPattern of(String source, String flags) {
        return new BrowserPattern(create(source, flags));
    }

    public static JSString copyOf(String text) {
        return JSString.valueOf(text);
    }

    /** The start and end of each group in the next match, with -1 for a group that took no part. Empty for no match. */
    public int[] search(JSString text, int from) {
        return search(pattern, text, from);
    }

    @JSBody(
            params = {"source", "flags"},
            script = "return new RegExp(source, flags);")
    private static native JSObject create(String source, String flags);

    @JSBody(
            params = {"pattern", "text", "from"},
            script = "pattern.lastIndex = from; var match = pattern.exec(text); return new Int32Array("
                    + "match ? match.indices.flatMap(function(group) { return group || [-1, -1]; }) : 0);")
    private static native int[] search(JSObject pattern, JSString text, int from);
}
