package dev.groundline.editor.tools.tiles;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.document.tiles.TileSurface;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** One press of a painting tool, which ends as one step. */
final class TileStroke implements Gesture {
    /** The most cells that one rectangle or fill may take on; a file could not hold many more. */
    static final long MOST_CELLS = 16_000_000;

    /** A larger rectangle is only outlined until it is let go. */
    private static final long MOST_PREVIEWED = 10_000;

    /** A large area is painted this many cells at a time, which bounds the memory that it takes. */
    private static final int BATCH = 65_536;

    private final SceneDocument document;
    private final TileTool.PaintMode mode;
    private final PaintArea area;
    private final TileBrush brush;
    private final TileSurface before;
    private final Point start;
    private TileSurface painted;
    private Point last;

    /** It paints at once, as far as {@code end}. */
    TileStroke(
            SceneDocument document,
            TileTool.PaintMode mode,
            PaintArea area,
            TileBrush brush,
            TileSurface surface,
            Point start,
            Point end) {
        this.document = document;
        this.mode = mode;
        this.area = area;
        this.brush = brush;
        this.before = surface;
        this.start = start;
        painted = surface;
        last = start;
        if (mode == TileTool.PaintMode.FILL) {
            CellIndex first = area.grid().cellAt(start);
            Cell kind = surface.at(first);
            show(cover(area.flood(first, cell -> brush.isAlike(kind, surface.at(cell)))));
        } else {
            moveTo(end);
        }
    }

    @Override
    public void drag(PointerState pointer) {
        if (mode != TileTool.PaintMode.FILL) {
            moveTo(pointer.at());
        }
    }

    @Override
    public void release(PointerState pointer) {
        long count = Cells.count(rectangle());
        if (mode == TileTool.PaintMode.RECTANGLE && count > MOST_PREVIEWED && count <= MOST_CELLS) {
            show(cover(Cells.in(rectangle())));
        }
        document.commit(mode.label());
    }

    @Override
    public void cancel() {
        document.cancel();
    }

    @Override
    public void show(Overlay overlay) {
        if (mode == TileTool.PaintMode.RECTANGLE) {
            CellMarks.measure(overlay, area.grid(), rectangle());
        }
    }

    private void moveTo(Point end) {
        Point from = last;
        last = end;
        switch (mode) {
            case RECTANGLE -> show(Cells.count(rectangle()) > MOST_PREVIEWED ? before : cover(Cells.in(rectangle())));
            case LINE -> show(area.apply(before, brush.along(before, start, end)));
            default -> show(area.apply(painted, brush.along(painted, from, end)));
        }
    }

    private Region rectangle() {
        return Cells.between(area.grid().cellAt(start), area.grid().cellAt(last))
                .intersection(area.cells());
    }

    private TileSurface cover(Stream<CellIndex> cells) {
        TileSurface surface = before;
        for (Iterator<CellIndex> rest = cells.filter(area::holds).iterator(); rest.hasNext(); ) {
            List<CellIndex> batch = new ArrayList<>();
            while (rest.hasNext() && batch.size() < BATCH) {
                batch.add(rest.next());
            }
            surface = area.apply(surface, brush.over(surface, batch));
        }
        return surface;
    }

    private void show(TileSurface surface) {
        if (!surface.equals(painted)) {
            painted = surface;
            document.preview(surface.scene());
        }
    }
}
