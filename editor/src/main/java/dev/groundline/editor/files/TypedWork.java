package dev.groundline.editor.files;

import dev.groundline.editor.document.Draft;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.widget.Refusal;
import dev.groundline.editor.widget.Typing;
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
final class TypedWork {
    private static final String KEY_ROW = "key-";

    private final Notices notices;
    private final Map<Typing, Entry> entries = new LinkedHashMap<>();

    /** Accepting the text would turn {@code before} into {@code after}. They are equal where that is not known. */
    private record Entry(SceneDocument document, TypedText typed, Draft before, Draft after) {}

    /** A scene as it would be with the text that fits into it, and the text that does not. */
    record Outcome(Draft draft, List<TypedText> rest) {}

    TypedWork(Notices notices) {
        this.notices = notices;
    }

    /** Follows the fields of a window, which edit the scene in {@code front}. */
    void watch(Window window, ObservableValue<@Nullable SceneDocument> front) {
        window.addEventHandler(Typing.CHANGED, change -> Optional.ofNullable(front.getValue())
                .ifPresent(document -> note(change.typing(), document)));
        window.addEventHandler(Typing.INTERRUPTED, change -> setAside(change.typing()));
        front.addListener((property, was, now) -> setAllAside());
        front.flatMap(SceneDocument::selectionProperty).addListener((property, was, now) -> setAllAside());
    }

    /** Hands on all that has been typed. What is refused stays in its field. */
    void submit() {
        List.copyOf(entries.keySet()).forEach(Typing::submit);
    }

    /** All of a scene's text that is waiting, in fields or in notices. */
    List<TypedText> waitingIn(SceneDocument document) {
        List<TypedText> waiting = new ArrayList<>(notices.held(document, TypedText.class));
        entriesOf(document).forEach(entry -> waiting.add(entry.typed()));
        return waiting;
    }

    Outcome outcomeFor(SceneDocument document) {
        List<TypedText> rest = waitingIn(document);
        for (Entry entry : entriesOf(document)) {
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

    private void note(Typing typing, SceneDocument document) {
        if (typing.isDirty()) {
            TypedText typed = new TypedText(
                    placeOf(typing.control(), document), typing.control().getText());
            entries.put(typing, new Entry(document, typed, document.committed(), tryOut(typing, document)));
            mark(document);
        } else {
            Optional.ofNullable(entries.remove(typing)).ifPresent(entry -> mark(entry.document()));
        }
    }

    private static Draft tryOut(Typing typing, SceneDocument document) {
        try {
            return document.tryOut(typing::tryOut);
        } catch (Refusal notYetAValue) {
            return document.committed();
        }
    }

    private void setAllAside() {
        List.copyOf(entries.keySet()).forEach(this::setAside);
    }

    private void setAside(Typing typing) {
        Entry entry = entries.remove(typing);
        if (entry != null) {
            typing.revert();
            keep(entry.document(), entry.typed());
        }
    }

    private List<Entry> entriesOf(SceneDocument document) {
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
