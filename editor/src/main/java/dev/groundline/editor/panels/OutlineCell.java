package dev.groundline.editor.panels;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CHEVRON_DOWN;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CHEVRON_RIGHT;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignE.EYE_OFF_OUTLINE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignE.EYE_OUTLINE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignL.LOCK;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignL.LOCK_OPEN_VARIANT_OUTLINE;

import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.ObservableNames;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Ticked;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.ParentEdits;
import dev.groundline.editor.project.Icons;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.format.Words;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Shows one row of the outline. Its buttons appear under the pointer, and stay while they are on. */
final class OutlineCell extends ListCell<OutlineRow> {
    /** Pixels for each step of nesting. */
    private static final double INDENT = 14;

    private final OutlinePanel panel;
    private final FontIcon icon = new FontIcon();
    private final Label name = Widgets.label("", "name");
    private final Label detail = Widgets.stretched(Widgets.label("", "faint"));
    private final Button add = Widgets.tool(MaterialDesignP.PLUS, "Add", this::add);
    private final Button solo =
            toggle(MaterialDesignA.ALPHA_S_BOX_OUTLINE, "Solo: show this plane alone", "solo", this::solo);
    private final Button lock = toggle(
            LOCK,
            "Lock against the pointer",
            "lock",
            (document, refs) -> mark(document, refs, document.viewState().locked()));
    private final Button eye = toggle(
            EYE_OUTLINE,
            "Hide in the editor",
            "eye",
            (document, refs) -> mark(document, refs, document.viewState().hidden()));
    private final List<Node> parts = List.of(icon, name, detail, Widgets.styled(add, "add"), solo, lock, eye);
    private final HBox line = Widgets.row(icon, name, detail);

    OutlineCell(OutlinePanel panel) {
        this.panel = panel;
        setGraphic(line);
        name.setMinWidth(0);
        setPrefWidth(0);
        icon.setOnMousePressed(event -> {
            if (getItem() instanceof OutlineRow.Folder folder) {
                panel.model().toggle(folder);
                draw();
                event.consume();
            }
        });
        icon.setPickOnBounds(true);
        hoverProperty().addListener((property, was, now) -> draw());
    }

    @Override
    protected void updateItem(@Nullable OutlineRow row, boolean empty) {
        super.updateItem(row, empty);
        draw();
    }

    void draw() {
        OutlineRow row = getItem();
        SceneDocument document = panel.document();
        // A graphic that is taken away is styled afresh when it comes back, which is slow.
        line.setVisible(row != null && document != null);
        ItemRef ref = panel.model().refOf(row);
        Widgets.mark(this, "heading", row instanceof OutlineRow.Heading);
        Widgets.mark(this, "divider", row instanceof OutlineRow.ActionLayerRow);
        Widgets.mark(this, "item", ref != null || row instanceof OutlineRow.Folder);
        HBox.setMargin(icon, new Insets(0, 0, 0, INDENT * panel.model().depthOf(row)));
        Widgets.mark(this, "unseen", false);
        Widgets.mark(this, "faulty", ref != null && panel.isFaulty(ref));
        Widgets.mark(this, "broken", ref != null && panel.isBroken(ref));
        Widgets.mark(this, "picked", document != null && isPicked(document, row, ref));
        Widgets.reveal(add, row instanceof OutlineRow.Heading || row instanceof OutlineRow.Whole);
        if (document != null && row != null) {
            drawToggles(document, panel.model().refsOf(row).stream().findFirst().orElse(null));
            drawText(document, row, ref);
            // A button joins the row when it is first needed, since styling is most of what a row costs.
            Widgets.fill(
                    line,
                    parts.stream()
                            .filter(part -> part.isManaged() || part.getParent() != null)
                            .toList());
        }
    }

    private static boolean isPicked(SceneDocument document, @Nullable OutlineRow row, @Nullable ItemRef ref) {
        return ref == null
                ? row instanceof OutlineRow.Whole && document.selection().isEmpty()
                : document.selection().contains(ref);
    }

