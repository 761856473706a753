package dev.groundline.editor.outline;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CHEVRON_DOWN;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CHEVRON_RIGHT;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignE.EYE_OFF_OUTLINE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignE.EYE_OUTLINE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignL.LOCK;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignL.LOCK_OPEN_VARIANT_OUTLINE;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.edit.Kind;
import dev.groundline.editor.edit.Ref;
import dev.groundline.editor.form.Wording;
import dev.groundline.editor.project.Icons;
import dev.groundline.editor.widget.Controls;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.format.Words;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import java.util.function.BiConsumer;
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
final class OutlineCell extends ListCell<Row> {
    private final OutlinePanel panel;
    private final FontIcon icon = new FontIcon();
    private final Label name = Controls.label("", "name");
    private final Label detail = Controls.stretched(Controls.label("", "faint"));
    private final Button add = Controls.tool(MaterialDesignP.PLUS, "Add", this::add);
    private final Button solo =
            toggle(MaterialDesignA.ALPHA_S_BOX_OUTLINE, "Solo: show this plane alone", "solo", this::solo);
    private final Button lock = toggle(LOCK, "Lock against the pointer", "lock", (document, id) -> document.viewState()
            .locked()
            .toggle(id));
    private final Button eye = toggle(EYE_OUTLINE, "Hide in the editor", "eye", (document, id) -> document.viewState()
            .hidden()
            .toggle(id));
    private final HBox line = Controls.row(icon, name, detail, Controls.styled(add, "add"), solo, lock, eye);

    OutlineCell(OutlinePanel panel) {
        this.panel = panel;
        name.setMinWidth(0);
        setPrefWidth(0);
        hoverProperty().addListener((property, was, now) -> draw());
    }

    @Override
    protected void updateItem(@Nullable Row row, boolean empty) {
        super.updateItem(row, empty);
        draw();
    }

    void draw() {
        Row row = getItem();
        SceneDocument document = panel.document();
        setGraphic(row == null || document == null ? null : line);
        Ref ref = panel.model().refOf(row);
        Controls.mark(this, "heading", row instanceof Row.Heading);
        Controls.mark(this, "divider", row instanceof Row.ActionLayer);
        Controls.mark(this, "item", ref != null);
        Controls.mark(this, "unseen", false);
        Controls.mark(this, "faulty", ref != null && panel.isFaulty(ref));
        Controls.mark(this, "broken", ref != null && panel.isBroken(ref));
        Controls.mark(this, "picked", document != null && isPicked(document, row, ref));
        Controls.reveal(add, row instanceof Row.Heading);
        if (document != null) {
            drawToggles(document, ref);
            drawText(document, row, ref);
        }
    }

    private static boolean isPicked(SceneDocument document, @Nullable Row row, @Nullable Ref ref) {
        return ref == null
                ? row instanceof Row.Whole && document.selection().isEmpty()
                : document.selection().contains(ref);
    }

    private void drawText(SceneDocument document, @Nullable Row row, @Nullable Ref ref) {
        Scene scene = panel.model().scene();
        if (row instanceof Row.Item place && ref != null) {
            Record item = place.kind().items(scene).get(place.index());
            Ikon picture = item instanceof Plane plane ? Icons.of(plane.content()) : Icons.of(place.kind());
            boolean absent =
                    !Labels.conditionOf(item).holds(document.viewState().flags().get())
                            || (item instanceof Prop prop && Boolean.FALSE.equals(prop.visible()));
            Controls.mark(
                    this,
                    "unseen",
                    absent
                            || (item instanceof Identified
                                    && document.viewState().hidden().contains(ref.id())));
            write(picture, Labels.name(item), Labels.detail(item, scene));
        } else if (row instanceof Row.Heading heading) {
            Kind kind = heading.kind();
            Ikon arrow = panel.model().isFolded(kind) ? CHEVRON_RIGHT : CHEVRON_DOWN;
            write(
                    arrow,
                    Wording.capital(kind.plural()),
                    Words.count(kind.items(scene).size()));
        } else if (row instanceof Row.ActionLayer) {
            write(Icons.of(Kind.ACTOR), "", "props and actors");
        } else {
            Size size = scene.extent();
            write(Icons.of(FileType.SCENE), scene.title(document.file()), size.width() + " × " + size.height());
        }
    }

    private void drawToggles(SceneDocument document, @Nullable Ref ref) {
        boolean marks = ref != null && ref.kind() != Kind.BAND && ref.kind() != Kind.ENTRY;
        String id = ref == null ? "" : ref.id();
        boolean hidden = marks && document.viewState().hidden().contains(id);
        boolean locked = marks && document.viewState().locked().contains(id);
        boolean plane = ref != null && ref.kind() == Kind.PLANE;
        boolean alone = plane && panel.solo().shows(document, id);

        Controls.mark(solo, "on", alone);
        Controls.reveal(solo, alone || (plane && isHover()));
        Controls.reveal(lock, marks && (locked || isHover()));
        eye.setManaged(marks && (hidden || locked || alone || isHover()));
        eye.setVisible(marks && (hidden || isHover()));
        ((FontIcon) lock.getGraphic()).setIconCode(locked ? LOCK : LOCK_OPEN_VARIANT_OUTLINE);
        ((FontIcon) eye.getGraphic()).setIconCode(hidden ? EYE_OFF_OUTLINE : EYE_OUTLINE);
    }

    private void write(Ikon picture, String text, String fact) {
        icon.setIconCode(picture);
        name.setText(text);
        Controls.reveal(name, !text.isEmpty());
        detail.setText(fact);
    }

    private Button toggle(Ikon picture, String hint, String style, BiConsumer<SceneDocument, String> action) {
        return Controls.styled(
                Controls.tool(picture, hint, () -> {
                    SceneDocument document = panel.document();
                    Ref ref = panel.model().refOf(getItem());
                    if (document != null && ref != null) {
                        action.accept(document, ref.id());
                    }
                }),
                style);
    }

    private void solo(SceneDocument document, String id) {
        panel.solo().toggle(document, id);
    }

    private void add() {
        if (getItem() instanceof Row.Heading heading) {
            panel.add(heading.kind(), add);
        }
    }
}
