package dev.groundline.revision;

import static dev.groundline.revision.Merges.assertClean;
import static dev.groundline.revision.Merges.merge;
import static dev.groundline.revision.Merges.parse;
import static dev.groundline.revision.Merges.planes;
import static dev.groundline.revision.Merges.rows;
import static dev.groundline.revision.Merges.script;
import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.format.FileKind;
import dev.groundline.format.Problem;
import dev.groundline.format.RandomDocuments;
import dev.groundline.format.Texts;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.writing.DocumentWriter;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MergeTest {
    private static final String OAK = "{'id': 'oak', 'image': 'oak.png'}";

    @Test
    void differentKeysOfOneObjectMerge() {
        Merge merge = merge(
                "'props': [{'id': 'oak', 'image': 'a', 'properties': {'hp': 1, 'tags': {'a': 1}}}]",
                "'props': [{'id': 'oak', 'image': 'b', 'properties': {'hp': 2.50, 'tags': {'a': 1}}}], 'name': 'Park'",
                "'props': [{'id': 'oak', 'image': 'a', 'at': [5, 5], 'properties': {'hp': 1, 'tags': {'a': 1, 'b': 'é'}}}]");

        assertClean(
                merge,
                "'name': 'Park', 'props': [{'id': 'oak', 'image': 'b', 'at': [5, 5], 'properties': {'hp': 2.50, 'tags': {'a': 1, 'b': 'é'}}}]");
    }

    @Test
    void anIdThatBothAddIsAConflictInWhichEachSideKeepsItsOwnUses() {
        String ours = "'actors': [{'id': 'cat', 'character': 'a'}, {'id': 'p', 'character': 'ours'}],"
                + "'lights': [{'id': 'halo', 'on': 'p'}]";
        String theirs = "'actors': [{'id': 'cat', 'character': 'a'}, {'id': 'p', 'character': 'theirs'}],"
                + "'player': 'p', 'hotspots': [{'id': 'h', 'do': [{'carry': 'x', 'actor': 'p'}]}]";
        Merge merge = Merges.assertConflicts("'actors': [{'id': 'cat', 'character': 'a'}]", ours, theirs, "actor 'p'");

        assertThat(merge.withOurs()).isEqualTo(Merges.parse(ours).withPlayer("cat"));
        assertThat(merge.withTheirs()).isEqualTo(Merges.parse(theirs));
        Merges.assertConflicts(
                "", "'props': [" + OAK + "]", "'props': [{'id': 'oak', 'image': 'elm.png'}]", "prop 'oak'");
    }

    @Test
    void anIdThatNoOtherFileCanNameIsNumberedInTheirs() {
        String lights = "'lights': [{'id': 'l-2'}, {'id': 'l', 'at': [%d, 0]%s}]";
        Merge merge = merge("'lights': [{'id': 'l-2'}]", lights.formatted(1, ""), lights.formatted(2, ""));

        assertClean(merge, lights.formatted(1, "}, {'id': 'l-3', 'at': [2, 0]"));
        assertThat(merge.renamed().values()).containsExactly("l-3");
        String forCode = ", 'properties': {'fuse': 3}";
        Merges.assertConflicts("", lights.formatted(1, forCode), lights.formatted(2, forCode), "light 'l'");
    }

    @Test
    void parentsThatFormACycleTogetherAreAConflict() {
        String props = "'props': [{'id': 'a', 'image': 'a'%s}, {'id': 'b', 'image': 'b'%s}]";
        assertThat(merge(
                                props.formatted("", ""),
                                props.formatted(", 'parent': 'b'", ""),
                                props.formatted("", ", 'parent': 'a'"))
                        .conflicts())
                .isNotEmpty();
    }

    @Test
    void idsClashAcrossLists() {
        Merges.assertConflicts("", "'props': [" + OAK + "]", "'hotspots': [{'id': 'oak'}]", "prop 'oak'");
    }

    @Test
    void theSameAdditionOnBothSidesIsKeptOnce() {
        assertClean(merge("", "'props': [" + OAK + "]", "'props': [" + OAK + "]"), "'props': [" + OAK + "]");
    }

    @Test
    void aNewOrderAndNewNeighboursMerge() {
        assertClean(merge(planes("abc"), planes("xabyc"), planes("cabz")), planes("xcabyz"));
        assertThat(merge(planes("abc"), planes("bac"), planes("acb")).conflicts())
                .hasSize(1);
    }

    @Test
    void bothSidesMayListTheLevelThatTheBaseImplies() {
        assertClean(
                merge(
                        "",
                        "'levels': [{'id': 'main', 'tiles': ['a']}]",
                        "'levels': [{'id': 'main', 'tiles': [' b']}, {'id': 'roof'}]"),
                "'levels': [{'id': 'main', 'tiles': ['ab']}, {'id': 'roof'}]");
    }

    @Test
    void aSizeThatEqualsTheViewIsTheSameAsNone() {
        assertClean(merge("'size': [800, 600]", "", "'size': [900, 600]"), "'size': [900, 600]");
        assertClean(
                merge("'view': [400, 600], 'size': [800, 600]", "", "'view': [400, 600], 'size': [900, 600]"),
                "'size': [900, 600]");
        assertThat(Diff.between(Scene.DEFAULT.withSize(Scene.DEFAULT.view()), Scene.DEFAULT))
                .isEmpty();
    }

    @Test
    void propertiesAreComparedByKeyInAnyOrder() {
        Scene before = Texts.scene("\"properties\": {\"hp\": 1, \"loot\": {\"gold\": 2, \"gems\": 3}}");
        Scene after = Texts.scene("\"properties\": {\"loot\": {\"gems\": 4, \"gold\": 2}, \"hp\": 1}");

        assertThat(Diff.between(before, after)).singleElement().hasToString("changed properties.loot.gems: 3 -> 4");
    }

    @Test
    void tileRowsMergeByCell() {
        assertClean(
                merge(rows("'...', '...'"), rows("'🌲..', '...', '##'"), rows("'..#<', '..'")),
                rows("'🌲.#<', '..', '##'"));
    }

    @Test
    void oneCellPaintedTwoWaysIsAConflictThatKeepsTheOtherCells() {
        Merge merge = merge(rows("'...'"), rows("'a#.'"), rows("'.<b'"));

        assertThat(merge.conflicts())
                .singleElement()
                .hasToString("level \"main\": tiles at column 1, row 0: ours is \"#\", theirs is \"<\"");
        assertThat(merge.withOurs()).isEqualTo(parse(rows("'a#b'")));
        assertThat(merge.withTheirs()).isEqualTo(parse(rows("'a<b'")));
    }

    @Test
    void actionsMergeWhereDifferentStretchesChanged() {
        assertClean(merge(script("abc"), script("xabc"), script("abd")), script("xabd"));
        assertClean(merge(script("abc"), script("xby"), script("azc")), script("xzy"));
        assertThat(merge(script("a"), script("ab"), script("ac")).conflicts()).hasSize(1);
        assertClean(merge(script("abc"), script("bca"), script("axc")), script("xca"));
        assertThat(merge(script("abc"), script("bca"), script("xbc")).conflicts())
                .hasSize(1);
    }

    @Test
    void deletingWhatTheOtherSideEditedIsAConflict() {
        String moved = "'props': [{'id': 'oak', 'image': 'oak.png', 'at': [1, 1]}]";
        Merge merge = merge("'props': [" + OAK + "]", "", moved);

        assertThat(merge.conflicts()).singleElement().asString().startsWith("prop \"oak\": ours is deleted");
        assertThat(merge.withTheirs()).isEqualTo(parse(moved));
    }

    @Test
    void deletingWhatTheOtherSideBeganToUseIsAConflict() {
        String used = "'props': [" + OAK + "], 'hotspots': [{'id': 'h', 'prop': 'oak'}]";
        Merge merge = merge("'props': [" + OAK + "]", "", used);

        assertThat(merge.conflicts())
                .singleElement()
                .hasToString("prop \"oak\": ours is deleted, theirs is newly in use by hotspot \"h\"");
        assertThat(merge.withTheirs()).isEqualTo(parse(used));
    }

    @Property(tries = 150, seed = "4")
    void aSideThatChangedNothingGivesWayWholly(@ForAll FileKind kind, @ForAll long seed) {
        Document base = new RandomDocuments(seed).document(kind.type());
        Document changed = new RandomDocuments(seed + 1).document(kind.type());

        for (Merge merge : List.of(
                Merge.of(base, base, changed), Merge.of(base, changed, base), Merge.of(base, changed, changed))) {
            assertThat(merge.conflicts()).isEmpty();
            assertThat(merge.withOurs()).isEqualTo(changed);
        }
        assertThat(Diff.between(base, base)).isEmpty();
        assertThat(Diff.between(base, changed).isEmpty()).isEqualTo(base.equals(changed));
    }

    @Property(tries = 300, seed = "6")
    void thereIsAChoiceToMakeExactlyWhereThereIsAConflict(@ForAll FileKind kind, @ForAll long seed) {
        Merge merge = Merge.of(
                new RandomDocuments(seed).document(kind.type()),
                new RandomDocuments(seed + 1).document(kind.type()),
                new RandomDocuments(seed + 2).document(kind.type()));

        assertThat(merge.withOurs().equals(merge.withTheirs()))
                .isEqualTo(merge.conflicts().isEmpty());
    }

    @Property(tries = 150, seed = "5")
    void everyAddedPropSurvivesUnderItsOwnId(@ForAll long seed) {
        Scene ours = new RandomDocuments(seed).document(Scene.class);
        Scene theirs = new RandomDocuments(seed + 1).document(Scene.class);
        Merge merge = Merge.of(null, ours, theirs);
        Scene merged = (Scene) merge.withOurs();

        assertThat(merged.props()).containsAll(ours.props());
        assertThat(((Scene) merge.withTheirs()).props())
                .map(Prop::id)
                .containsAll(theirs.props().stream().map(Prop::id).toList());
        assertThat(DocumentWriter.asSaved(new FilePath("/a"), merged).problems())
                .extracting(Problem::code)
                .doesNotContain("duplicate-id");
    }

    @Test
    void aDiffListsChangesByIdAndKey() {
        Scene before = parse(planes("abcd") + ", 'props': [" + OAK + ", {'id': 'elm', 'image': 'e'}], " + rows("'..'")
                + ", " + script("ab"));
        Scene after = parse(planes("bcda")
                + ", 'props': [{'id': 'oak', 'image': 'oak.png', 'at': [1, 2]}, {'id': 'ash', 'image': 'a'}], "
                + rows("'.#'") + ", " + script("axb") + ", 'smooth': true");

        assertThat(Diff.between(before, after))
                .map(change -> change.toString().replace('"', '\''))
                .containsExactly(
                        "changed smooth: false -> true",
                        "reordered plane 'a': index 0 -> index 3",
                        "changed prop 'oak': at: (default) -> [1, 2]",
                        "removed prop 'elm': {'id': 'elm', 'image': 'e'}",
                        "added prop 'ash': {'id': 'ash', 'image': 'a'}",
                        "changed level 'main': tiles at column 1, row 0: '.' -> '#'",
                        "added hotspot 'h': do[1]: {'say': 'x'}");
    }
}
