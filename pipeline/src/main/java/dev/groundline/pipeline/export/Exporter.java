package dev.groundline.pipeline.export;

import dev.groundline.check.Validator;
import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.format.Problem;
import dev.groundline.format.ProblemException;
import dev.groundline.format.Words;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.pipeline.work.UniqueNames;
import dev.groundline.project.ProjectGraph;
import dev.groundline.scene.FilePath;
import dev.groundline.world.Assets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Exports a scene or a game. The same input gives the same bytes, and no file that it did not write is replaced. */
public final class Exporter {
    /** What to make. */
    public enum Target {
        /** {@code game.jar}, which runs wherever Java does. */
        JAR,
        /** The jar, and beside it a program for this system that brings its own Java. */
        JAR_WITH_JAVA,
        /** Plain scenes, pictures and sounds, for a libGDX game of one's own. */
        ASSETS
    }

    /**
     * What was written.
     *
     * @param start the jar to run, or the file to load
     * @param program the program that brings its own Java, where one was asked for
     * @param files how many scenes, pictures, sounds and other files the game has
     * @param bytes the size of all that is in the export
     * @param warnings what validation had to say
     */
    public record Result(Path start, @Nullable Path program, int files, long bytes, List<Problem> warnings) {}

    private Exporter() {}

    /**
     * Validates all that can be reached from the located scene or game file, then exports it. No file is replaced
     * until all is ready, so a failed or cancelled export leaves the folder as it was.
     *
     * @throws ProblemException where validation finds errors
     * @throws IOException with a message for the user
     */
    public static Result export(FilePath start, Path folder, Target target, Progress progress) throws IOException {
        OutputFolder output = new OutputFolder(folder);
        FileKind kind = FileKind.of(start).orElse(FileKind.SCENE);
        if (kind != FileKind.SCENE && kind != FileKind.GAME) {
            throw new IOException(Words.quote(start.fileName()) + " is a " + kind + ". Export a scene or a game file.");
        }
        progress.step(0, 1, "Checking");
        GameJar jar = target == Target.ASSETS ? null : new GameJar();
        Assets assets = new Assets(FileSource.DISK, new ImageFiles());
        List<Problem> warnings = validate(start, kind, assets);

        try (Staging staging = output.stage()) {
            Path shipped = staging.folder("shipped");
            Path game = target == Target.ASSETS ? shipped : staging.folder("game");
            String entry = new AssetCollector(assets, game, target == Target.ASSETS).write(start, kind, progress);
            SortedMap<String, Path> files = Staging.filesIn(game);
            if (jar != null) {
                entry = GameJar.NAME;
                jar.save(files, shipped.resolve(entry), progress);
            }
            String program = target == Target.JAR_WITH_JAVA
                    ? NativeBundle.around(
                            shipped.resolve(entry),
                            shipped,
                            staging.folder("jpackage"),
                            UniqueNames.safe(start.stem(), "game"),
                            progress)
                    : null;

            progress.step(1, 1, "Saving");
            long bytes = output.replaceWith(Staging.filesIn(shipped), staging);
            return new Result(
                    folder.resolve(entry),
                    program == null ? null : folder.resolve(program),
                    files.size(),
                    bytes,
                    warnings);
        }
    }

    /** Returns the warnings about the start and about each scene that it leads to. */
    private static List<Problem> validate(FilePath start, FileKind kind, Assets assets) {
        Validator validator = new Validator(assets);
        Set<Problem> problems = new TreeSet<>();
        // Checking a game checks its scenes.
        List<FilePath> files = kind == FileKind.GAME
                ? List.of(start)
                : ProjectGraph.ofExits(assets.documents(), List.of(start)).files();
        files.forEach(file -> problems.addAll(validator.check(file)));
        if (problems.stream().anyMatch(Problem::isError)) {
            throw new ProblemException(List.copyOf(problems));
        }
        return List.copyOf(problems);
    }
}
