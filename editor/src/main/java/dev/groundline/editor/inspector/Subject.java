package dev.groundline.editor.inspector;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.edit.Ref;
import dev.groundline.scene.FilePath;
import java.util.List;
import java.util.function.UnaryOperator;

/** Records of one class that one form edits together. */
interface Subject {
    SceneDocument document();

    /** The located file that holds the records, which their paths are relative to. */
    FilePath file();

    Class<? extends Record> type();

    String title();

    /** The records as they are shown, or the first few hundred of them. */
    List<Record> records();

    /** Shows a change of all the records, as they were when the gesture began. */
    void preview(UnaryOperator<Record> change);

    /** The items of the scene that the records are; none for other records. */
    default List<Ref> refs() {
        return List.of();
    }
}
