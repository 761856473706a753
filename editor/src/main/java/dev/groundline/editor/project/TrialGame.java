package dev.groundline.editor.project;

import dev.groundline.editor.document.OpenProject;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Ticked;
import dev.groundline.format.FileKind;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import java.util.List;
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
    public static Optional<TrialGame> of(SceneDocument document, OpenProject project) {
        return GameFiles.of(project.glanceAround(document)).map(game -> of(document, game.file(), game.spec()));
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
