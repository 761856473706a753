package dev.groundline.web.standin;

/**
 * A Java pattern as JavaScript spells it. A possessive quantifier becomes a greedy one, so the engine may use one only
 * to spare the JVM's stack, where giving back would never lead to a match.
 */
public record PatternSyntax(String source, String flags) {
    private static final String SPACES = " \\t-\\r";
    private static final String LINE_ENDS = "\\n\\r\\x85\\u2028\\u2029";

    /** Java's {@code $} also matches before a line's end that is the last thing in the text. */
    private static final String END = "(?=(?:\\r\\n|(?<!\\r)\\n|(?!\\n)[" + LINE_ENDS + "])?$)";

    /**
     * Translates a pattern.
     *
     * @throws IllegalArgumentException for an escape, a class or a flag that JavaScript lacks or reads otherwise
     */
    public static PatternSyntax of(String pattern) {
        boolean anyCase = pattern.startsWith("(?i)");
        boolean dotTakesAll = pattern.startsWith("(?s)");
        StringBuilder source = new StringBuilder();
        boolean inClass = false;
        boolean afterQuantifier = false;
        for (int i = anyCase || dotTakesAll ? "(?i)".length() : 0; i < pattern.length(); i++) {
            char letter = pattern.charAt(i);
            if (isUnsupported(pattern, i, inClass)) {
                throw new IllegalArgumentException("A browser cannot read " + pattern.substring(i) + " in " + pattern);
            } else if (letter == '\\') {
                source.append(escape(pattern.charAt(++i), inClass));
            } else if (inClass || letter == '[') {
                inClass = letter != ']';
                source.append(letter);
            } else {
                source.append(
                        switch (letter) {
                            case '.' -> dotTakesAll ? "[^]" : "[^" + LINE_ENDS + "]";
                            case '$' -> END;
                            case ']' -> "\\]";
                            case '+' -> afterQuantifier ? "" : "+";
                            default -> String.valueOf(letter);
                        });
            }
            afterQuantifier = !inClass && "*+?}".indexOf(letter) >= 0;
        }
        // With both flags, letters from outside ASCII would match those in it.
        return new PatternSyntax(source.toString(), anyCase ? "i" : "u");
    }

    private static boolean isUnsupported(String pattern, int at, boolean inClass) {
        if (pattern.charAt(at) == '\\') {
            char escaped = pattern.charAt(at + 1);
            return isAsciiLetter(escaped) && "dDwWstnrfux".indexOf(escaped) < 0;
        }
        return inClass
                ? pattern.startsWith("[", at) || pattern.startsWith("&&", at)
                : pattern.startsWith("(?", at) && ":=!<".indexOf(pattern.charAt(at + 2)) < 0;
    }

    private static String escape(char letter, boolean inClass) {
        if (letter == 's') {
            return inClass ? SPACES : "[" + SPACES + "]";
        }
        // JavaScript refuses a backslash before a sign that needs none.
        return isAsciiLetter(letter) || (letter >= '0' && letter <= '9')
                ? "\\" + letter
                : "\\u" + Integer.toHexString(0x10000 | letter).substring(1);
    }

    private static boolean isAsciiLetter(char letter) {
        return (letter | 32) >= 'a' && (letter | 32) <= 'z';
    }
}
