package dev.groundline.editor.commands;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignP.PLAY;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignS.STOP;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.project.TrialGame;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.CommandRegistry;
import dev.groundline.editor.workspace.ErrorMessages;
import dev.groundline.editor.workspace.MenuName;
import dev.groundline.editor.workspace.SerialExecutor;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.FileKind;
import dev.groundline.rename.ProjectFiles;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Plays the scene in front in the real runtime, as a child process that sees every unsaved edit. */
public final class PlayCommands implements AutoCloseable {
    private final Workspace workspace;
    private final List<String> command;
    private final SerialExecutor executor = new SerialExecutor("play");
    private final ObjectProperty<@Nullable GameProcess> running = new SimpleObjectProperty<>();

    /** The located files whose edits the running game sees. */
    private Set<FilePath> followed = Set.of();

    /** @param command a call of {@code java} that runs the game, given a scene's path */
    public PlayCommands(Workspace workspace, List<String> command) {
        this.workspace = workspace;
        this.command = command;
        CommandRegistry commands = workspace.commands();
        commands.add(new Command("play.run", "Play", workspace.onActive(this::play))
                .withIcon(PLAY)
                .withKeys("F5")
                .inMenu(MenuName.PLAY, "play")
                .enabledWhen(workspace.hasDocument()));
        commands.add(new Command("play.stop", "Stop the Game", this::stop)
                .withIcon(STOP)
                .withKeys("Shift+F5")
                .inMenu(MenuName.PLAY, "play")
                .enabledWhen(running.isNotNull()));
        workspace.onEachDocument(
                opened -> opened.committedProperty().addListener((property, before, after) -> update()),
                closed -> update());
        workspace.diskChanges().listen(files -> update());
    }

    /** Ends the game. It may be called from any thread. */
    @Override
    public void close() {
        Optional.ofNullable(running.get()).ifPresent(game -> executor.run(game::stop));
        executor.close();
    }

    private void play(SceneDocument document) {
        stop();
        GameProcess game = new GameProcess();
        running.set(game);
        Map<FilePath, Document> files = filesToFollow(document);
        List<String> arguments = new ArrayList<>();
        TrialGame.of(document, workspace.project())
                .ifPresentOrElse(
                        trial -> {
                            files.put(trial.file(), trial.spec());
                            arguments.add(trial.file().value());
                        },
                        () -> {
                            arguments.add(document.file().value());
                            TrialGame.flagsOf(document).forEach(flag -> arguments.add("--flag=" + flag));
                        });
        followed = Set.copyOf(files.keySet());
        workspace.status().say("Starting the game. It follows your edits while it runs.");
        executor.run(() -> {
            try {
                game.start(command, arguments, files, failure -> executor.back(() -> ended(game, failure)));
            } catch (IOException e) {
                game.stop();
                executor.back(() -> ended(game, Optional.of(ErrorMessages.explain(e))));
            }
        });
    }

    private void ended(GameProcess game, Optional<String> failure) {
        if (game.equals(running.get())) {
            stop();
            failure.ifPresent(why -> workspace.dialogs().error("The game could not run", why));
        }
    }

    private void update() {
        GameProcess game = running.get();
        SceneDocument front = workspace.activeProperty().get();
        if (game != null && front != null) {
            Map<FilePath, Document> files = workspace.project().around(front).inMemory();
            executor.run(() -> game.update(files));
            tellOfUnfollowed(front);
        }
    }

    private void tellOfUnfollowed(SceneDocument document) {
        List<FilePath> unseen = new ArrayList<>(document.linkedFiles().unsaved().keySet());
        if (document.saved().isSceneModified()) {
            unseen.add(document.file());
        }
        unseen.removeAll(followed);
        if (!unseen.isEmpty()) {
            String text = "The running game sees your edits to " + ProjectFiles.describe(unseen)
                    + " once you save, or press Play again.";
            workspace.status().say(text);
        }
    }

    private void stop() {
        GameProcess game = running.get();
        running.set(null);
        if (game != null) {
            executor.run(game::stop);
        }
    }

    /**
     * The game can follow edits only to the files that it is given at its start: the open scenes, the files with
     * unsaved edits, and the characters, templates and tilesets in use.
     */
    private Map<FilePath, Document> filesToFollow(SceneDocument document) {
        ProjectFiles project = workspace.project().around(document);
        Map<FilePath, Document> files = new HashMap<>(project.inMemory());
        workspace.documents().stream()
                .flatMap(tab -> project.linksOf(tab.file()).stream())
                .filter(file -> !FileKind.SCENE.names(file))
                .distinct()
                .forEach(file -> project.read(file).ifPresent(content -> files.put(file, content)));
        return files;
    }
}
