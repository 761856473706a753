package dev.groundline.text;

import java.io.IOException;
import org.apache.fontbox.ttf.KerningSubtable;
import org.apache.fontbox.ttf.KerningTable;
import org.apache.fontbox.ttf.TTFTable;
import org.apache.fontbox.ttf.TrueTypeFont;

/** How much further apart a font sets a pair of glyphs, in font units. */
@FunctionalInterface
interface Kerning {
    int between(int left, int right);

    /** Older fonts have a {@code kern} table, and newer ones only {@code GPOS}. */
    static Kerning of(TrueTypeFont font) throws IOException {
        KerningTable table = font.getKerning();
        KerningSubtable pairs = table == null ? null : table.getHorizontalKerningSubtable();
        if (pairs != null) {
            return pairs::getKerning;
        }
        TTFTable positions = font.getTableMap().get("GPOS");
        return positions == null ? (left, right) -> 0 : new PairPositions(font.getTableBytes(positions));
    }
}
