package dev.groundline.text;

import dev.groundline.art.Bitmap;
import dev.groundline.scene.Rgba;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A TrueType font that sets text from left to right, kerned and unhinted. Letters of {@link ComplexScripts} show as
 * boxes, never as misspelt words. It may be used from any thread.
 */
public final class Typeface {
    /** The resource that holds the built-in font. */
    public static final String BUILT_IN_FILE = "/com/formdev/flatlaf/fonts/roboto/Roboto-Medium.ttf";

    /** Lines past this height, in pixels, are left out. */
    private static final int MAX_HEIGHT = 4096;

    private static @Nullable Typeface builtIn;

    private final CharacterMap characters;
    private final GlyphTable glyphs;
    private final Kerning kerning;
    private final FontLicence licence;
    private final int unitsPerEm;
    private final int ascender;
    private final int descender;
    private final int lineGap;

    private Typeface(Map<String, FontTable> tables) throws IOException {
        characters = new CharacterMap(Objects.requireNonNull(tables.get("cmap")));
        glyphs = new GlyphTable(tables);
        kerning = Kerning.of(tables);
        licence = new FontLicence(tables);
        unitsPerEm = Objects.requireNonNull(tables.get("head")).uint16(18);
        FontTable header = Objects.requireNonNull(tables.get("hhea"));
        ascender = header.int16(4);
        descender = header.int16(6);
        lineGap = header.int16(8);
        if (unitsPerEm == 0 || ascender <= descender) {
            throw new IOException("its letters have no height");
        }
    }

    /** Roboto Medium, which covers Latin with its accents, Greek and Cyrillic. */
    public static synchronized Typeface builtIn() {
        if (builtIn == null) {
            try (InputStream file = Objects.requireNonNull(Typeface.class.getResourceAsStream(BUILT_IN_FILE))) {
                builtIn = read(file.readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return builtIn;
    }

    /**
     * Reads a {@code .ttf} file.
     *
     * @throws IOException with a message for the user, where it is not a whole TrueType font
     */
    public static Typeface read(byte[] ttf) throws IOException {
        try {
            return new Typeface(FontTable.directory(ttf));
        } catch (IOException | RuntimeException e) {
            throw new IOException("it is damaged, or is not a TrueType (.ttf) font", e);
        }
    }

    /** The distinct characters of the text that this font lacks, and shows as boxes. */
    public String missingFrom(String text) {
        StringBuilder missing = new StringBuilder();
        composed(text)
                .codePoints()
                .distinct()
                .filter(letter -> isPrinted(letter) && !Character.isWhitespace(letter))
                .filter(letter -> glyphOf(letter) == 0)
                .forEach(missing::appendCodePoint);
        return missing.toString();
    }

    /**
     * A small file that {@link #read} takes, that sets a text just as this font does, and that keeps its legal notices.
     *
     * @return null where the font forbids subsets, or the text has too many kerned pairs for one
     */
    public byte @Nullable [] subset(String text) {
        int[] letters = composed(text)
                .codePoints()
                .filter(letter -> glyphOf(letter) != 0)
                .distinct()
                .sorted()
                .toArray();
        int[] kept = IntStream.concat(IntStream.of(0), IntStream.of(letters).map(this::glyphOf))
                .toArray();
        if (!licence.allowsSubsets()) {
            return null;
        }
        FontSubset subset = new FontSubset(letters, kept, glyphs, unitsPerEm, ascender, descender, lineGap);
        subset.putNotices(licence.notices());
        return subset.putKerning(kept, kerning) ? subset.bytes() : null;
    }

    /**
     * Sets text in centred lines, on a clear bitmap that is as wide as the longest of them.
     *
     * @param pixelSize the height of the font's em square
     * @param maxWidth the widest that the bitmap may be, unless a single letter is wider
     */
    public Bitmap render(String text, int pixelSize, int maxWidth, Rgba color) {
        double scale = (double) pixelSize / unitsPerEm;
        // Some letters lean out past their advance.
        int margin = 1 + pixelSize / 12;
        int ascent = (int) Math.ceil(ascender * scale);
        int lineHeight = ascent + (int) Math.ceil((Math.max(0, lineGap) - descender) * scale);

        List<int[]> lines =
                LineBreaks.wrap(composed(text), maxWidth - 2 * margin, line -> units(shape(line)) * scale).stream()
                        .limit(Math.max(1, MAX_HEIGHT / Math.max(1, lineHeight)))
                        .map(this::shape)
                        .toList();
        // Kerning can outweigh a damaged font's advances.
        int longest = lines.stream().mapToInt(this::units).reduce(0, Math::max);
        int width = (int) Math.ceil(longest * scale) + 2 * margin;

        GlyphRasterizer outline = new GlyphRasterizer(width, Math.max(1, lineHeight * lines.size()));
        for (int row = 0; row < lines.size(); row++) {
            int[] line = lines.get(row);
            double x = Math.floor((width - units(line) * scale) / 2);
            for (int i = 0; i < line.length; i++) {
                outline.add(glyphs.points(line[i]), x, ascent + row * lineHeight, scale);
                x += advance(line, i) * scale;
            }
        }
        return outline.fill(color);
    }

    private int glyphOf(int letter) {
        return ComplexScripts.include(letter) ? 0 : characters.glyphOf(letter);
    }

    private int[] shape(String line) {
        return line.codePoints().filter(Typeface::isPrinted).map(this::glyphOf).toArray();
    }

    private int units(int[] line) {
        return IntStream.range(0, line.length).map(i -> advance(line, i)).sum();
    }

    private int advance(int[] line, int i) {
        return glyphs.advance(line[i]) + (i + 1 < line.length ? kerning.between(line[i], line[i + 1]) : 0);
    }

    private static boolean isPrinted(int letter) {
        return !Character.isISOControl(letter) && Character.getType(letter) != Character.FORMAT;
    }

    /** A letter and its accent may be typed as two characters; fonts have one glyph for the pair. */
    static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC).replace('\t', ' ');
    }
}
