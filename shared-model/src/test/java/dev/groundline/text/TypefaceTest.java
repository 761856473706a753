package dev.groundline.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;
import static org.assertj.core.api.Assertions.within;

import dev.groundline.art.Bitmap;
import dev.groundline.scene.Rgba;
import java.io.IOException;
import java.io.InputStream;
import java.lang.Character.UnicodeScript;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TypefaceTest {
    private static final Typeface FONT = Typeface.builtIn();

    private static Bitmap set(String text, int maxWidth) {
        return FONT.render(text, 40, maxWidth, Rgba.WHITE);
    }

    private static byte[] fontFile() throws IOException {
        try (var file = Typeface.class.getResourceAsStream("/com/formdev/flatlaf/fonts/roboto/Roboto-Bold.ttf")) {
            return file.readAllBytes();
        }
    }

    @Test
    void aLetterIsSolidWithAClearHole() {
        Bitmap o = FONT.render("O", 100, 500, new Rgba(0xff204080));

        assertThat(o.alphaAt(o.width() / 2, o.height() / 2)).isZero();
        assertThat(o.pixels()).contains(0xff204080);
        assertThat(IntStream.range(0, o.height()).map(y -> o.alphaAt(o.width() - 1, y)))
                .containsOnly(0);
    }

    @Test
    void aSubsetSetsItsTextAsTheWholeFontDoes() throws IOException {
        int[] letters = IntStream.range(0, 0x2300)
                .filter(letter -> FONT.missingFrom(Character.toString(letter)).isEmpty())
                .toArray();
        Random random = new Random(1);
        for (int trial = 0; trial < 20; trial++) {
            int[] picked =
                    random.ints(100, 0, letters.length).map(i -> letters[i]).toArray();
            String text = "AVATAR e\u0301\t狐 To " + new String(picked, 0, picked.length);

            assertThat(Typeface.read(FONT.subset(text))
                            .render(text, 40, 900, Rgba.WHITE)
                            .pixels())
                    .isEqualTo(set(text, 900).pixels());
        }
        String many = new String(letters, 0, 400);
        assertThat(Typeface.read(FONT.subset(many))
                        .render(many, 40, 900, Rgba.WHITE)
                        .pixels())
                .isEqualTo(set(many, 900).pixels());
    }

    @Test
    void aSubsetKeepsTheLegalNoticesAndNoOtherLetters() throws IOException {
        byte[] subset = FONT.subset("fox");

        assertThat(Typeface.read(subset).missingFrom("foxes")).isEqualTo("es");
        assertThat(new String(subset, StandardCharsets.ISO_8859_1).replace("\0", ""))
                .contains("Copyright", "Apache License")
                .doesNotContain("Roboto Medium");
    }

    @Test
    void aFontThatForbidsSubsetsGivesNone() throws IOException {
        byte[] file;
        try (InputStream font = Typeface.class.getResourceAsStream(Typeface.BUILT_IN_FILE)) {
            file = font.readAllBytes();
        }
        int entry = new String(file, StandardCharsets.ISO_8859_1).indexOf("OS/2");
        file[ByteBuffer.wrap(file).getInt(entry + 8) + 8] |= 1;

        assertThat(Typeface.read(file).subset("fox")).isNull();
    }

    @Test
    void everyScriptThatIsReadFromTheRightOrShapedIsKnownAsComplex() {
        Set<UnicodeScript> shaped = EnumSet.of(
                UnicodeScript.DEVANAGARI,
                UnicodeScript.TAMIL,
                UnicodeScript.THAI,
                UnicodeScript.KHMER,
                UnicodeScript.MYANMAR,
                UnicodeScript.TIBETAN,
                UnicodeScript.JAVANESE);
        Set<UnicodeScript> plain = EnumSet.of(
                UnicodeScript.LATIN,
                UnicodeScript.GREEK,
                UnicodeScript.CYRILLIC,
                UnicodeScript.ARMENIAN,
                UnicodeScript.GEORGIAN,
                UnicodeScript.ETHIOPIC,
                UnicodeScript.HAN,
                UnicodeScript.HIRAGANA,
                UnicodeScript.KATAKANA);
        IntStream.range(0, 0x20000).filter(Character::isLetter).forEach(letter -> {
            byte direction = Character.getDirectionality(letter);
            boolean complex = direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                    || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC
                    || shaped.contains(UnicodeScript.of(letter));
            if ((complex || plain.contains(UnicodeScript.of(letter))) && ComplexScripts.include(letter) != complex) {
                fail("U+%X".formatted(letter));
            }
        });
        assertThat(ComplexScripts.lettersIn("\u1112\u1161\u11ab ฿5 שש")).isEqualTo("ש");
    }

    @Test
    void wrapsBetweenWordsAndCentresEachLine() {
        Bitmap one = set("HHHHHH H", 1000);
        Bitmap two = set("HHHHHH H", one.width() - 1);

        assertThat(two.height()).isEqualTo(2 * one.height());
        assertThat(two.pixels()).isEqualTo(set("HHHHHH\r\nH", 1000).pixels());
        int[] inked = IntStream.range(0, two.width())
                .filter(x -> two.alphaAt(x, two.height() * 3 / 4) > 0)
                .toArray();
        assertThat(inked[0] + inked[inked.length - 1]).isCloseTo(two.width(), within(4));
    }

    @Test
    void breaksAWordThatIsLongerThanALine() {
        assertThat(set("Llanfairpwllgwyngyllgogerychwyrndrobwll", 200).width()).isBetween(150, 200);
    }

    @Test
    void kernsPairs() {
        assertThat(set("ToToToTo", 1000).width())
                .isLessThan(set("ooooTTTT", 1000).width() - 4);
    }

    @Test
    void anAccentLooksTheSameHoweverItIsTyped() {
        assertThat(set("e\u0301", 100).pixels())
                .isEqualTo(set("é", 100).pixels())
                .isNotEqualTo(set("e", 100).pixels());
        assertThat(FONT.missingFrom("Žluťoučký\tkůň, Ελλάδα, Лиса…\n狐狐")).isEqualTo("狐");
    }

    @Test
    void emptyTextIsAClearBitmap() {
        assertThat(set("", 100).pixels()).containsOnly(0);
    }

    @Test
    void aFontWhoseLettersHaveNoWidthStillSetsText() throws IOException {
        byte[] file = fontFile();
        int entry = new String(file, StandardCharsets.ISO_8859_1).indexOf("hmtx");
        int start = ByteBuffer.wrap(file).getInt(entry + 8);
        Arrays.fill(file, start, start + ByteBuffer.wrap(file).getInt(entry + 12), (byte) 0);

        assertThat(Typeface.read(file)
                        .render("ToToToToToTo", 40, 300, Rgba.WHITE)
                        .width())
                .isEqualTo(set("", 300).width());
    }

    @Test
    void aDamagedFontIsRefusedOrStillSetsText() throws IOException {
        byte[] whole = fontFile();
        assertThatThrownBy(() -> Typeface.read(Arrays.copyOf(whole, 2000))).hasMessageContaining("TrueType");

        Random random = new Random(1);
        for (int run = 0; run < 20; run++) {
            byte[] damaged = whole.clone();
            random.ints(300, 400, whole.length).forEach(at -> damaged[at] = (byte) random.nextInt());
            try {
                assertThat(Typeface.read(damaged)
                                .render("AVATAR, Tower é", 20, 300, Rgba.WHITE)
                                .width())
                        .isPositive();
            } catch (IOException refused) {
                assertThat(refused).hasMessageContaining("TrueType");
            }
        }
    }
}
