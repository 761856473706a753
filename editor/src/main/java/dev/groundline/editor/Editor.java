package dev.groundline.editor;

import dev.groundline.editor.commands.ArrangeCommands;
import dev.groundline.editor.commands.DemoActor;
import dev.groundline.editor.commands.EditCommands;
import dev.groundline.editor.commands.FirstStepsGuide;
import dev.groundline.editor.commands.PlayCommands;
import dev.groundline.editor.commands.SaveAsProp;
import dev.groundline.editor.io.BrowserFlow;
import dev.groundline.editor.io.ExportFlow;
import dev.groundline.editor.io.FileCommands;
import dev.groundline.editor.io.ImportFlow;
import dev.groundline.editor.io.LiveChecks;
import dev.groundline.editor.io.TranslationFlow;
import dev.groundline.editor.shell.MainWindow;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.Dialogs;
import dev.groundline.editor.workspace.ErrorMessages;
import dev.groundline.editor.workspace.MenuName;
import dev.groundline.editor.workspace.Settings;
import dev.groundline.editor.workspace.Workspace;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.stage.Stage;
import javafx.util.Duration;

/** One editor: a workspace, the parts that work on it, and the window that shows them. */
public final class Editor {
    private final Stage stage;
    private final Workspace workspace;
    private final FileCommands files;
    private final LiveChecks checks;
    private final PlayCommands player;
    private final BrowserFlow browser;
    private final MainWindow window;
    private final PauseTransition settingsDue = new PauseTransition(Duration.seconds(2));
    private boolean stopped;

    public Editor(Stage stage, EditorHost host, Dialogs dialogs) {
        this.stage = stage;
        workspace = new Workspace(new Settings(host.settings()), dialogs);
        files = new FileCommands(workspace);
        files.watchTypingIn(stage);
        checks = new LiveChecks(workspace);
        player = new PlayCommands(workspace, host.playCommand());
        browser = new BrowserFlow(workspace);
        ImportFlow.addTo(workspace, files.opening(), stage);
        ExportFlow.addTo(workspace, files.saving(), browser, stage);
        TranslationFlow.addTo(workspace, files.saving());
        EditCommands.addTo(workspace);
        SaveAsProp.addTo(workspace);
        ArrangeCommands.addTo(workspace);
        window = new MainWindow(stage, workspace, files, host.demos());
        Optional.ofNullable(host.demos()).ifPresent(demos -> {
            DemoActor.addTo(workspace, demos);
            FirstStepsGuide.addTo(workspace);
        });
        workspace
                .commands()
                .add(new Command("file.quit", "Quit", this::quit)
                        .withKeys("Shortcut+Q")
                        .inMenu(MenuName.FILE, "quit"));
        stage.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });
        stage.setOnHidden(event -> stop());
        // Settings are saved soon after they change, so that a crash does not forget the recent scenes.
        settingsDue.setOnFinished(event -> saveSettings(System.err));
        workspace.settings().changes().listen(key -> {
            if (!stopped) {
                settingsDue.playFromStart();
            }
        });
    }

    public Workspace workspace() {
        return workspace;
    }

    public FileCommands files() {
        return files;
    }

    /** Shows the window, then offers any work that a crash left behind. */
    public void show() {
        window.show();
        files.offerRecovery();
    }

    private void quit() {
        files.closing().askAboutAll(() -> {
            workspace.activeProperty().set(null);
            workspace.documents().clear();
            stage.hide();
        });
    }

    /** Finishes any save, journals the last edits and ends the game. It needs no JavaFX thread, which may have hung. What it could not keep, it tells {@code log}. */
    synchronized void secure(PrintStream log) {
        try {
            files.close();
        } finally {
            files.unkept()
                    .forEach(scene -> log.println("The latest changes to " + scene
                            + " were not saved, and no copy of them could be written in "
                            + workspace.settings().folder() + "."));
        }
        player.close();
        browser.close();
        saveSettings(log);
    }

    private void stop() {
        if (stopped) {
            return;
        }
        stopped = true;
        workspace.tools().previewing().set(false);
        workspace.jobs().cancelAll();
        checks.close();
        settingsDue.stop();
        secure(System.err);
    }

    private void saveSettings(PrintStream log) {
        try {
            workspace.settings().save();
        } catch (IOException e) {
            log.println("The editor's settings were not saved. " + ErrorMessages.explain(e));
        }
    }
}
