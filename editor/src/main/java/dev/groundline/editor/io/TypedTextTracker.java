package dev.groundline.editor.io;

import dev.groundline.editor.controls.InvalidInputException;
import dev.groundline.editor.controls.TextEditing;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.SceneDraft;
import dev.groundline.editor.workspace.Notices;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * Follows the text in the window's fields that has not been accepted yet. It counts as unsaved work, and goes to a
 * notice when its field turns to something else.
 */
final class TypedTextTracker {
    private static final String KEY_ROW = "key-";

    private final Notices notices;
    private final Map<TextEditing, PendingText> entries = new LinkedHashMap<>();

    /** Accepting the text would turn {@code before} into {@code after}. They are equal where that is not known. */
    private record PendingText(SceneDocument document, TypedText typed, SceneDraft before, SceneDraft after) {}

    /** A scene as it would be with the text that fits into it, and the text that does not. */
    record Outcome(SceneDraft draft, List<TypedText> rest) {}

    TypedTextTracker(Notices notices) {
        this.notices = notices;
    }

    /** Follows the fields of a window, which edit the scene in {@code front}. */
    void watch(Window window, ObservableValue<@Nullable SceneDocument> front) {
        window.addEventHandler(TextEditing.CHANGED, change -> Optional.ofNullable(front.getValue())
                .ifPresent(document -> note(change.typing(), document)));
        window.addEventHandler(TextEditing.INTERRUPTED, change -> setAside(change.typing()));
        front.addListener((property, was, now) -> setAllAside());
        front.flatMap(SceneDocument::selectionProperty).addListener((property, was, now) -> setAllAside());
    }

    /** Hands on all that has been typed. What is refused stays in its field. */
    void submit() {
        List.copyOf(entries.keySet()).forEach(TextEditing::submit);
    }

    /** All of a scene's text that is waiting, in fields or in notices. */
    List<TypedText> waitingIn(SceneDocument document) {
        List<TypedText> waiting = new ArrayList<>(notices.held(document, TypedText.class));
        entriesOf(document).forEach(entry -> waiting.add(entry.typed()));
        return waiting;
    }

    Outcome outcomeFor(SceneDocument document) {
        List<TypedText> rest = waitingIn(document);
        for (PendingText entry : entriesOf(document)) {
            if (entry.before().equals(document.committed()) && !entry.after().equals(entry.before())) {
                rest.remove(entry.typed());
                return new Outcome(entry.after(), rest);
            }
        }
        return new Outcome(document.committed(), rest);
    }

    /** Keeps text in a notice, until the user takes it or dismisses it. */
    void keep(SceneDocument document, TypedText typed) {
        Notices.Offer copy = new Notices.Offer("Copy It", () -> Clipboard.getSystemClipboard()
                .setContent(Map.of(DataFormat.PLAIN_TEXT, typed.text())));
        notices.hold(document, typed.toString(), typed.describe() + ", and it is not in the scene.", typed, copy);
    }

    /** Brings a scene's unsaved mark up to date, and with that its backup. */
    void mark(SceneDocument document) {
        document.saved().markTypedText(!waitingIn(document).isEmpty());
    }

    private void note(TextEditing typing, SceneDocument document) {
        if (typing.isDirty()) {
            TypedText typed = new TypedText(
                    placeOf(typing.control(), document), typing.control().getText());
            entries.put(typing, new PendingText(document, typed, document.committed(), tryOut(typing, document)));
            mark(document);
        } else {
            Optional.ofNullable(entries.remove(typing)).ifPresent(entry -> mark(entry.document()));
        }
    }

    private static SceneDraft tryOut(TextEditing typing, SceneDocument document) {
        try {
            return document.tryOut(typing::tryOut);
        } catch (InvalidInputException notYetAValue) {
            return document.committed();
        }
    }

    private void setAllAside() {
        List.copyOf(entries.keySet()).forEach(this::setAside);
    }

    private void setAside(TextEditing typing) {
        PendingText entry = entries.remove(typing);
        if (entry != null) {
            typing.revert();
            keep(entry.document(), entry.typed());
        }
    }

    private List<PendingText> entriesOf(SceneDocument document) {
        return entries.values().stream()
                .filter(entry -> entry.document().equals(document))
                .toList();
    }

    private static String placeOf(Node field, SceneDocument document) {
        String key = Stream.iterate(field, Objects::nonNull, Node::getParent)
                .map(Node::getId)
                .filter(id -> id != null && id.startsWith(KEY_ROW))
                .findFirst()
                .map(id -> id.substring(KEY_ROW.length()))
                .orElse("value");
        return document.selection().isEmpty()
                ? key
                : key + " of " + document.selection().describe();
    }
}
