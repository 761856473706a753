package dev.groundline.cli.command;

import dev.groundline.art.Bitmap;
import dev.groundline.check.ClickChecks;
import dev.groundline.cli.report.PictureComparison;
import dev.groundline.cli.report.TrialResult;
import dev.groundline.cli.support.ArtInUse;
import dev.groundline.cli.support.DisplayPaths;
import dev.groundline.cli.support.GameOpener;
import dev.groundline.cli.support.LanguageOption;
import dev.groundline.cli.support.RenderedPictures;
import dev.groundline.cli.support.Snapshots;
import dev.groundline.compose.Viewpoint;
import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.format.Parsed;
import dev.groundline.format.Problem;
import dev.groundline.format.ProblemException;
import dev.groundline.format.Severity;
import dev.groundline.format.Words;
import dev.groundline.pipeline.png.PngReader;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Playthrough;
import dev.groundline.story.Game;
import dev.groundline.story.PlaythroughRunner;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run of one playthrough, with its golden pictures and the picture of its failure. */
final class PlaythroughTrial {
    /** The painters agree this closely, so a screenshot from the player can serve as a golden picture. */
    private static final int TOLERANCE = 2;

    private final FilePath file;
    private final GameOpener games;
    private final LanguageOption language;
    private final Path pictures;
    private final boolean update;
    private final List<FilePath> updated = new ArrayList<>();
    private @Nullable PictureComparison mismatch;
    private long ticks;
    private @Nullable ArtInUse art;
    private final Set<FilePath> scenesInArt = new HashSet<>();

    /**
     * Prepares to play a located playthrough.
     *
     * @param pictures the folder for the picture of a failure
     * @param update whether golden pictures are to be replaced, and not checked
     */
    PlaythroughTrial(FilePath file, GameOpener games, LanguageOption language, Path pictures, boolean update) {
        this.file = file;
        this.games = games;
        this.language = language;
        this.pictures = pictures;
        this.update = update;
    }

    TrialResult run() {
        long start = System.nanoTime();
        try {
            List<Problem> problems = play();
            return new TrialResult(file, problems, updated, true, ticks, System.nanoTime() - start);
        } catch (ProblemException e) {
            return new TrialResult(file, e.problems(), updated, false, ticks, System.nanoTime() - start);
        }
    }

    private List<Problem> play() {
        Parsed<Playthrough> parsed = games.assets().documents().read(file, Playthrough.class);
        Playthrough playthrough = parsed.orThrow();
        Game game = games.open(playthrough.scene().from(file));
        game.addListener(games.refusingBrokenScenes());
        // A folder may hold playthroughs of single scenes too, which have no languages.
        if (FileKind.GAME.names(playthrough.scene())) {
            language.applyTo(game);
        }
        PlaythroughRunner runner = new PlaythroughRunner(file, playthrough, game, this::difference);
        while (runner.tick()) {
            ticks++;
        }
        PlaythroughRunner.Failure failure = runner.failure();
        List<Problem> problems = new ArrayList<>(ClickChecks.played(parsed, runner.stepsOutOfView()));
        if (failure == null) {
            return problems;
        }
        String message =
                "Step " + (failure.step() + 1) + " of " + playthrough.steps().size() + ": " + failure.message();
        problems.add(
                0,
                parsed.problem("/steps/" + failure.step(), Severity.ERROR, "failed-step", message + savePicture(game)));
        return problems;
    }

    private @Nullable String difference(Game game, FilePath golden) {
        Bitmap view = Snapshots.of(game, new Viewpoint());
        String name = Words.quote(golden.relativeTo(file));
        String difference;
        try {
            PictureComparison comparison =
                    new PictureComparison(PngReader.read(FileSource.DISK.read(golden)), view, TOLERANCE);
            long pixels = comparison.differingPixels();
            if (pixels == 0) {
                return null;
            }
            mismatch = update ? null : comparison;
            difference =
                    "Expected the picture " + name + ", but the view differs in " + Words.count(pixels, "pixel") + ".";
        } catch (NoSuchFileException e) {
            difference = "The picture " + name + " is missing.";
        } catch (IOException e) {
            return "The picture " + name + " cannot be read: " + Words.cause(e) + ".";
        }
        if (!update) {
            return difference + " If the view is right, run again with --update.";
        } else if (artOf(game).includes(golden.toPath())) {
            return difference + " It is art that a scene uses, and was left alone. Name another picture.";
        }
        try {
            RenderedPictures.save(golden.toPath(), PngWriter.write(view));
            updated.add(golden);
            return null;
        } catch (IOException e) {
            return "The picture " + name + " cannot be saved: " + Words.cause(e) + ".";
        }
    }

    /** More art is read only when another scene opens. */
    private ArtInUse artOf(Game game) {
        if (scenesInArt.add(game.world().file()) || art == null) {
            art = new ArtInUse(games.assets());
        }
        return art;
    }

    /** Saves what the failure looks like, and says where. */
    private String savePicture(Game game) {
        Path picture = pictures.resolve(file.stem() + ".failure.png");
        try {
            RenderedPictures.save(
                    picture,
                    mismatch != null
                            ? mismatch.png("Expected", "Actual")
                            : PngWriter.write(Snapshots.of(game, new Viewpoint())));
            return " See " + DisplayPaths.path(FilePath.of(picture));
        } catch (IOException e) {
            return " Its picture cannot be saved: " + Words.cause(e) + ".";
        }
    }
}
