package dev.groundline.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits a paragraph where a line may end. Browsers have no {@code BreakIterator}, and each JDK's may differ, so the
 * rules are here. Each letter is given a role, and a pattern over the roles finds the words.
 */
final class TextSegments {
    private static final String NO_BREAK = "\u00a0\u0f0c\u2007\u2011\u202f\ufeff";

    /** No line starts with one of these, nor with a closing bracket or quote. */
    private static final String TRAILING =
            "!%:;?¢°٪‰‱′″‴℃℅℉、。々！％，．：；？ぁぃぅぇぉっゃゅょゎ゛゜ゝゞァィゥェォッャュョヮヵヶーヽヾゕゖ・〜‥‼⁇⁈⁉｡､･ｧｨｩｪｫｬｭｮｯｰﾞﾟ";

    /** A number with its sign and separators, one ideograph, or letters. */
    private static final String CORE = "(?:[(<\"'-]*+0++(?:\\.0++)++|[(<\"']*+-[(<\"-]*+0++|[(<\"']*+(?:K|[a0]*+))";

    private static final String WORD = CORE + "(?:-++|[)>.\"]*+)";

    /** Words that a no-break space or an apostrophe joins, with the spaces and any empty brackets after them. */
    private static final Pattern SEGMENT =
            Pattern.compile(WORD + "(?:(?: *+_++ ?|')" + WORD + ")*+ *+(?:\\(\\)[)>.\"]*+)?\n?");

    private TextSegments() {}

    /** The pieces between which a line may end, each with the spaces that follow it. */
    static List<String> words(String paragraph) {
        List<String> letters = letters(paragraph);
        StringBuilder roles = new StringBuilder(letters.size());
        letters.forEach(letter -> roles.append(roleOf(letter.codePointAt(0))));
        List<String> words = new ArrayList<>();
        Matcher segment = SEGMENT.matcher(roles);
        for (int start = 0, end; start < letters.size(); start = end) {
            end = Math.max(start + 1, segment.find(start) ? segment.end() : 0);
            words.add(String.join("", letters.subList(start, end)));
        }
        return words;
    }

    /** Each character, with the accents and the invisible characters that follow it. */
    static List<String> letters(String text) {
        List<String> letters = new ArrayList<>();
        for (int start = 0, end; start < text.length(); start = end) {
            end = start;
            do {
                end += Character.charCount(text.codePointAt(end));
            } while (end < text.length() && isAttached(text.codePointAt(end)));
            letters.add(text.substring(start, end));
        }
        return letters;
    }

    private static boolean isAttached(int character) {
        return switch (Character.getType(character)) {
            case Character.NON_SPACING_MARK, Character.ENCLOSING_MARK, Character.FORMAT -> roleOf(character) == 'a';
            default -> false;
        };
    }

    /** A sample of the role: {@code <} leads a word, {@code >} trails one, {@code _} joins two and {@code K} is one. */
    private static char roleOf(int character) {
        if (NO_BREAK.indexOf(character) >= 0) {
            return '_';
        } else if (TRAILING.indexOf(character) >= 0) {
            return '>';
        }
        return switch (character) {
            case '"', '(', ')' -> (char) character;
            case '\'', '$' -> '\'';
            case '.', ',' -> '.';
            case '\u00ad' -> '-';

            case '\f', '\u2028', '\u2029' -> '\n';
            case '।', '॥' -> '|';
            default -> isIdeographic(character) ? 'K' : roleOfCategory(Character.getType(character));
        };
    }

    private static char roleOfCategory(int category) {
        return switch (category) {
            case Character.SPACE_SEPARATOR, Character.CONTROL -> ' ';
            case Character.DASH_PUNCTUATION -> '-';
            case Character.START_PUNCTUATION, Character.INITIAL_QUOTE_PUNCTUATION, Character.CURRENCY_SYMBOL -> '<';
            case Character.END_PUNCTUATION, Character.FINAL_QUOTE_PUNCTUATION -> '>';
            case Character.DECIMAL_DIGIT_NUMBER, Character.OTHER_NUMBER -> '0';
            default -> 'a';
        };
    }

    /** Kana, Han and Hangul, which are written with no spaces. */
    private static boolean isIdeographic(int character) {
        return (character >= 0x3041 && character <= 0x3096)
                || (character >= 0x30a1 && character <= 0x30fa)
                || (character >= 0x3400 && character <= 0x9fff)
                || (character >= 0x20000 && character <= 0x3ffff)
                || (character >= 0xff66 && character <= 0xff9d)
                || (character >= 0xac00 && character <= 0xd7a3)
                || (character >= 0xf900 && character <= 0xfa6a);
    }
}
