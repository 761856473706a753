package dev.groundline.web.standin.java.util.regex;

import dev.groundline.web.standin.BrowserPattern;
import dev.groundline.web.standin.PatternSyntax;
import java.util.ArrayList;
import java.util.List;

/** Takes the patterns that {@link PatternSyntax} does. */
public final class WebPattern {
    private final BrowserPattern anywhere;
    private final BrowserPattern whole;

    private WebPattern(PatternSyntax syntax) {
        anywhere = BrowserPattern.of(syntax.source(), syntax.flags() + "dg");
        whole = BrowserPattern.of("^(?:" + syntax.source() + ")$", syntax.flags() + "dy");
    }

    public static WebPattern compile(String pattern) {
        return new WebPattern(PatternSyntax.of(pattern));
    }

    public static boolean matches(String pattern, CharSequence text) {
        return compile(pattern).matcher(text).matches();
    }

    public WebMatcher matcher(CharSequence text) {
        return new WebMatcher(anywhere, whole, text.toString());
    }

    public String[] split(CharSequence text) {
        return split(text, 0);
    }

    public String[] split(CharSequence text, int limit) {
        List<String> parts = new ArrayList<>();
        int from = 0;
        for (WebMatcher gap = matcher(text); parts.size() != limit - 1 && gap.find(); from = gap.end()) {
            if (gap.end() > 0) {
                parts.add(text.subSequence(from, gap.start()).toString());
            }
        }
        parts.add(text.subSequence(from, text.length()).toString());
        int count = parts.size();
        while (limit == 0 && from > 0 && count > 0 && parts.get(count - 1).isEmpty()) {
            count--;
        }
        return parts.subList(0, count).toArray(new String[0]);
    }
}
