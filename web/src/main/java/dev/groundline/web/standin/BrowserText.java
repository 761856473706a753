package dev.groundline.web.standin;

import org.teavm.jso.JSBody;

/** Calls to JavaScript, which TeaVM does not link where a stand-in declares them. */
public final class BrowserText {
    private BrowserText() {}

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    public static native String normalize(String text, String form);
}
