package dev.groundline.text;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/** Writes some of a font's glyphs as the TrueType tables that {@link Typeface} reads, and no others. */
final class FontSubset {
    /** A {@code kern} table counts its pairs in 16 bits. */
    private static final int MOST_PAIRS = 0xffff;

    private final Map<String, ByteArrayOutputStream> tables = new TreeMap<>();

    /**
     * @param letters in rising order
     * @param kept the font's box, then the glyph of each letter
     * @param heights the units to the em, the ascender, the descender and the line gap
     */
    FontSubset(int[] letters, int[] kept, GlyphTable glyphs, int... heights) {
        put("head", new int[9]);
        put("head", heights[0]);
        put("head", new int[15]);
        put("head", 1, 0);
        put("hhea", 1, 0, heights[1], heights[2], heights[3]);
        put("hhea", new int[12]);
        put("hhea", kept.length);

        // One map, of format 12, with a group for each letter.
        int mapBytes = 16 + 12 * letters.length;
        put("cmap", 0, 1, 3, 10, 0, 12, 12, 0, mapBytes >> 16, mapBytes, 0, 0, 0, letters.length);
        for (int i = 0; i < letters.length; i++) {
            put("cmap", letters[i] >> 16, letters[i], letters[i] >> 16, letters[i], 0, i + 1);
        }
        put("loca", 0, 0);
        for (int glyph : kept) {
            put("hmtx", glyphs.advance(glyph), 0);
            putOutline(glyphs.points(glyph));
            put("loca", table("glyf").size() >> 16, table("glyf").size());
        }
    }

    /** False where the kept glyphs have more pairs than a table holds. */
    boolean putKerning(int[] kept, Kerning kerning) {
        ByteArrayOutputStream pairs = new ByteArrayOutputStream();
        for (int left = 0; left < kept.length; left++) {
            int rights = kerning.mayLead(kept[left]) ? kept.length : 0;
            for (int right = 0; right < rights; right++) {
                int units = kerning.between(kept[left], kept[right]);
                if (units != 0) {
                    put(pairs, left, right, units);
                }
            }
        }
        put("kern", 0, 1, 0, 14 + pairs.size(), 1, pairs.size() / 6, 0, 0, 0);
        table("kern").writeBytes(pairs.toByteArray());
        return pairs.size() / 6 <= MOST_PAIRS;
    }

    void putNotices(List<FontLicence.LegalNotice> notices) {
        put("name", 0, notices.size(), 6 + 12 * notices.size());
        int offset = 0;
        for (FontLicence.LegalNotice notice : notices) {
            put(
                    "name",
                    notice.platform(),
                    notice.encoding(),
                    notice.language(),
                    notice.id(),
                    notice.text().length(),
                    offset);
            offset += notice.text().length();
        }
        notices.forEach(notice -> notice.text().writeTo(table("name")));
    }

    byte[] bytes() {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        put(file, 1, 0, tables.size(), 0, 0, 0);
        int start = 12 + 16 * tables.size();
        for (Map.Entry<String, ByteArrayOutputStream> table : tables.entrySet()) {
            int length = table.getValue().size();
            file.writeBytes(table.getKey().getBytes(StandardCharsets.US_ASCII));
            put(file, 0, 0, start >> 16, start, length >> 16, length);
            start += length;
        }
        tables.values().forEach(table -> file.writeBytes(table.toByteArray()));
        return file.toByteArray();
    }

    /** A simple glyph with no hints, in which every step takes two bytes. */
    private void putOutline(List<GlyphTable.ContourPoint> points) {
        put(
                "glyf",
                (int) points.stream()
                        .filter(GlyphTable.ContourPoint::endsContour)
                        .count(),
                0,
                0,
                0,
                0);
        for (int i = 0; i < points.size(); i++) {
            if (points.get(i).endsContour()) {
                put("glyf", i);
            }
        }
        put("glyf", 0);
        points.forEach(point -> table("glyf").write(point.onCurve() ? 1 : 0));
        putSteps(points, GlyphTable.ContourPoint::x);
        putSteps(points, GlyphTable.ContourPoint::y);
    }

    private void putSteps(List<GlyphTable.ContourPoint> points, ToIntFunction<GlyphTable.ContourPoint> axis) {
        int last = 0;
        for (GlyphTable.ContourPoint point : points) {
            put("glyf", axis.applyAsInt(point) - last);
            last = axis.applyAsInt(point);
        }
    }

    private ByteArrayOutputStream table(String tag) {
        return tables.computeIfAbsent(tag, absent -> new ByteArrayOutputStream());
    }

    private void put(String tag, int... words) {
        put(table(tag), words);
    }

    /** The low 16 bits of each, big-endian. */
    private static void put(ByteArrayOutputStream out, int... words) {
        for (int word : words) {
            out.write(word >> 8);
            out.write(word);
        }
    }
}
