package dev.groundline.editor.project;

import dev.groundline.art.Frame;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.edit.SheetCut;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** A whole sheet, with a box round each cell that is cut from it. */
public final class CutSheetView extends Pane {
    /** More boxes than this would only shade the sheet. */
    private static final int MOST_BOXES = 4096;

    private final FrameView view;

    public CutSheetView(int width, int height) {
        view = new FrameView(width, height);
        getStyleClass().add("sheet-view");
        getChildren().add(view);
    }

    public void show(@Nullable Frame sheet, SheetCut cut) {
        getChildren().retainAll(view);
        if (sheet == null) {
            view.show(null, 1, Point.ZERO);
            return;
        }
        double scale = view.fit(sheet.width(), sheet.height());
        Point corner = new Point(
                Pixels.round((view.getMinWidth() - sheet.width() * scale) / 2),
                Pixels.round((view.getMinHeight() - sheet.height() * scale) / 2));
        view.show(sheet, scale, corner);
        cut.cells(sheet).limit(MOST_BOXES).forEach(cell -> {
            Rectangle box = new Rectangle(
                    corner.x() + cell.x() * scale,
                    corner.y() + cell.y() * scale,
                    cell.width() * scale,
                    cell.height() * scale);
            box.setManaged(false);
            getChildren().add(Widgets.styled(box, "frame-box"));
        });
    }
}
