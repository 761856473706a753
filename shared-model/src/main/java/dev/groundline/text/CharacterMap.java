package dev.groundline.text;

import java.util.List;

/** A font's {@code cmap} table: the glyph of each character. */
final class CharacterMap {
    /** Platform and encoding, the best first: all of Unicode, its first plane, then a symbol font's own codes. */
    private static final List<Integer> ENCODINGS = List.of(0x0_0004, 0x3_000a, 0x0_0003, 0x3_0001, 0x3_0000);

    private final FontTable map;

    CharacterMap(FontTable cmap) {
        map = bestOf(cmap);
    }

    /** Zero, the font's box, where it has none. */
    int glyphOf(int character) {
        try {
            return switch (map.uint16(0)) {
                case 0 -> character < 256 ? map.uint8(6 + character) : 0;
                case 4 -> inSegments(character);
                case 6 -> inRun(character - map.uint16(6));
                case 12 -> inGroups(character) & 0xffff;
                default -> 0;
            };
        } catch (IndexOutOfBoundsException damaged) {
            return 0;
        }
    }

    private static FontTable bestOf(FontTable cmap) {
        for (int encoding : ENCODINGS) {
            for (int i = 0; i < cmap.uint16(2); i++) {
                if (cmap.int32(4 + 8 * i) == encoding) {
                    return cmap.from(cmap.int32(8 + 8 * i));
                }
            }
        }
        throw new IllegalArgumentException("No map from Unicode");
    }

    /** Four arrays follow one another: each segment's last and first character, its shift, and where its glyphs are. */
    private int inSegments(int character) {
        int arrayBytes = map.uint16(6);
        int segment = 2 * FontTable.search(arrayBytes / 2, i -> map.uint16(14 + 2 * i), character);
        int index = segment < arrayBytes ? character - map.uint16(16 + arrayBytes + segment) : -1;
        if (index < 0) {
            return 0;
        }
        int shift = map.uint16(16 + 2 * arrayBytes + segment);
        int pointer = 16 + 3 * arrayBytes + segment;
        if (map.uint16(pointer) == 0) {
            return (character + shift) & 0xffff;
        }
        int listed = map.uint16(pointer + map.uint16(pointer) + 2 * index);
        return listed == 0 ? 0 : (listed + shift) & 0xffff;
    }

    private int inRun(int index) {
        return index >= 0 && index < map.uint16(8) ? map.uint16(10 + 2 * index) : 0;
    }

    /** Each group is its first character, its last, and its first glyph. */
    private int inGroups(int character) {
        int count = map.int32(12);
        int group = FontTable.search(count, i -> map.int32(20 + 12 * i), character);
        int index = group < count ? character - map.int32(16 + 12 * group) : -1;
        return index < 0 ? 0 : map.int32(24 + 12 * group) + index;
    }
}
