package dev.groundline.cli.command;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.groundline.cli.report.ProblemFormat;
import dev.groundline.cli.support.GameCommand;
import dev.groundline.format.Json;
import dev.groundline.format.Problem;
import dev.groundline.format.Words;
import dev.groundline.scene.FilePath;
import dev.groundline.solve.Solution;
import dev.groundline.solve.Solution.Verdict;
import dev.groundline.solve.SolvedFile;
import dev.groundline.solve.StorySolver;
import dev.groundline.world.Assets;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "solve", description = "Search a story for a shortest way to its end, and for ways to get stuck.")
public final class SolveCommand extends GameCommand {
    @Parameters(paramLabel = "GAME", description = "A game file, or a first scene.")
    Path game;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write the way as a .playthrough.json file.")
    @Nullable
    Path output;

    @Option(names = "--replace", description = "Write over a file that solve did not write, or that has been edited.")
    boolean replace;

    @Option(names = "--seconds", paramLabel = "N", description = "Give up after this long. Default: 120.")
    int seconds = (int) StorySolver.USUAL_TIME.toSeconds();

    @Option(names = "--strict", description = "Exit 1 for what can never be reached, too.")
    boolean strict;

    @Option(
            names = "--format",
            paramLabel = "text|json|github",
            description = "How to print the result. Default: text.")
    ProblemFormat format = ProblemFormat.TEXT;

    @Option(names = "--json", description = "The same as --format json.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        requireEnding("-o", output, ".playthrough.json");
        if (seconds < 1) {
            throw wrongCall("--seconds takes 1 or more.");
        }
        FilePath file = output == null ? null : FilePath.of(output);
        if (file != null && !replace) {
            SolvedFile.requireReplaceable(file);
        }
        Assets assets = games.assets();
        Solution solution = StorySolver.solve(FilePath.of(game), assets, Duration.ofSeconds(seconds));
        if (file != null && solution.way() != null) {
            if (!replace) {
                // It may have been edited during the search.
                SolvedFile.requireReplaceable(file);
            }
            SolvedFile.write(file, solution);
        }
        List<Problem> problems = solution.problems(assets.documents());
        if (json || format == ProblemFormat.JSON) {
            out().println(Json.text(object -> writeJson(solution, problems, object)));
        } else {
            format.print(problems, out());
            out().println(solution.headline() + " " + solution.detail());
        }
        out().flush();
        return solution.verdict() == Verdict.SOLVED && (!strict || problems.isEmpty()) ? OK : FAILED;
    }

    private static void writeJson(Solution solution, List<Problem> problems, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("verdict", Words.word(solution.verdict()));
        json.writeStringField("message", solution.headline() + " " + solution.detail());
        Solution.Walkthrough way = solution.way();
        if (way != null && solution.verdict() != Verdict.NO_ENDING) {
            json.writeStringField("ending", way.ending());
            json.writeNumberField("moves", way.moves());
            json.writeNumberField("least", way.least());
        }
        ProblemFormat.writeList(problems, json);
        json.writeEndObject();
    }
}
