package dev.groundline.cli.command;

import dev.groundline.art.Sprites;
import dev.groundline.check.Validator;
import dev.groundline.cli.support.ArtInUse;
import dev.groundline.cli.support.DisplayPaths;
import dev.groundline.cli.support.GameCommand;
import dev.groundline.cli.support.Inputs;
import dev.groundline.cli.support.LanguageOption;
import dev.groundline.cli.support.PoseOptions;
import dev.groundline.cli.support.RenderedPictures;
import dev.groundline.cli.support.Snapshots;
import dev.groundline.compose.Viewpoint;
import dev.groundline.format.FileKind;
import dev.groundline.format.Problem;
import dev.groundline.format.ProblemException;
import dev.groundline.format.Words;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.pipeline.work.UniqueNames;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Size;
import dev.groundline.story.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "render", description = "Draw scenes to PNG files, with no display.")
public final class RenderCommand extends GameCommand {
    /** A name that ends in one of these is meant for a file, and is not made a folder. */
    private static final List<String> FILE_ENDINGS = List.of(".png", ".jpg", ".jpeg", ".webp", ".gif", ".json");

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "Scene or game files, or folders to search for scenes.")
    List<Path> paths;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PNG-or-FOLDER",
            required = true,
            description = "The picture to write, or a folder that gets NAME.png for each scene.")
    Path output;

    @Mixin
    PoseOptions pose;

    @Mixin
    LanguageOption language;

    @Option(names = "--whole", description = "Draw the whole scene, and not only the view.")
    boolean whole;

    @Option(names = "--overlay", description = "Add baselines, bands and ground.")
    boolean overlay;

    @Option(names = "--replace", description = "Also write over pictures that Groundline did not render.")
    boolean replace;

    @Override
    public Integer call() throws IOException {
        List<FilePath> scenes = Inputs.expand(paths, List.of(FileKind.SCENE));
        Map<FilePath, Path> pictures = picturesOf(scenes);
        refuseToOverwriteArt(
                scenes, pictures.values().stream().filter(Files::exists).toList());
        Set<Problem> problems = new LinkedHashSet<>();
        forEach(
                        "Rendering",
                        scenes,
                        scene -> render(scene, Objects.requireNonNull(pictures.get(scene)), viewpoint(scenes.size())))
                .forEach(problems::addAll);
        problems.forEach(problem -> err().println(DisplayPaths.problem(problem)));
        warnOfWhatIsNotShown();
        return problems.isEmpty() ? OK : FAILED;
    }

    private void warnOfWhatIsNotShown() {
        Sprites sprites = games.assets().sprites();
        sprites.filesRead().stream()
                .sorted(Comparator.comparing(FilePath::value))
                .forEach(file -> sprites.warningsAbout(file)
                        .forEach(warning -> err().println(DisplayPaths.warning(file, warning))));
    }

    private Map<FilePath, Path> picturesOf(List<FilePath> scenes) {
        FilePath named = FilePath.of(output);
        if (!Files.isDirectory(output) && FILE_ENDINGS.stream().anyMatch(named::hasEnding)) {
            requireEnding("-o", output, ".png");
            if (scenes.size() > 1) {
                throw wrongCall("There are " + scenes.size() + " scenes, so -o must name a folder, not "
                        + Words.quote(output) + ".");
            }
            return Map.of(scenes.get(0), output);
        }
        UniqueNames names = new UniqueNames();
        return scenes.stream()
                .collect(Collectors.toMap(scene -> scene, scene -> output.resolve(names.claim(scene.stem(), ".png"))));
    }

    /** All the scenes are read first, since the picture of one could replace the art of another. */
    private void refuseToOverwriteArt(List<FilePath> scenes, List<Path> existing) throws IOException {
        if (existing.isEmpty()) {
            return;
        }
        forEach("Reading", scenes, new Validator(games.assets())::errors);
        new ArtInUse(games.assets()).protectFrom("-o", existing);
    }

    /** Cutting away hidden pixels repays its cost only once its code has been compiled. */
    private Viewpoint viewpoint(int scenes) {
        return new Viewpoint().whole(whole).overlay(overlay).trim(scenes > 1);
    }

    private List<Problem> render(FilePath scene, Path picture, Viewpoint viewpoint) {
        try {
            Game game = games.open(scene);
            Size size = game.world().scene().extent();
            if (whole && Math.max(size.width(), size.height()) > Limits.PICTURE_SIDE) {
                return List.of(Problem.inFile(
                        scene,
                        "limit",
                        "The scene is " + size.width() + "x" + size.height() + " pixels, and a picture may have "
                                + Limits.PICTURE_SIDE + " a side. Use --camera in place of --whole."));
            }
            game.addListener(games.refusingBrokenScenes());
            language.applyTo(game);
            pose.applyTo(game);
            byte[] png = PngWriter.write(Snapshots.of(game, viewpoint));
            if (replace) {
                RenderedPictures.replace(picture, png);
            } else {
                RenderedPictures.save(picture, png);
            }
            return List.of();
        } catch (ProblemException e) {
            return e.problems();
        } catch (IOException e) {
            return List.of(Problem.inFile(
                    FilePath.of(picture), "unwritable-file", "The picture cannot be saved: " + Words.cause(e) + "."));
        }
    }
}
