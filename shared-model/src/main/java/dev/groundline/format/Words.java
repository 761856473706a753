package dev.groundline.format;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** The phrases that messages are made of, the same under every locale. */
public final class Words {
    private static final int LONGEST_QUOTE = 120;
    private static final int MOST_LISTED = 12;

    private Words() {}

    /** A user's text in double quotes, on one line, and cut short where it is very long. */
    public static String quote(Object text) {
        return "\"" + oneLine(shorten(text.toString())) + "\"";
    }

    /** With its first letter in upper case. */
    public static String capital(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** Spells out line breaks and control characters, so that a text can neither fake a line nor drive a terminal. */
    public static String oneLine(String text) {
        StringBuilder line = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n') {
                line.append("\\n");
            } else if (Character.isISOControl(c) || c == 0x2028 || c == 0x2029) {
                line.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                line.append(c);
            }
        }
        return line.toString();
    }

    /** A finite number as files have it: the fewest digits that read back the same, with no exponent. */
    public static String number(double value) {
        if (value == (long) value) {
            return Long.toString((long) value);
        }
        return new BigDecimal(NumberOutput.toString(value, true))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** A count with its thousands marked. A formatter would add much to the player for browsers. */
    public static String count(long count) {
        return Long.toString(count).replaceAll("(?<=\\d)(?=(?:\\d{3})+$)", ",");
    }

    /** Such as "1 file" or "3 files". */
    public static String count(long count, String noun) {
        return (count < 1000 ? Long.toString(count) : count(count)) + " " + noun + (count == 1 ? "" : "s");
    }

    /** An enum's constant as files have it. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Such as {@code "a", "b" or "c"}. */
    public static String oneOf(Collection<?> options) {
        List<String> quoted = options.stream().map(Words::quote).toList();
        int last = quoted.size() - 1;
        return last < 1
                ? String.join("", quoted)
                : String.join(", ", quoted.subList(0, last)) + " or " + quoted.get(last);
    }

    /** Such as {@code "a", "b", "c"}. A long list is cut short. */
    public static String some(Collection<?> names) {
        String listed = names.stream().limit(MOST_LISTED).map(Words::quote).collect(Collectors.joining(", "));
        return names.size() > MOST_LISTED ? listed + " and others" : listed;
    }

    /** The known word that takes the fewest slips to mistype as {@code typed}; the first, on a tie. */
    public static Optional<String> nearest(String typed, Collection<String> known) {
        String lower = shorten(typed).toLowerCase(Locale.ROOT);
        return known.stream()
                .min(Comparator.comparingInt(word -> slips(lower, shorten(word).toLowerCase(Locale.ROOT))));
    }

    /** Why a file could not be read or written, as a clause with no path in it and no full stop after it. */
    public static String cause(IOException failure) {
        if (failure instanceof FileSystemException fault && fault.getReason() != null) {
            return clause(fault.getReason());
        } else if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        } else if (failure instanceof AccessDeniedException) {
            return "permission is denied";
        } else if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
            return "a file is in the way";
        }
        return clause(Objects.requireNonNullElse(failure.getMessage(), "the system gave no reason"));
    }

    static String shorten(String text) {
        boolean fits = text.length() <= LONGEST_QUOTE || text.codePointCount(0, text.length()) <= LONGEST_QUOTE;
        return fits ? text : text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "...";
    }

    private static String clause(String message) {
        String text = message.replaceFirst("\\.?\\s*$", "");
        boolean sentence = text.length() > 1 && Character.isLowerCase(text.charAt(1));
        return sentence ? Character.toLowerCase(text.charAt(0)) + text.substring(1) : text;
    }

    /** Edit distance in which a swap of neighbours is one slip, and a wrong letter is two: one lost and one added. */
    private static int slips(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                } else if (a.charAt(i - 1) == b.charAt(j - 1)) {
                    cost[i][j] = cost[i - 1][j - 1];
                } else {
                    cost[i][j] = 1 + Math.min(cost[i - 1][j], cost[i][j - 1]);
                    if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                        cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                    }
                }
            }
        }
        return cost[a.length()][b.length()];
    }

    /** Such as: The scene has no level "attic". It has "main". */
    public static String lacks(String owner, String kind, String name, List<String> known) {
        return owner + " has no " + kind + " " + quote(name) + ". It has " + (known.isEmpty() ? "none" : some(known))
                + ".";
    }
}
