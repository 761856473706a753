package dev.groundline.editor.character;

import dev.groundline.art.Sprite;
import dev.groundline.editor.character.CharacterModel.Cell;
import dev.groundline.editor.form.NumberField;
import dev.groundline.editor.form.Slot;
import dev.groundline.editor.ui.Tooltips;
import dev.groundline.editor.widget.Controls;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Size;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** A state's whole sheet with the grid that cuts it, and the counts that set the grid. */
final class SheetView {
    private static final int WIDTH = 196;
    private static final int HEIGHT = 104;
    private static final int MOST_ACROSS = 999;

    /** Finer grids than this would only shade the sheet. */
    private static final int MOST_LINES = 256;

    private final FrameView view = new FrameView(WIDTH, HEIGHT);
    private final Pane cells = new Pane();
    private final NumberField columns;
    private final NumberField rows;
    private final HBox counts;
    private final VBox root;
    private Cell cell = new Cell("", "");

    /** How many frames there are across and down. */
    private Size count = new Size(1, 1);

    private Size countBefore = count;

    SheetView(CharacterPanel panel) {
        Slot<Size> grid = new Slot<>(
                () -> Stream.of(count),
                change -> panel.onModel(model -> {
                    countBefore = model.document().isInGesture() ? countBefore : count;
                    model.previewSlices(cell, change.apply(countBefore));
                }),
                label -> panel.onModel(model -> model.document().commit("Slice " + cell.state())),
                () -> panel.onModel(model -> model.document().cancel()));
        columns = NumberField.count(
                grid.part(size -> (double) size.width(), (size, n) -> new Size(n.intValue(), size.height())),
                MOST_ACROSS,
                "↔");
        rows = NumberField.count(
                grid.part(size -> (double) size.height(), (size, n) -> new Size(size.width(), n.intValue())),
                MOST_ACROSS,
                "↕");
        columns.control().setId("columns");
        Label title = new Label("Frames");
        Tooltips.add(title, "How many frames there are across the sheet, and down it");
        counts = Controls.row(title, columns.control(), rows.control());
        root = new VBox(6, Controls.styled(new Pane(view, cells), "sheet-view"), counts);
    }

    VBox root() {
        return root;
    }

    void show(CharacterModel model, Cell picked) {
        cell = picked;
        Picture picture = model.state(picked).picture();
        cells.getChildren().clear();
        Sprite sheet = picture.image() == null ? null : model.sheet(picked);
        // A file that lists its frames needs no grid.
        counts.setDisable(sheet == null
                || picture.frames() instanceof Frames.Listed
                || sheet.frames().size() > 1);
        if (sheet == null) {
            view.show(null, 1, Point.ZERO);
            return;
        }
        double scale = view.fit(sheet.width(), sheet.height());
        Point corner = new Point(
                Pixels.round((WIDTH - sheet.width() * scale) / 2), Pixels.round((HEIGHT - sheet.height() * scale) / 2));
        view.show(sheet.frames().get(0), scale, corner);
        Frames.Grid grid =
                picture.frames() instanceof Frames.Grid given ? given : new Frames.Grid(sheet.width(), sheet.height());
        int across = Math.max(1, sheet.width() / grid.width());
        int down = Math.max(1, sheet.height() / grid.height());
        count = new Size(across, down);
        columns.refresh();
        rows.refresh();
        double width = grid.width() * scale;
        double height = grid.height() * scale;
        for (int i = 0; i < across * down && across * down <= MOST_LINES; i++) {
            int row = i / across;
            Rectangle box = new Rectangle(corner.x() + i % across * width, corner.y() + row * height, width, height);
            box.setManaged(false);
            cells.getChildren().add(Controls.styled(box, "frame-box"));
        }
    }
}
