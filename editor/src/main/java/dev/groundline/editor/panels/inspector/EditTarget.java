package dev.groundline.editor.panels.inspector;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.scene.FilePath;
import java.util.List;
import java.util.function.UnaryOperator;

/** Records of one class that one form edits together. */
interface EditTarget {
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
    default List<ItemRef> refs() {
        return List.of();
    }
}
