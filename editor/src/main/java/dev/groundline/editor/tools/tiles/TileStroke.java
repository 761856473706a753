package dev.groundline.editor.tools.tiles;

import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.document.tiles.SceneGrowth;
import dev.groundline.editor.document.tiles.TileSurface;
import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.editor.project.SceneMoves;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.tiles.TilePalette;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One press of a painting tool, which ends as one step. */
final class TileStroke implements Gesture {
    /** The most cells that one rectangle or fill may take on; a file could not hold many more. */
    static final long MOST_CELLS = 16_000_000;

    /** A larger rectangle is only outlined until it is let go. */
    private static final long MOST_PREVIEWED = 10_000;

    /** A large area is painted this many cells at a time, which bounds the memory that it takes. */
    private static final int BATCH = 65_536;

    private final ToolContext context;
    private final TileTool.PaintMode mode;
    private final PaintArea area;
    private final TileBrush brush;
    private final TileSurface before;
    private final Point start;

    /** The scene grows at its left and top only when the stroke ends. Until then, tiles there are shown as marks. */
    private final Map<CellIndex, @Nullable Cell> beyond = new HashMap<>();

    private TileSurface painted;
    private TileSurface shown;

    /** The rectangle round the cells that are painted, where the scene is to grow. */
    private @Nullable Bounds reached;

    private Point last;
    private boolean filled;

    /** It paints nothing until it is first dragged. */
    TileStroke(
            ToolContext context,
            TileTool.PaintMode mode,
            PaintArea area,
            TileBrush brush,
            TileSurface surface,
            Point start) {
        this.context = context;
        this.mode = mode;
        this.area = area;
        this.brush = brush;
        this.start = start;
        before = surface;
        painted = surface;
        shown = surface;
        last = start;
    }

    /** Where the pointer was last. */
    Point end() {
        return last;
    }

    @Override
    public void drag(PointerState pointer) {
        Point from = last;
        last = pointer.at();
        switch (mode) {
            case FILL -> fill();
            case RECTANGLE -> {
                startAgain();
                paintAll(Cells.count(rectangle()) > MOST_PREVIEWED ? Stream.empty() : Cells.in(rectangle()));
            }
            case LINE -> {
                startAgain();
                apply(brush.along(before, start, last));
            }
            default -> apply(brush.along(painted, from, last));
        }
        preview();
    }

    @Override
    public void release(PointerState pointer) {
        long count = mode == TileTool.PaintMode.RECTANGLE ? Cells.count(rectangle()) : 0;
        if (count > MOST_CELLS) {
            context.say("That is too many tiles to paint at once");
        } else if (count > MOST_PREVIEWED) {
            cover(count, () -> Cells.in(rectangle()));
            preview();
        }
        Point shift = reached == null ? Point.ZERO : SceneGrowth.shiftFor(reached);
        Workspace workspace = context.workspace();
        if (shift.equals(Point.ZERO)) {
            context.document().commit(mode.label());
        } else if (new SceneMoves(workspace.project(), workspace.dialogs(), workspace.status())
                .grow(context.document(), mode.label(), shift)) {
            last = last.plus(shift);
        } else {
            cancel();
        }
    }

    @Override
    public void cancel() {
        context.document().cancel();
    }

    @Override
    public void show(Overlay overlay) {
        if (!beyond.isEmpty()) {
            overlay.add(new TilePreviews(palette()).ghost(beyond, area.grid()));
        }
        if (mode == TileTool.PaintMode.RECTANGLE) {
            CellMarks.measure(overlay, area.grid(), rectangle());
        }
    }

    private TilePalette palette() {
        return context.world().tiles().palette();
    }

    private Region rectangle() {
        return Cells.between(area.grid().cellAt(start), area.grid().cellAt(last))
                .intersection(area.cells());
    }

    private void fill() {
        CellIndex first = area.grid().cellAt(start);
        Cell kind = before.at(first);
        if (!filled) {
            filled = true;
            cover(Cells.count(area.cells()), () -> area.flood(first, cell -> brush.isAlike(kind, before.at(cell))));
        }
    }

    /** {@code most} is how many cells there may be. */
    private void cover(long most, Supplier<Stream<CellIndex>> cells) {
        startAgain();
        LongWork.compute((int) most, () -> {
            paintAll(cells.get());
            return painted;
        });
    }

    private void paintAll(Stream<CellIndex> cells) {
        for (Iterator<CellIndex> rest = cells.filter(area::holds).iterator(); rest.hasNext(); ) {
            List<CellIndex> batch = new ArrayList<>();
            while (rest.hasNext() && batch.size() < BATCH) {
                batch.add(rest.next());
            }
            apply(brush.over(painted, batch));
        }
    }

    private void startAgain() {
        painted = before;
        reached = null;
        beyond.clear();
    }

    /** A tile that is there already can be changed wherever it lies. */
    private void apply(Map<CellIndex, @Nullable Cell> changes) {
        changes.keySet().removeIf(cell -> !area.holds(cell) && painted.at(cell) == null);
        painted = painted.with(changes);
        if (area.growsScene()) {
            changes.forEach(this::reach);
        }
    }

    private void reach(CellIndex at, @Nullable Cell cell) {
        Bounds box = area.grid().boundsOf(Cells.between(at, at));
        if (cell != null) {
            reached = reached == null ? box : reached.union(box);
        }
        if (Math.min(box.left(), box.top()) < 0 && beyond.size() < MOST_PREVIEWED) {
            beyond.put(at, cell);
        }
    }

    private void preview() {
        if (!painted.equals(shown)) {
            shown = painted;
            context.document()
                    .preview(
                            reached == null
                                    ? painted.scene()
                                    : SceneGrowth.reaching(
                                            painted.scene(), palette().tileset(), reached));
        }
    }
}
