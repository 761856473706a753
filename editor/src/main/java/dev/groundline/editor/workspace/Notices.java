package dev.groundline.editor.workspace;

import dev.groundline.editor.document.SceneDocument;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** Things about a scene that the user should know of, shown above the canvas without stopping the work. */
public final class Notices {
    private final ObservableList<Notice> all = FXCollections.observableArrayList();

    /**
     * One line of text, and what can be done about it.
     *
     * @param topic a scene has one notice at most on each topic
     * @param work what would be lost with the notice, such as the other side of a conflict
     */
    public record Notice(
            SceneDocument document,
            String topic,
            String text,
            boolean isWarning,
            List<Offer> offers,
            @Nullable Record work) {}

    /** A button of a notice. Pressing it withdraws the notice. */
    public record Offer(String label, Runnable action) {}

    public ObservableList<Notice> all() {
        return all;
    }

    /** Warns of something that has gone wrong, or that needs a decision. */
    public void post(SceneDocument document, String topic, String text, Offer... offers) {
        put(new Notice(document, topic, text, true, List.of(offers), null));
    }

    /** Gives good news, or advice. */
    public void inform(SceneDocument document, String topic, String text, Offer... offers) {
        put(new Notice(document, topic, text, false, List.of(offers), null));
    }

    /** Warns of work that is in no file and no step of the history. It is backed up while the notice stands. */
    public void hold(SceneDocument document, String topic, String text, Record work, Offer... offers) {
        put(new Notice(document, topic, text, true, List.of(offers), work));
    }

    /** The work of one kind that a scene's notices hold, oldest first. */
    public <T extends Record> List<T> held(SceneDocument document, Class<T> kind) {
        return all.stream()
                .filter(notice -> notice.document().equals(document) && kind.isInstance(notice.work()))
                .map(notice -> kind.cast(notice.work()))
                .toList();
    }

    public boolean has(SceneDocument document, String topic) {
        return all.stream()
                .anyMatch(notice ->
                        notice.document().equals(document) && notice.topic().equals(topic));
    }

    public void withdraw(SceneDocument document, String topic) {
        all.removeIf(
                notice -> notice.document().equals(document) && notice.topic().equals(topic));
    }

    void withdrawAll(SceneDocument document) {
        all.removeIf(notice -> notice.document().equals(document));
    }

    private void put(Notice notice) {
        withdraw(notice.document(), notice.topic());
        all.add(notice);
    }
}
