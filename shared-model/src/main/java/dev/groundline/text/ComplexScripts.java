package dev.groundline.text;

/** The scripts that come out wrong when set glyph by glyph from the left: their letters join, stack or are reordered. */
public final class ComplexScripts {
    /** The first and the last code point of each range, in rising order. */
    private static final int[][] RANGES = {
        {0x0590, 0x109f}, // Hebrew, Arabic, the scripts of India, Thai, Lao, Tibetan and Myanmar
        {0x1100, 0x11ff}, // Parts of Hangul syllables that have no character of their own
        {0x1700, 0x18af}, // The scripts of the Philippines, Khmer and Mongolian
        {0x1900, 0x1aaf}, // Limbu to Tai Tham
        {0x1b00, 0x1c4f}, // Balinese to Lepcha
        {0xa800, 0xaaff}, // Syloti Nagri to Meetei Mayek
        {0xabc0, 0xabff}, // Meetei Mayek
        {0xfb1d, 0xfdff}, // Presentation forms of Hebrew and Arabic
        {0xfe70, 0xfefe},
        {0x10800, 0x11fff}, // Historic right-to-left and Brahmic scripts
        {0x1e800, 0x1efff} // Mende Kikakui, Adlam and Arabic numbers
    };

    /** It lies among the Thai letters, but stands by itself. */
    private static final int BAHT_SIGN = 0x0e3f;

    private ComplexScripts() {}

    /** The distinct characters of a text that belong to such a script. */
    public static String lettersIn(String text) {
        StringBuilder letters = new StringBuilder();
        Typeface.composed(text)
                .codePoints()
                .filter(ComplexScripts::include)
                .distinct()
                .forEach(letters::appendCodePoint);
        return letters.toString();
    }

    static boolean include(int character) {
        for (int[] range : RANGES) {
            if (character <= range[1]) {
                return character >= range[0] && character != BAHT_SIGN;
            }
        }
        return false;
    }
}
