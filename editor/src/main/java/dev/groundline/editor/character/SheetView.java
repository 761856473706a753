package dev.groundline.editor.character;

import dev.groundline.art.Sprite;
import dev.groundline.editor.character.CharacterModel.Cell;
import dev.groundline.editor.ui.Tooltips;
import dev.groundline.editor.widget.Controls;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextFormatter;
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
    private final Spinner<Integer> columns = counter("columns", "Frames across the sheet");
    private final Spinner<Integer> rows = counter("rows", "Rows of frames");
    private final HBox counts = Controls.row(new Label("Frames"), columns, new Label("×"), rows);
    private final VBox root = new VBox(6, Controls.styled(new Pane(view, cells), "sheet-view"), counts);
    private Cell cell = new Cell("", "");
    private boolean showing;

    SheetView(CharacterPanel panel) {
        for (Spinner<Integer> counter : List.of(columns, rows)) {
            counter.valueProperty().addListener((property, was, now) -> {
                if (!showing && now != null) {
                    panel.onModel(model -> model.slice(cell, columns.getValue(), rows.getValue()));
                }
            });
        }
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
        showing = true;
        columns.getValueFactory().setValue(across);
        rows.getValueFactory().setValue(down);
        showing = false;
        double width = grid.width() * scale;
        double height = grid.height() * scale;
        for (int i = 0; i < across * down && across * down <= MOST_LINES; i++) {
            int row = i / across;
            Rectangle box = new Rectangle(corner.x() + i % across * width, corner.y() + row * height, width, height);
            box.setManaged(false);
            cells.getChildren().add(Controls.styled(box, "frame-box"));
        }
    }

    private static Spinner<Integer> counter(String id, String hint) {
        Spinner<Integer> counter = Controls.stretched(new Spinner<>(1, MOST_ACROSS, 1));
        counter.setId(id);
        counter.setTooltip(Tooltips.of(hint));
        counter.setEditable(true);
        counter.getEditor()
                .setTextFormatter(new TextFormatter<>(
                        change -> change.getControlNewText().matches("[1-9]\\d{0,2}") ? change : null));
        return counter;
    }
}