    private void drawText(SceneDocument document, @Nullable OutlineRow row, @Nullable ItemRef ref) {
        Scene scene = panel.model().scene();
        if (row instanceof OutlineRow.Item place && ref != null) {
            Record item = place.kind().items(scene).get(place.index());
            Ikon picture = item instanceof Plane plane ? Icons.of(plane.content()) : Icons.of(place.kind());
            boolean absent = !OutlineLabels.conditionOf(item)
                            .holds(Ticked.stateOf(document.viewState().flags().get()))
                    || (item instanceof Prop prop && Boolean.FALSE.equals(prop.visible()));
            Widgets.mark(this, "unseen", absent || document.viewState().isHidden(ref));
            write(picture, OutlineLabels.name(item), OutlineLabels.detail(item, scene));
        } else if (row instanceof OutlineRow.Heading heading) {
            ItemKind kind = heading.kind();
            Ikon arrow = panel.model().isFolded(kind) ? CHEVRON_RIGHT : CHEVRON_DOWN;
            write(
                    arrow,
                    Words.capital(kind.plural()),
                    Words.count(kind.items(scene).size()));
        } else if (row instanceof OutlineRow.Folder folder) {
            write(
                    panel.model().isFolded(folder) ? CHEVRON_RIGHT : CHEVRON_DOWN,
                    folder.name(),
                    Words.count(panel.model().refsOf(row).size(), "prop"));
        } else if (row instanceof OutlineRow.ActionLayerRow) {
            write(Icons.of(ItemKind.ACTOR), "", "props and actors");
        } else {
            Size size = scene.extent();
            write(Icons.of(FileType.SCENE), scene.title(document.file()), size.width() + " × " + size.height());
        }
    }

    private void drawToggles(SceneDocument document, @Nullable ItemRef ref) {
        boolean marks = ref != null && ref.kind().isMarkable() && ref.kind() != ItemKind.ENTRY;
        String id = ref == null ? "" : ref.markName();
        boolean hidden = marks && document.viewState().hidden().contains(id);
        boolean locked = marks && document.viewState().locked().contains(id);
        boolean plane = ref != null && ref.kind() == ItemKind.PLANE;
        boolean alone = plane && panel.solo().shows(document, id);

        Widgets.mark(solo, "on", alone);
        Widgets.reveal(solo, alone || (plane && isHover()));
        Widgets.reveal(lock, marks && (locked || isHover()));
        eye.setManaged(marks && (hidden || locked || alone || isHover()));
        eye.setVisible(marks && (hidden || isHover()));
        ((FontIcon) lock.getGraphic()).setIconCode(locked ? LOCK : LOCK_OPEN_VARIANT_OUTLINE);
        ((FontIcon) eye.getGraphic()).setIconCode(hidden ? EYE_OFF_OUTLINE : EYE_OUTLINE);
    }

    private void write(Ikon picture, String text, String fact) {
        icon.setIconCode(picture);
        name.setText(text);
        Widgets.reveal(name, !text.isEmpty());
        detail.setText(fact);
    }

    private Button toggle(Ikon picture, String hint, String style, BiConsumer<SceneDocument, List<ItemRef>> action) {
        return Widgets.styled(
                Widgets.tool(picture, hint, () -> {
                    SceneDocument document = panel.document();
                    List<ItemRef> refs = panel.model().refsOf(getItem());
                    if (document != null && !refs.isEmpty()) {
                        action.accept(document, refs);
                    }
                }),
                style);
    }

    /** What is attached to a prop is marked with it. */
    private static void mark(SceneDocument document, List<ItemRef> refs, ObservableNames marks) {
        List<String> names = ParentEdits.withDescendants(document.scene(), refs).stream()
                .map(ItemRef::markName)
                .toList();
        marks.mark(names, !marks.contains(names.get(0)));
    }

    private void solo(SceneDocument document, List<ItemRef> planes) {
        panel.solo().toggle(document, planes.get(0).markName());
    }

    private void add() {
        panel.add(getItem(), add);
    }
}
