package dev.groundline.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TextSegmentsTest {
    @Test
    void aLineMayEndAfterSpacesDashesAndIdeographs() {
        assertThat(TextSegments.words("\"It's a well-worn coin,\" (worth $1,000.50) at -3\u00a0°C. 狐が、来た。"))
                .containsExactly(
                        "\"It's ",
                        "a ",
                        "well-",
                        "worn ",
                        "coin,\" ",
                        "(worth ",
                        "$1,000.50) ",
                        "at ",
                        "-3\u00a0°",
                        "C. ",
                        "狐",
                        "が、",
                        "来",
                        "た。");
    }

    @Test
    void anAccentStaysWithItsLetter() {
        assertThat(TextSegments.letters("q\u0301\u200d😀z")).containsExactly("q\u0301\u200d", "😀", "z");
    }

    /** Release 0.1.0 broke lines where the JDK does. */
    @Test
    void breaksWhereTheJdkDoes() {
        List<String> slots = List.of(
                "||||\"|'|“|(|«\u00a0|¿|$|€|-",
                "a|Word|it's|l’été|q\u0301|so\u00adft|7|1,000.5|3rd|a/b|run()|狐|きっと|한글|कथा।|😀",
                "||||.|...|…|,|?!|%|\u00a0!|—|--",
                "||||\"|'|”|)|」",
                " | | |  |-|—|。|\u00a0");
        Random random = new Random(1);
        for (int run = 0; run < 5000; run++) {
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < 2 * slots.size() - 1; i++) {
                String[] options = slots.get(i % slots.size()).split("\\|", -1);
                text.append(options[random.nextInt(options.length)]);
            }

            assertThat(TextSegments.words(text.toString())).isEqualTo(byTheJdk(text.toString()));
        }
    }

    @Test
    void chineseAndJapaneseLinesNeverStartWithAMarkOrEndWithAnOpeningBracket() {
        assertThat(LineBreaks.wrap("彼は「ちょっと…」と言った。㐀𠮷、《書》！", 4, line -> line.codePointCount(0, line.length())))
                .containsExactly("彼は", "「ちょっ", "と…」と", "言った。", "㐀𠮷、", "《書》！");
    }

    @Test
    void frenchLinesKeepTheirApostrophesAndMarks() {
        assertThat(LineBreaks.wrap("qui n’avait", 8, String::length)).containsExactly("qui", "n’avait");
        assertThat(LineBreaks.wrap("au port ! Il « dit tout » ici", 7, String::length))
                .containsExactly("au", "port !", "Il", "« dit", "tout »", "ici");
    }

    private static List<String> byTheJdk(String text) {
        BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
        breaks.setText(text);
        List<String> pieces = new ArrayList<>();
        for (int start = 0, end = breaks.next(); end != BreakIterator.DONE; start = end, end = breaks.next()) {
            pieces.add(text.substring(start, end));
        }
        return pieces;
    }
}
