package dev.groundline.check;

import dev.groundline.format.Words;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Scene;
import java.util.List;
import java.util.Set;

/** Checks that no mood is always overridden by later ones. Conditions that cannot hold at all are {@link FlagChecks}' job. */
final class MoodChecks {
    private MoodChecks() {}

    static void check(Scene scene, CheckReport report) {
        List<Mood> moods = scene.moods();
        if (report.isDamaged("/moods")) {
            return;
        }
        for (int i = 0; i < moods.size() && !report.isFull(ProblemCode.UNSEEN_MOOD); i++) {
            Mood mood = moods.get(i);
            if (FlagChecks.contradiction(mood.when()) == null
                    && MoodFlags.showing(moods, i, Set.of()).isEmpty()) {
                String cause = moods.subList(i + 1, moods.size()).stream()
                        .filter(later ->
                                mood.when().terms().containsAll(later.when().terms()))
                        .findFirst()
                        .map(later -> Words.quote(later.id()) + " comes later and holds whenever this one does")
                        .orElse("one of the later moods holds whenever this one does");
                String message = "The mood " + Words.quote(mood.id()) + " never shows, since " + cause
                        + ". The last that holds wins: move this one further down, or give the later one a \"when\".";
                report.add(ProblemCode.UNSEEN_MOOD, "/moods/" + i, message);
            }
        }
    }
}
