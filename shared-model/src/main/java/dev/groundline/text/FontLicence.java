package dev.groundline.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a font's {@code OS/2} and {@code name} tables ask of those who pass it on. */
final class FontLicence {
    private static final int NO_SUBSETTING = 0x0100;

    /** The copyright, the trademark, the licence and its address. A changed font may not keep a reserved name. */
    private static final Set<Integer> NOTICES = Set.of(0, 7, 13, 14);

    private final @Nullable FontTable rights;
    private final @Nullable FontTable names;

    /** One record of a {@code name} table, with its text in the record's own encoding. */
    record LegalNotice(int platform, int encoding, int language, int id, FontTable text) {}

    FontLicence(Map<String, FontTable> tables) {
        rights = tables.get("OS/2");
        names = tables.get("name");
    }

    boolean allowsSubsets() {
        return rights == null || rights.length() < 10 || (rights.uint16(8) & NO_SUBSETTING) == 0;
    }

    /** Those that the font holds whole. */
    List<LegalNotice> notices() {
        List<LegalNotice> notices = new ArrayList<>();
        for (int i = 0, at = 6; names != null && at + 12 <= names.length() && i < names.uint16(2); i++, at += 12) {
            int start = names.uint16(4) + names.uint16(at + 10);
            int length = names.uint16(at + 8);
            if (NOTICES.contains(names.uint16(at + 6)) && start + length <= names.length()) {
                notices.add(new LegalNotice(
                        names.uint16(at),
                        names.uint16(at + 2),
                        names.uint16(at + 4),
                        names.uint16(at + 6),
                        names.slice(start, length)));
            }
        }
        return notices;
    }
}
