package dev.groundline.check;

import dev.groundline.format.Documents;
import dev.groundline.format.Parsed;
import dev.groundline.format.Problem;
import dev.groundline.project.ProjectGraph;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Step;
import dev.groundline.world.Camera;
import java.util.List;
import java.util.Objects;

/** Checks that a playthrough clicks only where a player could. */
public final class ClickChecks {
    private ClickChecks() {}

    /** Warns of the steps, counted from 0, whose clicks were outside the view as a playthrough was played. */
    public static List<Problem> played(Parsed<Playthrough> parsed, List<Integer> stepsOutOfView) {
        CheckReport report = new CheckReport(parsed, parsed.orThrow());
        stepsOutOfView.forEach(step -> warn(step, "at this step", report));
        return report.problems();
    }

    /** Without playing, finds the clicks that no scene of the story can show. */
    static void check(Playthrough playthrough, Documents documents, CheckReport report) {
        FilePath first = Objects.requireNonNullElse(playthrough.start(), playthrough.scene())
                .from(report.file());
        for (int i = 0; i < playthrough.steps().size(); i++) {
            if (playthrough.steps().get(i).move() instanceof Step.Click click
                    && !report.isDamaged("/steps/" + i)
                    && !mayShow(documents, first, click.at())
                    && ProjectGraph.ofExits(documents, List.of(first)).files().stream()
                            .noneMatch(file -> mayShow(documents, file, click.at()))) {
                warn(i, "in every scene of the story", report);
            }
        }
    }

    /** A file that cannot be read has an error of its own. */
    private static boolean mayShow(Documents documents, FilePath file, Point point) {
        Document document = ProjectGraph.sceneOrGame(documents, file);
        return document == null || (document instanceof Scene scene && Camera.mayEverShow(scene, point));
    }

    private static void warn(int step, String when, CheckReport report) {
        String message = "This click is outside the view " + when
                + ", so no player could make it. Click a place in view, walking nearer first if need be.";
        report.add(ProblemCode.UNSEEN_CLICK, "/steps/" + step + "/click", message);
    }
}
