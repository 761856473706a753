package dev.groundline.revision;

import static dev.groundline.revision.Merges.assertConflicts;
import static dev.groundline.revision.Merges.assertMerges;
import static dev.groundline.revision.Merges.merge;
import static dev.groundline.revision.Merges.planes;
import static dev.groundline.revision.Merges.script;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ListMergeTest {
    private static final String SQUARE = "[0, 0], [90, 0], [90, 90], [0, 90]";

    @Test
    void aKeyFollowsItsLineThroughRewordingAndNewNeighbours() {
        assertMerges(
                actions("{'say': 'Good morning.'}, {'say': 'Where is the mill?'}"),
                actions("{'say': 'Good morning.'}, {'say': 'Where is the mill?', 'when': ['lost']}"),
                actions("{'say': 'Where is the old mill?'}, {'wait': 1}"),
                actions("{'say': 'Where is the old mill?', 'when': ['lost']}, {'wait': 1}"));
    }

    @Test
    void aKeyNeverLandsOnAnotherLine() {
        String base = actions("{'say': 'Good morning.'}, {'say': 'Where is the mill?'}");
        String guarded = base.replace("morning.'", "morning.', 'when': ['!met']");

        assertConflicts(
                base, guarded, actions("{'say': 'Where is the mill??'}, {'say': 'Bye.'}"), "hotspot 'h': do[0]");
        assertConflicts(base, guarded, base.replace("Good morning.", "Halt!"), "hotspot 'h': do[0]");
    }

    @Test
    void linesThatAreAllAlikeAreNotTakenForEachOther() {
        assertThat(merge(
                                actions("{'say': 'Knock 1'}, {'say': 'Knock 2'}"),
                                actions("{'say': 'Knock 1', 'seconds': 2}, {'say': 'Knock 2'}"),
                                actions("{'say': 'Knock 3'}, {'say': 'Knock 4'}"))
                        .conflicts())
                .isNotEmpty();
    }

    @Test
    void oneOfTwoEqualItemsThatBothDeletedNeverGoesTwice() {
        assertMerges(script("abwwc"), script("abwc"), script("xbwc"), script("xbwc"));
        assertConflicts(script("awwb"), script("awb"), script("xwb"), "hotspot 'h': do");
    }

    @Test
    void anEditOfOneOfTwoEqualItemsAgainstADeletionIsAConflict() {
        assertConflicts(script("awwb"), script("awb"), script("axwb"), "hotspot 'h': do");
    }

    @Test
    void aMoveAgainstADeletionOrAnotherMoveIsAConflict() {
        assertConflicts(script("abcde"), script("bcdea"), script("bcde"), "hotspot 'h': do");
        assertConflicts(script("abcde"), script("bcdea"), script("bcade"), "hotspot 'h': do");
    }

    @Test
    void differentKeysOfOneBandMerge() {
        String bands = "'bands': [{'top': 0, 'variant': 'far'}, {'top': %d, 'variant': '%s'}]";
        assertMerges(
                bands.formatted(300, "near"),
                bands.formatted(320, "near"),
                bands.formatted(300, "mid"),
                bands.formatted(320, "mid"));
    }

    @Test
    void differentCornersOfOnePolygonMerge() {
        assertMerges(
                area(SQUARE),
                area("[5, 5], [90, 0], [90, 90], [0, 90]"),
                area("[0, 0], [95, 0], [90, 90], [45, 99], [0, 90]"),
                area("[5, 5], [95, 0], [90, 90], [45, 99], [0, 90]"));
    }

    @Test
    void cornersThatSpoilThePolygonTogetherAreAConflict() {
        String points = "walk area 'w': points";
        assertConflicts(area(SQUARE), area("[9, 9], [99, 9], [99, 99], [9, 99]"), area(SQUARE + ", [-9, 45]"), points);
        assertConflicts(area(SQUARE), area("[90, 0], [90, 90], [0, 90]"), area("[0, 0], [90, 0], [0, 90]"), points);
        assertConflicts(
                area(SQUARE),
                area("[60, 10], [90, 0], [90, 90], [0, 90]"),
                area("[0, 0], [30, 10], [90, 90], [0, 90]"),
                points);
    }

    @Test
    void additionsToOneConditionMergeUnlessTheyDisagree() {
        assertClean("", "'a'", "'!b'", "'a', '!b'");
        assertClean("'a', 'b'", "'b', 'c'", "'a', 'b', 'd'", "'b', 'c', 'd'");
        assertConflicts(prop(""), prop("'a'"), prop("'!a'"), "prop 'p': when");
        assertConflicts(prop("'a'"), prop("'b'"), prop("'c'"), "prop 'p': when");
    }

    @Test
    void unrelatedMovesInOneListMerge() {
        assertMerges(planes("abcd"), planes("bacd"), planes("abdc"), planes("badc"));
        assertMerges(planes("abcdef"), planes("bcdefa"), planes("abdcef"), planes("bdcefa"));
        assertMerges(planes("abcdef"), planes("bcdaef"), planes("acdefb"), planes("cdaefb"));
        assertConflicts(planes("abcde"), planes("bcade"), planes("bcdea"), "planes");
    }

    private static void assertClean(String base, String ours, String theirs, String expected) {
        Merges.assertClean(merge(prop(base), prop(ours), prop(theirs)), prop(expected));
    }

    private static String prop(String terms) {
        return "'props': [{'id': 'p', 'image': 'p', 'when': [" + terms + "]}]";
    }

    private static String area(String points) {
        return "'walk': [{'id': 'w', 'points': [" + points + "]}]";
    }

    private static String actions(String actions) {
        return "'hotspots': [{'id': 'h', 'do': [" + actions + "]}]";
    }
}
