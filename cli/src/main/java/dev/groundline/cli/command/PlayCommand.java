package dev.groundline.cli.command;

import dev.groundline.check.Validator;
import dev.groundline.cli.support.ArtInUse;
import dev.groundline.cli.support.DisplayPaths;
import dev.groundline.cli.support.Inputs;
import dev.groundline.cli.support.LanguageOption;
import dev.groundline.cli.support.PoseOptions;
import dev.groundline.cli.support.Subcommand;
import dev.groundline.desktop.DesktopPlayer;
import dev.groundline.desktop.PlayOptions;
import dev.groundline.desktop.StartScreen;
import dev.groundline.desktop.WatchedFiles;
import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.format.Problem;
import dev.groundline.format.ProblemException;
import dev.groundline.format.Words;
import dev.groundline.pipeline.convert.ConvertedImages;
import dev.groundline.runtime.files.PlainImages;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Playthrough;
import dev.groundline.story.Game;
import dev.groundline.story.PlaythroughRunner;
import dev.groundline.story.Pose;
import dev.groundline.world.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "play", description = "Play a scene in a window, and reload its files as they are saved.")
public final class PlayCommand extends Subcommand {
    @Parameters(
            paramLabel = "SCENE",
            description = "A scene or a game file, a playthrough to watch, or a folder to choose from.")
    Path path;

    @Mixin
    PoseOptions pose;

    @Mixin
    LanguageOption language;

    @Option(
            names = "--frames",
            paramLabel = "N",
            description = "Draw N frames, one a tick, as fast as can be, and exit.")
    @Nullable
    Long frames;

    @Option(names = "--screenshot", paramLabel = "PNG", description = "Save the last frame, at the view's size.")
    @Nullable
    Path screenshot;

    /** Pairs of a file and a copy to read in its place, by which the editor plays what it has not saved. */
    @Option(names = "--unsaved", arity = "2", hidden = true)
    List<Path> unsaved = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        if (frames != null && frames < 1) {
            throw wrongCall("--frames must be 1 or more, not " + frames + ".");
        }
        requireEnding("--screenshot", screenshot, ".png");
        // Colour profiles are converted by AWT, which must not start a window system beside GLFW.
        System.setProperty("java.awt.headless", "true");
        boolean posed = !pose.pose().equals(Pose.NONE);
        Map<FilePath, FilePath> copies = new HashMap<>();
        for (int i = 0; i < unsaved.size(); i += 2) {
            copies.put(FilePath.of(unsaved.get(i)), FilePath.of(unsaved.get(i + 1)));
        }
        WatchedFiles files = new WatchedFiles(copies);
        Assets assets = new Assets(files, files.watching(new ConvertedImages(new PlainImages(FileSource.DISK))));
        PlayOptions options = new PlayOptions(
                frames,
                screenshot,
                files,
                world -> new Validator(assets).errors(world.file()),
                problem -> err().println(DisplayPaths.problem(problem)));

        FilePath file = FilePath.of(path);
        if (!Files.isDirectory(path)) {
            DesktopPlayer.play(() -> open(file, assets), options);
        } else if (language.id() != null) {
            throw wrongCall("--language needs a game file, and " + Words.quote(path) + " is a folder.");
        } else if (posed) {
            throw wrongCall("A pose needs one scene, and " + Words.quote(path) + " is a folder.");
        } else {
            List<FilePath> scenes =
                    new ArrayList<>(Inputs.expand(List.of(path), List.of(FileKind.SCENE, FileKind.GAME)));
            scenes.sort(Comparator.comparing(scene -> FileKind.readAs(scene) != FileKind.GAME));
            protectArt(scenes, assets);
            DesktopPlayer.play(() -> new StartScreen.Choose(file.fileName(), scenes, assets), options);
        }
        return OK;
    }

    private StartScreen open(FilePath file, Assets assets) {
        PlaythroughRunner runner = null;
        if (FileKind.readAs(file) == FileKind.PLAYTHROUGH) {
            Playthrough steps = assets.documents().read(file, Playthrough.class).orThrow();
            runner = PlaythroughRunner.open(file, steps, assets, PlaythroughRunner.PictureCheck.SKIP);
        }
        Game game = runner == null ? Game.open(file, assets) : runner.game();
        if (frames != null) {
            // A script cannot see placeholders, so it must not get a picture of them.
            List<Problem> errors = new Validator(assets).errors(game.world().file());
            if (!errors.isEmpty()) {
                throw new ProblemException(errors);
            }
        }
        language.applyTo(game);
        pose.applyTo(game);
        protectArt(List.of(game.world().file()), assets);
        return new StartScreen.PlayGame(
                game, runner, runner != null || !pose.pose().equals(Pose.NONE), language.id());
    }

    private void protectArt(List<FilePath> scenes, Assets assets) {
        if (screenshot != null && Files.exists(screenshot)) {
            // Checking a scene reads all of its art.
            scenes.forEach(new Validator(assets)::errors);
            new ArtInUse(assets).protectFrom("--screenshot", List.of(screenshot));
        }
    }
}
