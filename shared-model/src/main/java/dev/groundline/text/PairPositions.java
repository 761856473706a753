package dev.groundline.text;

import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** The pair adjustments of the {@code kern} feature in an OpenType {@code GPOS} table. */
final class PairPositions implements Kerning {
    private static final int KERN_TAG = 0x6b65726e;
    private static final int PAIR_LOOKUP = 2;
    private static final int EXTENSION_LOOKUP = 9;
    private static final int X_ADVANCE = 4;

    private final FontTable table;

    /** Where each of the feature's lookups starts. */
    private final Set<Integer> lookups = new TreeSet<>();

    PairPositions(FontTable table) {
        this.table = table;
        int features = word(6);
        int lookupList = word(8);
        for (int i = 0; i < word(features); i++) {
            int record = features + 2 + 6 * i;
            // Each script has a kern feature of its own, and they share their lookups.
            if (table.int32(record) == KERN_TAG) {
                int feature = features + word(record + 4);
                for (int j = 0; j < word(feature + 2); j++) {
                    lookups.add(lookupList + word(lookupList + 2 + 2 * word(feature + 4 + 2 * j)));
                }
            }
        }
    }

    @Override
    public int between(int left, int right) {
        try {
            return lookups.stream()
                    .mapToInt(lookup -> inLookup(lookup, left, right))
                    .sum();
        } catch (IndexOutOfBoundsException damaged) {
            return 0;
        }
    }

    @Override
    public boolean mayLead(int glyph) {
        try {
            return lookups.stream()
                    .flatMapToInt(this::subtablesOf)
                    .anyMatch(subtable -> coverageIndex(subtable + word(subtable + 2), glyph) >= 0);
        } catch (IndexOutOfBoundsException damaged) {
            return true;
        }
    }

    /** The first subtable that knows the pair decides. */
    private int inLookup(int lookup, int left, int right) {
        for (int subtable : subtablesOf(lookup).toArray()) {
            int values = valuesOf(subtable, left, right);
            if (values >= 0) {
                int fields = word(subtable + 4);
                int before = Integer.bitCount(fields & (X_ADVANCE - 1));
                return (fields & X_ADVANCE) == 0 ? 0 : table.int16(values + 2 * before);
            }
        }
        return 0;
    }

    /** Where each of a lookup's subtables of pairs starts. */
    private IntStream subtablesOf(int lookup) {
        boolean extended = word(lookup) == EXTENSION_LOOKUP;
        return IntStream.range(0, word(lookup + 4))
                .map(i -> lookup + word(lookup + 6 + 2 * i))
                .filter(start -> word(extended ? start + 2 : lookup) == PAIR_LOOKUP)
                .map(start -> extended ? start + table.int32(start + 4) : start);
    }

    /** Where a subtable keeps the values of a pair, or -1. It lists either single glyphs or classes of them. */
    private int valuesOf(int subtable, int left, int right) {
        int covered = coverageIndex(subtable + word(subtable + 2), left);
        if (covered < 0) {
            return -1;
        }
        int size = 2 * (Integer.bitCount(word(subtable + 4)) + Integer.bitCount(word(subtable + 6)));
        if (word(subtable) == 1) {
            int pair = find(subtable + word(subtable + 10 + 2 * covered), 2 + size, 0, right);
            return pair < 0 ? -1 : pair + 2;
        }
        int leftClass = classOf(subtable + word(subtable + 8), left);
        int rightClass = classOf(subtable + word(subtable + 10), right);
        return subtable + 16 + (leftClass * word(subtable + 14) + rightClass) * size;
    }

    private int coverageIndex(int coverage, int glyph) {
        if (word(coverage) == 1) {
            int entry = find(coverage + 2, 2, 0, glyph);
            return entry < 0 ? -1 : (entry - coverage - 4) / 2;
        }
        int range = find(coverage + 2, 6, 2, glyph);
        return range < 0 ? -1 : word(range + 4) + glyph - word(range);
    }

    private int classOf(int classes, int glyph) {
        if (word(classes) == 1) {
            int index = glyph - word(classes + 2);
            return index >= 0 && index < word(classes + 4) ? word(classes + 6 + 2 * index) : 0;
        }
        int range = find(classes + 2, 6, 2, glyph);
        return range < 0 ? 0 : word(range + 4);
    }

    /**
     * In a counted list of records that each start with their first glyph, where the one that holds a glyph starts, or
     * -1.
     *
     * @param lastAt how far into a record its last glyph is
     */
    private int find(int list, int recordSize, int lastAt, int glyph) {
        for (int i = 0, record = list + 2; i < word(list) && word(record) <= glyph; i++, record += recordSize) {
            if (glyph <= word(record + lastAt)) {
                return record;
            }
        }
        return -1;
    }

    private int word(int at) {
        return table.uint16(at);
    }
}
