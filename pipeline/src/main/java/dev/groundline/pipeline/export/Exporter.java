package dev.groundline.pipeline.export;

import dev.groundline.check.Validator;
import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.format.Problem;
import dev.groundline.format.ProblemException;
import dev.groundline.format.Words;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.web.CompiledPlayer;
import dev.groundline.pipeline.web.WebSite;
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
        ASSETS,
        /** {@code index.html} and the files that it fetches, for any static host. */
        WEB,
        /** The site, and beside it a zip of it for itch.io. */
        WEB_WITH_ZIP,
        /** One {@code index.html} that holds everything, and also opens from a disk. */
        WEB_ONE_FILE;

        public boolean isWeb() {
            return this == WEB || this == WEB_WITH_ZIP || this == WEB_ONE_FILE;
        }
    }

    /**
     * What was written.
     *
     * @param start the jar to run, the page to open, or the file to load
     * @param extra the program that brings its own Java, or the site's zip, where one was asked for
     * @param files how many scenes, pictures, sounds and other files the game has
     * @param bytes the size of all that is in the export
     * @param written the names of all that is in the export
     * @param warnings what validation had to say
     * @param pastLimits a sentence for each limit of itch.io that a site is past
     */
    public record Result(
            Path start,
            @Nullable Path extra,
            int files,
            long bytes,
            Set<String> written,
            List<Problem> warnings,
            List<String> pastLimits) {}

    private Exporter() {}

    /**
     * Validates all that can be reached from the located scene or game file, then exports it. No file is replaced
     * until all is ready, so a failed or cancelled export leaves the folder as it was.
     *
     * @throws ProblemException where validation finds errors
     * @throws IOException with a message for the user
     */
    public static Result export(FilePath start, Path folder, Target target, Progress progress) throws IOException {
        return export(start, FileSource.DISK, folder, target, progress);
    }

    /** The same, with scenes and other documents read from {@code documents}, which may hold unsaved work. */
    public static Result export(FilePath start, FileSource documents, Path folder, Target target, Progress progress)
            throws IOException {
        OutputFolder output = new OutputFolder(folder);
        FileKind kind = FileKind.readAs(start);
        if (kind != FileKind.SCENE && kind != FileKind.GAME) {
            throw new IOException(Words.quote(start.fileName()) + " is a " + kind + ". Export a scene or a game file.");
        }
        progress.step(0, 1, "Checking");
        Assets assets = new Assets(FileSource.DISK, new ImageFiles()).withDocumentsFrom(documents);
        List<Problem> warnings = validate(start, kind, assets);
        CompiledPlayer player = target.isWeb() ? CompiledPlayer.find(progress) : null;

        try (Staging staging = output.stage()) {
            Path shipped = staging.folder("shipped");
            Path game = target == Target.ASSETS ? shipped : staging.folder("game");
            AssetCollector collector = new AssetCollector(assets, game, target == Target.ASSETS);
            if (target.isWeb()) {
                collector.keepEvents();
            }
            String entry = collector.write(start, kind, progress);
            SortedMap<String, Path> files = Staging.filesIn(game);
            List<String> pastLimits = List.of();
            if (target == Target.JAR || target == Target.JAR_WITH_JAVA) {
                entry = GameJar.NAME;
                GameJar.save(files, shipped.resolve(entry), progress);
            } else if (player != null) {
                WebSite site = new WebSite(player, game.resolve(entry), files);
                entry = WebSite.PAGE;
                if (target == Target.WEB_ONE_FILE) {
                    site.writeOnePage(shipped.resolve(entry), staging.folder("site"), progress);
                } else {
                    site.writeFolder(shipped, progress);
                }
                pastLimits = WebSite.pastItchLimits(Staging.filesIn(shipped).values());
            }
            String name = UniqueNames.safe(start.stem(), "game");
            String extra =
                    switch (target) {
                        case JAR_WITH_JAVA ->
                            NativeBundle.around(
                                    shipped.resolve(entry), shipped, staging.folder("jpackage"), name, progress);
                        case WEB_WITH_ZIP -> zip(shipped, name + ".zip", progress);
                        default -> null;
                    };

            progress.step(1, 1, "Saving");
            SortedMap<String, Path> written = Staging.filesIn(shipped);
            long bytes = output.replaceWith(written, staging);
            return new Result(
                    folder.resolve(entry),
                    extra == null ? null : folder.resolve(extra),
                    files.size(),
                    bytes,
                    Set.copyOf(written.keySet()),
                    warnings,
                    pastLimits);
        }
    }

    /** Adds a zip of all that a folder holds to that folder, and returns its name. */
    private static String zip(Path folder, String name, Progress progress) throws IOException {
        SortedMap<String, Path> files = Staging.filesIn(folder);
        ZipWriter.save(folder.resolve(name), zip -> zip.addAll("", files, progress));
        return name;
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
