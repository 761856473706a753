package dev.groundline.web.standin.java.text;

import dev.groundline.web.standin.BrowserText;

/** The browser has Unicode's tables, and Unicode promises that they never change a normal form. */
public final class WebNormalizer {
    public enum Form {
        NFC
    }

    private WebNormalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return BrowserText.normalize(text.toString(), form.name());
    }
}
