package dev.groundline.editor.controls.form;

import dev.groundline.editor.controls.Widgets;
import dev.groundline.format.KeySpec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Keys that belong together, under a title that folds them away. Their rows are made when they first show. */
final class KeyGroup implements Field {
    private final List<FieldSpec> specs;
    private final boolean seldom;
    private final FoldTitle fold;
    private final VBox body = Widgets.styled(new VBox(), "key-rows");
    private final VBox root = Widgets.styled(new VBox(), "key-group");
    private final Map<KeySpec, KeyRow> rows = new HashMap<>();
    private boolean toggled;

    /** A group that is {@code seldom} used stays shut while none of its keys is given. No title means no heading. */
    KeyGroup(String title, List<FieldSpec> specs, boolean seldom) {
        this.specs = specs;
        this.seldom = seldom;
        fold = new FoldTitle(title, !seldom, () -> {
            toggled = true;
            refresh();
        });
        if (!title.isEmpty()) {
            root.getChildren().add(Widgets.styled(fold, "heading"));
        }
        root.getChildren().add(body);
    }

    /** Opens or shuts the group as its heading would. */
    void toggle() {
        fold.fire();
    }

    @Override
    public Region control() {
        return root;
    }

    @Override
    public void refresh() {
        List<FieldSpec> wanted =
                specs.stream().filter(spec -> !spec.around().omits(spec)).toList();
        if (seldom && !toggled) {
            // It must not shut under someone who has just cleared its last key. Rows of tiles can be vast.
            fold.setSelected(body.isFocusWithin()
                    || wanted.stream().anyMatch(spec -> !spec.key().isRows() && spec.isGiven()));
        }
        List<KeyRow> shown = fold.isSelected()
                ? wanted.stream()
                        .map(spec -> rows.computeIfAbsent(spec.key(), key -> new KeyRow(spec)))
                        .toList()
                : List.of();
        Widgets.fill(body, shown.stream().map(KeyRow::control).toList());
        Widgets.reveal(root, !shown.isEmpty() || (!wanted.isEmpty() && fold.getParent() != null));
        shown.forEach(KeyRow::refresh);
    }
}
