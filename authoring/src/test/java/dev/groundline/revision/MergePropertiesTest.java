package dev.groundline.revision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.groundline.scene.Action;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Term;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Merges of everyday edits, held against the merge that knowing what each edit was made to would give. */
class MergePropertiesTest {
    private static final int SEEDS = 1000;

    @TempDir
    Path folder;

    @Test
    void aCleanMergeIsRightAndAConflictIsOneThatGitDoesNotGetRight() throws InterruptedException {
        List<String> faults = new ArrayList<>();
        int clean = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            TrackedScene base = TrackedScene.random(new Random(seed));
            TrackedScene ours = base.edited("o");
            TrackedScene theirs = base.edited("t");
            List<Scene> versions = List.of(ours.scene(), base.scene(), theirs.scene());
            Optional<String> right = base.merged(ours, theirs).map(MergePropertiesTest::text);

            Merge merge = Merge.of(versions.get(1), versions.get(0), versions.get(2));

            String fault = null;
            if (merge.conflicts().isEmpty()) {
                clean++;
                assertThat(DocumentWriter.asSaved(new FilePath("/a"), merge.withOurs())
                                .problems())
                        .isEmpty();
                fault = right.filter(text -> fits(text, text(merge.withOurs()))).isPresent() ? null : "a wrong merge";
            } else if (merge.withOurs().equals(merge.withTheirs())) {
                fault = "nothing to choose between";
            } else if (right.isPresent() && right.equals(git(versions))) {
                fault = "worse than git: " + merge.conflicts();
            }
            if (fault != null) {
                faults.add("seed " + seed + ": " + fault);
            }
        }
        assertThat(faults).isEmpty();
        assertThat(clean).isGreaterThan(SEEDS * 85 / 100);
    }

    @Test
    void aCleanMergeOfPaintedLayersIsRight() {
        int clean = 0;
        int mergeable = 0;
        for (int seed = 0; seed < SEEDS / 2; seed++) {
            TrackedScene base = TrackedScene.random(new Random(seed));
            TrackedScene ours = base.edited("o");
            TrackedScene theirs = base.edited("t");
            Optional<Scene> right = base.merged(ours, theirs);
            // Nobody painted where a new row crosses a new column, so nothing is right there.
            if (right.isPresent() && !text(right.get()).contains("?")) {
                mergeable++;
                Merge merge = Merge.of(
                        TrackedScene.inLayers(base.scene()),
                        TrackedScene.inLayers(ours.scene()),
                        TrackedScene.inLayers(theirs.scene()));
                if (merge.conflicts().isEmpty()) {
                    clean++;
                    assertThat(text(merge.withOurs()))
                            .as("seed %d", seed)
                            .isEqualTo(text(TrackedScene.inLayers(right.get())));
                }
            }
        }
        assertThat(clean).isGreaterThan(mergeable * 90 / 100);
    }

    /** A question mark fits any tile. */
    private static boolean fits(String right, String merged) {
        return right.length() == merged.length()
                && IntStream.range(0, right.length())
                        .allMatch(i -> right.charAt(i) == '?' || right.charAt(i) == merged.charAt(i));
    }

    /** Empty where it finds a conflict. */
    private Optional<String> git(List<Scene> versions) throws InterruptedException {
        List<String> command = new ArrayList<>(List.of("git", "merge-file", "-p"));
        try {
            for (Scene version : versions) {
                command.add(Files.write(folder.resolve("v" + command.size()), DocumentWriter.write(version))
                        .toString());
            }
            Process git = new ProcessBuilder(command).start();
            String merged = new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return git.waitFor() == 0 ? Optional.of(merged) : Optional.empty();
        } catch (IOException e) {
            return abort("git cannot be run: " + e.getMessage());
        }
    }

    /** With each condition's terms in order, since that means nothing. */
    private static String text(Document document) {
        Scene scene = (Scene) document;
        Hotspot talk = scene.hotspots().get(0);
        List<Action> sorted = talk.actions().stream()
                .map(action -> action.withWhen(new Condition(action.when().terms().stream()
                        .sorted(Comparator.comparing(Term::inWords))
                        .toList())))
                .toList();
        return new String(
                DocumentWriter.write(scene.withHotspots(List.of(talk.withActions(sorted)))), StandardCharsets.UTF_8);
    }
}
