package dev.groundline.editor.project;

import dev.groundline.editor.widget.Refusal;
import dev.groundline.editor.workspace.Workspace;
import java.util.function.Consumer;

/** Asks for a name until one is accepted, or the user gives up. */
public final class Asking {
    private Asking() {}

    /** {@code accept} may throw a {@link Refusal}, whose reason heads the next question. */
    public static void name(Workspace workspace, String title, String initial, Consumer<String> accept) {
        text(workspace, title, "Name", initial, accept);
    }

    /** As {@link #name}, for any text. */
    public static void text(Workspace workspace, String title, String label, String initial, Consumer<String> accept) {
        workspace.dialogs().askText(title, label, initial).ifPresent(typed -> {
            try {
                accept.accept(typed.strip());
            } catch (Refusal refusal) {
                text(workspace, title, String.valueOf(refusal.getMessage()), typed, accept);
            }
        });
    }
}
