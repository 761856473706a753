package dev.groundline.cli.report;

import dev.groundline.format.Problem;
import dev.groundline.scene.FilePath;
import java.util.List;

/**
 * How one playthrough went.
 *
 * @param problems only warnings, if it passed; otherwise an error comes first
 * @param updated the golden pictures that it saved
 * @param ran false where its files have errors, so that it could not be played
 * @param ticks the game time that it covered
 * @param nanos the real time that it took
 */
public record TrialResult(
        FilePath file, List<Problem> problems, List<FilePath> updated, boolean ran, long ticks, long nanos) {
    public boolean passed() {
        return problems.stream().noneMatch(Problem::isError);
    }
}
