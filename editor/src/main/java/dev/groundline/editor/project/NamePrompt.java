package dev.groundline.editor.project;

import dev.groundline.editor.controls.InvalidInputException;
import dev.groundline.editor.workspace.Dialogs;
import java.util.function.Consumer;

/** Asks for a name until one is accepted, or the user gives up. */
public final class NamePrompt {
    private NamePrompt() {}

    /** {@code accept} may throw an {@link InvalidInputException}, whose reason heads the next question. */
    public static void name(Dialogs dialogs, String title, String initial, Consumer<String> accept) {
        text(dialogs, title, "Name", initial, accept);
    }

    /** As {@link #name}, for any text. */
    public static void text(Dialogs dialogs, String title, String label, String initial, Consumer<String> accept) {
        dialogs.askText(title, label, initial).ifPresent(typed -> {
            try {
                accept.accept(typed.strip());
            } catch (InvalidInputException refusal) {
                text(dialogs, title, String.valueOf(refusal.getMessage()), typed, accept);
            }
        });
    }
}
