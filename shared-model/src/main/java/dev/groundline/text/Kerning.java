package dev.groundline.text;

import java.util.Map;

/** How much further apart a font sets a pair of glyphs, in font units. */
@FunctionalInterface
interface Kerning {
    int between(int left, int right);

    /** False where a glyph is known to start no pair, as most ideographs are. */
    default boolean mayLead(int glyph) {
        return true;
    }

    /** Older fonts have a {@code kern} table, and newer ones only {@code GPOS}. */
    static Kerning of(Map<String, FontTable> tables) {
        FontTable kern = tables.get("kern");
        int subtables = kern == null || kern.uint16(0) != 0 ? 0 : kern.uint16(2);
        for (int i = 0, at = 4; kern != null && i < subtables; i++, at += kern.uint16(at + 2)) {
            // A list of pairs that are spaced along the line, and are neither minimums nor shifts across it.
            if ((kern.uint16(at + 4) & 0xff07) == 1) {
                return listed(kern.from(at));
            }
        }
        FontTable positions = tables.get("GPOS");
        return positions == null ? (left, right) -> 0 : new PairPositions(positions);
    }

    private static Kerning listed(FontTable pairs) {
        int count = Math.min(pairs.uint16(6), (pairs.length() - 14) / 6);
        return (left, right) -> {
            int pair = left << 16 | right;
            int found = FontTable.search(
                    count, i -> Integer.toUnsignedLong(pairs.int32(14 + 6 * i)), Integer.toUnsignedLong(pair));
            return found < count && pairs.int32(14 + 6 * found) == pair ? pairs.int16(18 + 6 * found) : 0;
        };
    }
}
