package dev.groundline.editor.shell;

import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.CommandRegistry;
import dev.groundline.editor.workspace.MenuName;
import java.util.Optional;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;

/** Runs the command of a key that the focused control did not want. */
final class Shortcuts {
    private Shortcuts() {}

    static void install(Scene scene, CommandRegistry commands) {
        // A text field has uses of its own for some of these keys, and would swallow them.
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (scene.getFocusOwner() instanceof TextInputControl && !isTyping(event)) {
                commandFor(event, commands)
                        .filter(command -> command.menu() == MenuName.FILE || command.menu() == MenuName.PLAY)
                        .ifPresent(command -> {
                            event.consume();
                            command.run();
                        });
            }
        });
        // Consuming the event here keeps the menus' own accelerators from running the command again.
        scene.getRoot().addEventHandler(KeyEvent.KEY_PRESSED, event -> commandFor(event, commands)
                .ifPresent(command -> {
                    event.consume();
                    if (!(scene.getFocusOwner() instanceof TextInputControl && isTyping(event))) {
                        command.run();
                    }
                }));
    }

    private static Optional<Command> commandFor(KeyEvent event, CommandRegistry commands) {
        return commands.forKey(event).filter(command -> !MacMenuBar.provides(command));
    }

    /** Windows reports AltGr, which types letters on many keyboards, as Ctrl with Alt. */
    private static boolean isTyping(KeyEvent event) {
        return !event.getCode().isFunctionKey() && (!event.isShortcutDown() || event.isAltDown());
    }
}
