package dev.groundline.web.standin.java.util.regex;

import dev.groundline.web.standin.BrowserPattern;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSString;

/** The searches of one text. */
public final class WebMatcher {
    private static final int[] NO_MATCH = {};

    private final BrowserPattern anywhere;
    private final BrowserPattern whole;
    private final String text;

    /** The text, copied to the browser once for all searches. */
    private final JSString copy;

    /** Each group's start and end. */
    private int[] bounds = NO_MATCH;

    /** Where {@link #find()} goes on from. */
    private int next;

    WebMatcher(BrowserPattern anywhere, BrowserPattern whole, String text) {
        this.anywhere = anywhere;
        this.whole = whole;
        this.text = text;
        copy = BrowserPattern.copyOf(text);
    }

    public boolean matches() {
        return search(whole, 0);
    }

    public boolean find() {
        return search(anywhere, next);
    }

    public boolean find(int from) {
        return search(anywhere, from);
    }

    public int start() {
        return start(0);
    }

    public int start(int group) {
        return bounds[2 * group];
    }

    public int end() {
        return end(0);
    }

    public int end(int group) {
        return bounds[2 * group + 1];
    }

    public String group() {
        return text.substring(start(), end());
    }

    public @Nullable String group(int group) {
        return start(group) < 0 ? null : text.substring(start(group), end(group));
    }

    public String replaceFirst(String replacement) {
        return replace(replacement, 1);
    }

    public String replaceAll(String replacement) {
        return replace(replacement, Integer.MAX_VALUE);
    }

    private boolean search(BrowserPattern pattern, int from) {
        bounds = pattern.search(copy, from);
        if (bounds.length == 0) {
            return false;
        }
        // After an empty match the browser must move on by a whole character.
        boolean beforePair = end() < text.length() && Character.isSupplementaryCodePoint(text.codePointAt(end()));
        next = end() > start() ? end() : end() + (beforePair ? 2 : 1);
        return true;
    }

    private String replace(String replacement, int most) {
        StringBuilder replaced = new StringBuilder();
        int from = 0;
        next = 0;
        for (int count = 0; count < most && find(); count++, from = end()) {
            replaced.append(text, from, start());
            for (int i = 0; i < replacement.length(); i++) {
                char letter = replacement.charAt(i);
                if (letter == '$') {
                    String group = group(replacement.charAt(++i) - '0');
                    replaced.append(group == null ? "" : group);
                } else {
                    replaced.append(letter == '\\' ? replacement.charAt(++i) : letter);
                }
            }
        }
        return replaced.append(text, from, text.length()).toString();
    }
}
