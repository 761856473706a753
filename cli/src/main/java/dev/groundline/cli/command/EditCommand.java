package dev.groundline.cli.command;

import dev.groundline.cli.support.CommandFailure;
import dev.groundline.cli.support.Subcommand;
import dev.groundline.editor.EditorHost;
import dev.groundline.editor.EditorLauncher;
import dev.groundline.editor.workspace.Settings;
import dev.groundline.format.Words;
import dev.groundline.platform.JavaProcess;
import dev.groundline.scene.FilePath;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "edit", description = "Open the editor.")
public final class EditCommand extends Subcommand {
    /** Named, not referred to, because the main class depends on its commands. */
    private static final String MAIN_CLASS = "dev.groundline.cli.Groundline";

    @Parameters(
            paramLabel = "SCENE|IMAGE",
            arity = "0..1",
            description = "A scene to edit, or a picture to start a new scene over.")
    @Nullable
    Path file;

    @Override
    public Integer call() {
        if (file != null && !Files.isRegularFile(file)) {
            throw new CommandFailure(Words.quote(file)
                    + (Files.isDirectory(file) ? " is a folder." : " does not exist.")
                    + " Name a scene or a picture, or nothing for the welcome page.");
        }
        // Art is decoded with AWT, which must keep away from the display that JavaFX has.
        System.setProperty("java.awt.headless", "true");
        try {
            EditorLauncher.run(
                    new EditorHost(playCommand(), demos(), Settings.usualFolder()),
                    file == null ? null : FilePath.of(file));
        } catch (UnsupportedOperationException e) {
            throw new CommandFailure("The editor needs a display, and could not open one: " + e.getMessage() + ".");
        }
        return OK;
    }

    /** The game runs in a process of its own, because on macOS its window and the editor's cannot share one. */
    private static List<String> playCommand() {
        List<String> command = new ArrayList<>(JavaProcess.command(MAIN_CLASS, JavaProcess.NATIVE_ACCESS));
        command.add("play");
        return command;
    }

    /** The launchers name the demos by a variable, and the native bundle by a property. */
    private static @Nullable Path demos() {
        String named = System.getProperty("groundline.demos", System.getenv("GROUNDLINE_DEMOS"));
        return named == null ? null : Path.of(named);
    }
}
