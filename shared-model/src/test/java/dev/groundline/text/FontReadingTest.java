package dev.groundline.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.text.GlyphTable.ContourPoint;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.GlyphDescription;
import org.apache.fontbox.ttf.KerningSubtable;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Apache FontBox is the reference: it read the fonts of release 0.1.0. */
class FontReadingTest {
    /** Roboto, and DejaVu where it is installed, which has a {@code kern} table and letters past the first plane. */
    static Stream<Named<byte[]>> fonts() throws IOException {
        List<Named<byte[]>> fonts = new ArrayList<>();
        for (String face : List.of("Roboto-Medium.ttf", "Roboto-Italic.ttf")) {
            try (InputStream file = Typeface.class.getResourceAsStream("/com/formdev/flatlaf/fonts/roboto/" + face)) {
                fonts.add(Named.of(face, file.readAllBytes()));
            }
        }
        Path installed = Path.of("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf");
        if (Files.exists(installed)) {
            fonts.add(Named.of(installed.toString(), Files.readAllBytes(installed)));
        }
        return fonts.stream();
    }

    @ParameterizedTest
    @MethodSource("fonts")
    void everyCharacterGlyphAndPairIsReadAsFontBoxReadsIt(byte[] file) throws IOException {
        TrueTypeFont reference = new TTFParser().parse(new RandomAccessReadBuffer(file));
        Map<String, FontTable> tables = FontTable.directory(file);

        CharacterMap characters = new CharacterMap(tables.get("cmap"));
        CmapLookup lookup = reference.getUnicodeCmapLookup();
        assertThat(IntStream.range(0, 0x20000).filter(code -> characters.glyphOf(code) != lookup.getGlyphId(code)))
                .isEmpty();

        GlyphTable glyphs = new GlyphTable(tables);
        for (int glyph = 0; glyph < reference.getNumberOfGlyphs(); glyph++) {
            assertThat(glyphs.advance(glyph)).isEqualTo(reference.getAdvanceWidth(glyph));
            assertThat(glyphs.points(glyph))
                    .as("glyph %d", glyph)
                    .isEqualTo(pointsOf(reference.getGlyph().getGlyph(glyph).getDescription()));
        }

        if (reference.getKerning() != null) {
            KerningSubtable pairs = reference.getKerning().getHorizontalKerningSubtable();
            Kerning kerning = Kerning.of(tables);
            assertThat(IntStream.range(0, 400 * 400)
                            .filter(i -> kerning.between(i / 400, i % 400) != pairs.getKerning(i / 400, i % 400)))
                    .isEmpty();
        }
    }

    private static List<ContourPoint> pointsOf(GlyphDescription glyph) {
        List<ContourPoint> points = new ArrayList<>();
        for (int contour = 0; contour < glyph.getContourCount(); contour++) {
            for (int i = points.size(), last = glyph.getEndPtOfContours(contour); i <= last; i++) {
                points.add(new ContourPoint(
                        glyph.getXCoordinate(i), glyph.getYCoordinate(i), (glyph.getFlags(i) & 1) != 0, i == last));
            }
        }
        return points;
    }
}
