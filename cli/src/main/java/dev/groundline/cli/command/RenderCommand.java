package dev.groundline.cli.command;

import dev.groundline.check.Validator;
import dev.groundline.cli.support.Failure;
import dev.groundline.cli.support.Games;
import dev.groundline.cli.support.Inputs;
import dev.groundline.cli.support.PoseOptions;
import dev.groundline.cli.support.Shown;
import dev.groundline.cli.support.Subcommand;
import dev.groundline.compose.Viewpoint;
import dev.groundline.format.FileKind;
import dev.groundline.format.Problem;
import dev.groundline.format.ProblemException;
import dev.groundline.format.SafeFiles;
import dev.groundline.format.Words;
import dev.groundline.frame.DrawList;
import dev.groundline.pipeline.paint.Java2dPainter;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.story.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "render", description = "Draw scenes to PNG files, with no display.")
public final class RenderCommand extends Subcommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Scene or game files, or folders to search for scenes.")
    List<Path> paths;

    @Option(names = {"-o", "--output"}, paramLabel = "PNG-or-FOLDER", required = true,
            description = "The picture to write, or a folder that gets NAME.png for each scene.")
    Path output;

    @Mixin
    PoseOptions pose;

    @Option(names = "--whole", description = "Draw the whole scene, and not only the view.")
    boolean whole;

    @Option(names = "--overlay", description = "Add baselines, bands and ground.")
    boolean overlay;

    private final Games games = new Games();

    private record Job(FilePath scene, Path picture) {}

    @Override
    public Integer call() throws IOException {
        List<Job> jobs = jobs(Inputs.expand(paths, List.of(FileKind.SCENE)));
        if (jobs.stream().anyMatch(job -> Files.exists(job.picture))) {
            refuseToOverwriteArt(jobs);
        }
        Set<Problem> problems = new LinkedHashSet<>();
        Batch.map("Rendering", jobs, this::render).forEach(problems::addAll);
        problems.forEach(problem -> err().println(Shown.problem(problem)));
        return problems.isEmpty() ? OK : FAILED;
    }

    private List<Job> jobs(List<FilePath> scenes) {
        if (output.toString().toLowerCase(Locale.ROOT).endsWith(".png") && !Files.isDirectory(output)) {
            if (scenes.size() > 1) {
                throw wrongCall("There are " + scenes.size() + " scenes, so -o must name a folder, not " + Words.quote(output) + ".");
            }
            return List.of(new Job(scenes.get(0), output));
        }
        Names names = new Names();
        return scenes.stream()
                .map(scene -> new Job(scene, output.resolve(names.claim(Scene.DEFAULT.title(scene), ".png"))))
                .toList();
    }

    /** A scene is often named after its painting, so rendering into its own folder could replace that. */
    private void refuseToOverwriteArt(List<Job> jobs) throws IOException {
        Batch.map("Reading", jobs, job -> new Validator(games.assets()).errors(job.scene));
        Set<Path> art = new HashSet<>();
        for (FilePath file : games.assets().filesRead()) {
            if (file.value().toLowerCase(Locale.ROOT).endsWith(".png") && Files.exists(file.toPath())) {
                art.add(file.toPath().toRealPath());
            }
        }
        for (Job job : jobs) {
            if (Files.exists(job.picture) && art.contains(job.picture.toRealPath())) {
                throw new Failure(Words.quote(job.picture) + " is art that a scene uses, and was left alone. Give -o another place.");
            }
        }
    }

    private List<Problem> render(Job job) {
        try {
            Game game = games.open(job.scene);
            Size size = game.world().scene().extent();
            if (whole && Math.max(size.width(), size.height()) > Limits.PICTURE_SIDE) {
                return List.of(Problem.inFile(job.scene, "limit", "The scene is " + size.width() + "x" + size.height()
                        + " pixels, and a picture may have " + Limits.PICTURE_SIDE + " a side. Use --camera in place of --whole."));
            }
            game.addListener(games.refusingBrokenScenes());
            pose.applyTo(game);
            DrawList list = new DrawList();
            game.compose(new Viewpoint().whole(whole).overlay(overlay).trim(true), list);
            SafeFiles.write(job.picture, PngWriter.write(Java2dPainter.bitmap(list)));
            return List.of();
        } catch (ProblemException e) {
            return e.problems();
        } catch (IOException e) {
            return List.of(Problem.inFile(FilePath.of(job.picture), "unwritable-file", "The picture cannot be saved: " + Words.cause(e) + "."));
        }
    }
}
