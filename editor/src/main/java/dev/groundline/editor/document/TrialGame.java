package dev.groundline.editor.document;

import dev.groundline.format.FileKind;
import dev.groundline.rename.ProjectFiles;
import dev.groundline.rename.Story;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A game that starts in an open scene with the flags that the canvas shows, and has the items, music and languages of
 * the story's game file.
 *
 * @param file located. It is on no disk, unless the game file itself starts just so
 */
public record TrialGame(FilePath file, GameSpec spec) {
    /** Empty where the story has no game file. */
    public static Optional<TrialGame> of(SceneDocument document, ProjectFiles project) {
        return fileOf(project).flatMap(file -> project.read(file).map(game -> of(document, file, (GameSpec) game)));
    }

    /** The story's own game file, located. */
    public static Optional<FilePath> fileOf(ProjectFiles project) {
        return Story.around(project).files().entrySet().stream()
                .filter(entry -> entry.getValue() instanceof GameSpec)
                .map(Map.Entry::getKey)
                .min(Comparator.comparing(FilePath::value));
    }

    /** For a story with no game file. */
    public static TrialGame bare(SceneDocument document) {
        FilePath file = new FilePath(document.file().stem() + FileKind.GAME.ending()).from(document.file());
        return new TrialGame(
                file,
                GameSpec.DEFAULT.withScene(document.file().relativeTo(file)).withFlags(flagsOf(document)));
    }

    public static List<String> flagsOf(SceneDocument document) {
        return document.viewState().flags().get().stream()
                .filter(Ticked::isFlag)
                .sorted()
                .toList();
    }

    /** One that starts part of the way through has no menu, and so leaves the player's saves alone. */
    private static TrialGame of(SceneDocument document, FilePath file, GameSpec game) {
        List<String> flags = Stream.concat(game.flags().stream(), flagsOf(document).stream())
                .distinct()
                .toList();
        if (game.scene().from(file).equals(document.file()) && flags.equals(game.flags())) {
            return new TrialGame(file, game);
        }
        FilePath beside = new FilePath(file.stem() + " (trial)" + FileKind.GAME.ending()).from(file);
        return new TrialGame(
                beside,
                game.withScene(document.file().relativeTo(file))
                        .withFlags(flags)
                        .withMenu(null));
    }
}
