package dev.groundline.editor.controls;

import dev.groundline.editor.eventloop.LongWork;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * Makes a text control an editor of one value. What is typed is accepted on Enter, or on going elsewhere. Escape puts
 * the value back, and Shift+Enter starts a new line where there can be several.
 */
public final class TextEditing {
    /** Rises from a control when Enter or Escape has ended its editing, so that its panel can hand the keys back. */
    public static final EventType<Event> DONE = new EventType<>("TYPING_DONE");

    /** Rises from a control when the text that it has yet to hand on has changed, or is no more. */
    public static final EventType<TypingEvent> CHANGED = new EventType<>("TYPING_CHANGED");

    /** Rises from a control just before a new value takes the place of such text. */
    public static final EventType<TypingEvent> INTERRUPTED = new EventType<>("TYPING_INTERRUPTED");

    private static final Set<KeyCode> HISTORY_KEYS = EnumSet.of(KeyCode.Z, KeyCode.Y);

    private final TextInputControl control;
    private final Consumer<String> accept;
    private final EventHandler<Event> elsewhere = this::finishUnlessInside;
    private @Nullable Window watched;
    private @Nullable Tooltip complaint;
    private String shown = "";
    private boolean showing;

    /** Says whose text it is. */
    public static final class TypingEvent extends Event {
        private static final long serialVersionUID = 1;

        private final transient TextEditing typing;

        private TypingEvent(EventType<TypingEvent> type, TextEditing typing) {
            super(type);
            this.typing = typing;
        }

        public TextEditing typing() {
            return typing;
        }
    }

    /** {@code accept} may throw a {@link InvalidInputException}. */
    public TextEditing(TextInputControl control, Consumer<String> accept) {
        this.control = control;
        this.accept = accept;
        control.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        control.textProperty().addListener((property, was, text) -> {
            withdrawComplaint();
            if (!showing) {
                announce(CHANGED);
            }
        });
        control.focusedProperty().addListener((property, was, focused) -> {
            watch(focused && control.getScene() != null ? control.getScene().getWindow() : null);
            if (!focused) {
                // The window can lose the focus at any moment.
                LongWork.inTurn(this::finish);
            }
        });
    }

    /** Shows the current value. Unfinished typing stays unless the value has changed under it. */
    public void show(String text, String prompt) {
        control.setPromptText(prompt);
        if (!text.equals(shown)) {
            if (isDirty()) {
                announce(INTERRUPTED);
            }
            shown = text;
            showing = true;
            control.setText(text);
            showing = false;
        }
    }

    public TextInputControl control() {
        return control;
    }

    /** Whether the control holds text that has not been accepted. */
    public boolean isDirty() {
        return !shown.equals(control.getText());
    }

    /** Hands on the text with no change to the control, for a caller who keeps it from having any effect. */
    public void tryOut() throws InvalidInputException {
        accept.accept(control.getText());
    }

    /** Drops what has been typed. */
    public void revert() {
        control.setText(shown);
    }

    private void announce(EventType<TypingEvent> type) {
        control.fireEvent(new TypingEvent(type, this));
    }

    private void pressed(KeyEvent key) {
        KeyCode code = key.getCode();
        boolean shortcut = key.isShortcutDown() && !key.isAltDown() && code.isLetterKey();
        boolean rows = control instanceof TextArea area && !area.isWrapText();
        if (code == KeyCode.ENTER && key.isShiftDown() && control instanceof TextArea) {
            control.replaceSelection("\n");
            key.consume();
        } else if (code == KeyCode.ENTER && (key.isShortcutDown() || !rows)) {
            if (submit()) {
                control.fireEvent(new Event(DONE));
            }
            key.consume();
        } else if (code == KeyCode.ESCAPE) {
            revert();
            control.fireEvent(new Event(DONE));
            key.consume();
        } else if (shortcut && HISTORY_KEYS.contains(code)) {
            if (!isDirty()) {
                // With nothing typed, Undo is meant for the document, and the control would swallow it.
                key.consume();
                Event.fireEvent(control.getParent(), key.copyFor(control.getParent(), control.getParent()));
            }
        }
    }

    private void watch(@Nullable Window window) {
        if (watched != null) {
            watched.removeEventFilter(MouseEvent.MOUSE_PRESSED, elsewhere);
        }
        watched = window;
        if (window != null) {
            window.addEventFilter(MouseEvent.MOUSE_PRESSED, elsewhere);
        }
    }

    private void finishUnlessInside(Event event) {
        Node node = event.getTarget() instanceof Node target ? target : null;
        while (node != null && !node.equals(control)) {
            node = node.getParent();
        }
        if (node == null) {
            finish();
        }
    }

    /** A refused line goes back to its value, and says why. Longer text stays, since it would be costly to type again. */
    private void finish() {
        submit(!(control instanceof TextArea));
    }

    /** Hands on what has been typed, if anything. False where that is refused. */
    public boolean submit() {
        return submit(false);
    }

    private boolean submit(boolean revertIfRefused) {
        if (!isDirty()) {
            return true;
        }
        String typed = control.getText();
        // Accepting can move the focus, which must not submit the same text again.
        String before = shown;
        shown = typed;
        announce(CHANGED);
        try {
            accept.accept(typed);
            return true;
        } catch (InvalidInputException refusal) {
            shown = before;
            if (revertIfRefused) {
                revert();
            }
            announce(CHANGED);
            complain(String.valueOf(refusal.getMessage()));
            return false;
        }
    }

    private void complain(String reason) {
        withdrawComplaint();
        Widgets.mark(control, "danger", true);
        Point2D below = control.localToScreen(0, control.getHeight() + 2);
        if (below != null) {
            complaint = Tooltips.of(reason);
            complaint.setAutoHide(true);
            complaint.setOnAutoHide(event -> Widgets.mark(control, "danger", isDirty()));
            complaint.setHideOnEscape(false);
            complaint.setConsumeAutoHidingEvents(false);
            complaint.show(control, below.getX(), below.getY());
        }
    }

    private void withdrawComplaint() {
        Widgets.mark(control, "danger", false);
        if (complaint != null) {
            complaint.hide();
            complaint = null;
        }
    }
}
