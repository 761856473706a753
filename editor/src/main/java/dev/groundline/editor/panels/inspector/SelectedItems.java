package dev.groundline.editor.panels.inspector;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.format.Words;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The selected items of one kind. */
final class SelectedItems implements EditTarget {
    /** Fields compare this many items to tell whether they differ. An edit reaches all. */
    static final int MOST_COMPARED = 500;

    private final SceneDocument document;
    private final ItemKind kind;
    private final List<ItemRef> refs;
    private final List<ItemRef> compared;
    private final Set<ItemRef> wanted;
    private int[] indices = new int[0];

    SelectedItems(SceneDocument document, ItemKind kind, List<ItemRef> refs) {
        this.document = document;
        this.kind = kind;
        this.refs = refs;
        compared = refs.subList(0, Math.min(MOST_COMPARED, refs.size()));
        wanted = new HashSet<>(compared);
    }

    @Override
    public SceneDocument document() {
        return document;
    }

    @Override
    public FilePath file() {
        return document.file();
    }

    @Override
    public Class<? extends Record> type() {
        return kind.type();
    }

    @Override
    public String title() {
        return Words.count(refs.size()) + " " + (refs.size() == 1 ? kind.noun() : kind.plural());
    }

    @Override
    public List<ItemRef> refs() {
        return refs;
    }

    /** Their places are kept, so that a drag among very many props searches for nothing. */
    @Override
    public List<Record> records() {
        Scene scene = document.scene();
        List<? extends Record> items = kind.items(scene);
        boolean inPlace = indices.length == compared.size()
                && Arrays.stream(indices)
                        .allMatch(i -> i < items.size() && wanted.contains(ItemRef.at(scene, kind, i)));
        if (!inPlace) {
            indices = Edits.indices(scene, kind, compared).stream().toArray();
        }
        return Arrays.stream(indices).<Record>mapToObj(items::get).toList();
    }

    @Override
    public void preview(UnaryOperator<Record> change) {
        document.preview(Edits.update(document.committed().scene(), refs, Record.class, change));
    }
}
