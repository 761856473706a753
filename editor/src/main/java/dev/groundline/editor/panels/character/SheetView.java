package dev.groundline.editor.panels.character;

import dev.groundline.art.Frame;
import dev.groundline.art.Sprite;
import dev.groundline.editor.controls.Tooltips;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.controls.form.FieldBinding;
import dev.groundline.editor.controls.form.NumberField;
import dev.groundline.editor.document.edit.SheetCut;
import dev.groundline.editor.panels.character.CharacterModel.VariantState;
import dev.groundline.editor.project.CutSheetView;
import dev.groundline.format.Words;
import dev.groundline.scene.Direction;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Size;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A state's whole sheet with the grid that cuts it, and the counts that set the grid. */
final class SheetView {
    private static final int WIDTH = 196;
    private static final int HEIGHT = 104;
    private static final int MOST_ACROSS = 999;

    private final CutSheetView view = new CutSheetView(WIDTH, HEIGHT);
    private final Label listed = Widgets.label("", "faint");
    private final NumberField columns;
    private final NumberField rows;
    private final HBox counts;
    private final MenuButton layouts = Widgets.stretched(new MenuButton("Rows are directions"));
    private final Label hint =
            Widgets.label("Drag across frames to make a state. Name a row with its button.", "faint");
    private final CharacterPanel panel;
    private final VBox root;
    private VariantState cell = new VariantState("", "");

    /** How many frames there are across and down. */
    private Size count = new Size(1, 1);

    private Size countBefore = count;

    SheetView(CharacterPanel panel) {
        this.panel = panel;
        layouts.setId("layouts");
        hint.setWrapText(true);
        view.setOnMouseClicked(event -> panel.showSheet());
        FieldBinding<Size> grid = new FieldBinding<>(
                () -> Stream.of(count),
                change -> panel.onModel(model -> {
                    countBefore = model.document().isInGesture() ? countBefore : count;
                    model.previewSlices(cell, change.apply(countBefore));
                }),
                label -> panel.onModel(model -> model.document().commit("Slice " + cell.state())),
                () -> panel.onModel(model -> model.document().cancel()));
        columns =
                NumberField.whole(grid.part(Size::width, (size, n) -> new Size(n, size.height())), 1, MOST_ACROSS, "↔");
        rows = NumberField.whole(grid.part(Size::height, (size, n) -> new Size(size.width(), n)), 1, MOST_ACROSS, "↕");
        columns.control().setId("columns");
        Label title = new Label("Frames");
        Tooltips.add(title, "How many frames there are across the sheet, and down it");
        counts = Widgets.row(title, columns.control(), rows.control());
        root = new VBox(6, view, hint, counts, layouts, listed);
    }

    VBox root() {
        return root;
    }

    /** {@code large} is the sheet where the panel shows it large, which this then need not. */
    void show(CharacterModel model, VariantState picked, @Nullable GridSheet large) {
        cell = picked;
        Widgets.reveal(view, large == null);
        Widgets.reveal(hint, large != null);
        showLayouts(large == null ? List.of() : RowLayouts.of(large.rows()));
        Frames frames = model.state(picked).picture().frames();
        Sprite sprite = model.sprite(picked);
        Sprite sheet = sprite == null ? null : model.sheet(picked);
        // A file that lists its frames needs no grid.
        boolean gridded = sheet != null
                && !(frames instanceof Frames.Listed)
                && sheet.frames().size() == 1;
        Widgets.reveal(counts, gridded);
        Widgets.reveal(listed, !gridded);
        listed.setText(
                sprite == null ? "No art yet" : Words.count(sprite.frames().size(), "frame") + ", listed in its file");
        if (sprite == null || sheet == null) {
            view.show(null, new SheetCut(count, 0, 0));
            return;
        }
        // The first frame of a file with tags may be another state's.
        Frame whole = (frames == null && !gridded ? sprite : sheet).frames().get(0);
        SheetCut cut = new SheetCut(
                frames instanceof Frames.Grid grid
                        ? new Size(grid.width(), grid.height())
                        : new Size(whole.width(), whole.height()),
                0,
                0);
        view.show(whole, cut);
        count = cut.count(whole);
        columns.refresh();
        rows.refresh();
    }

    private void showLayouts(List<List<Direction>> usual) {
        Widgets.reveal(layouts, !usual.isEmpty());
        layouts.getItems().clear();
        for (List<Direction> layout : usual) {
            MenuItem item = new MenuItem(RowLayouts.arrows(layout));
            item.setOnAction(event -> panel.onSheet(commands -> commands.nameRows(layout)));
            layouts.getItems().add(item);
        }
    }
}
