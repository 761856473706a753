package dev.groundline.cli;

import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Splits the line that {@code groundline.cmd} was given, by the rules of Windows. The line comes by the environment,
 * because {@code java.exe} turns each letter that the ANSI code page lacks into a question mark.
 */
final class WindowsCommandLine {
    /** A quote after an odd number of backslashes is a plain character. Any other opens or closes a quoted part. */
    private static final Pattern WORD = Pattern.compile("(?:\\\\[\\\\\"]|[^ \\t\"]|\"(?:\\\\[\\\\\"]|[^\"])*+\"?)++");

    private static final Pattern QUOTE = Pattern.compile("(\\\\*)\"");

    private WindowsCommandLine() {}

    static String[] arguments(String line) {
        return WORD.matcher(line)
                .results()
                .map(MatchResult::group)
                .flatMap(word -> expand(QUOTE.matcher(word).replaceAll(WindowsCommandLine::unquote)))
                .toArray(String[]::new);
    }

    private static String unquote(MatchResult quote) {
        int backslashes = quote.group(1).length();
        return Matcher.quoteReplacement("\\".repeat(backslashes / 2) + "\"".repeat(backslashes % 2));
    }

    /** Windows leaves wildcards to the program. They count in a path's last name, and stay if they match nothing. */
    private static Stream<String> expand(String word) {
        int nameStart = Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1;
        String folder = word.substring(0, nameStart);
        String name = word.substring(nameStart);
        String[] names = name.contains("*") || name.contains("?") ? new File(folder + ".").list() : null;
        if (names == null) {
            return Stream.of(word);
        }
        String pattern = "(?iu)" + Pattern.quote(name).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q");
        List<String> matches = Arrays.stream(names)
                .filter(own -> own.matches(pattern))
                .sorted()
                .toList();
        return matches.isEmpty() ? Stream.of(word) : matches.stream().map(own -> folder + own);
    }
}
