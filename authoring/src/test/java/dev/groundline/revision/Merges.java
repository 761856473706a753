package dev.groundline.revision;

import static dev.groundline.format.Texts.scene;
import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.scene.Scene;
import dev.groundline.writing.DocumentWriter;
import java.util.List;

/** Merges of scenes whose members are written out with single quotes. */
final class Merges {
    private Merges() {}

    /** With the sides either way round. */
    static void assertMerges(String base, String one, String other, String expected) {
        assertClean(merge(base, one, other), expected);
        assertClean(merge(base, other, one), expected);
    }

    /** With the sides either way round. Gives the merge in which {@code ours} is ours. */
    static Merge assertConflicts(String base, String ours, String theirs, String subject) {
        for (Merge merge : List.of(merge(base, ours, theirs), merge(base, theirs, ours))) {
            assertThat(merge.conflicts())
                    .map(conflict -> conflict.subject().toString().replace('"', '\''))
                    .contains(subject);
            assertThat(merge.withOurs()).isNotEqualTo(merge.withTheirs());
        }
        return merge(base, ours, theirs);
    }

    static void assertClean(Merge merge, String expected) {
        assertThat(merge.conflicts()).isEmpty();
        assertThat(DocumentWriter.inline(merge.withOurs())).isEqualTo(DocumentWriter.inline(parse(expected)));
    }

    static Merge merge(String base, String ours, String theirs) {
        return Merge.of(parse(base), parse(ours), parse(theirs));
    }

    static Scene parse(String members) {
        return scene(members.replace('\'', '"'));
    }

    static String planes(String ids) {
        return "'planes': [" + ids.replaceAll("[a-z]", "{'id': '$0', 'type': 'group'},") + "]";
    }

    static String script(String lines) {
        return "'hotspots': [{'id': 'h', 'do': [" + lines.replaceAll("[a-z]", "{'say': '$0'},") + "]}]";
    }

    static String rows(String rows) {
        return "'levels': [{'id': 'main', 'tiles': [" + rows + "]}]";
    }
}
