package dev.groundline.editor.tools.tiles;

import dev.groundline.editor.document.tiles.CellSelection;
import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.document.tiles.TileSurface;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.Handle;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.Tool;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import dev.groundline.tiles.GridProjection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** Selects a block of cells, and moves its tiles. */
public final class CellSelectTool implements Tool {
    private static final Map<KeyCode, CellIndex> NUDGES = Map.of(
            KeyCode.LEFT,
            new CellIndex(-1, 0),
            KeyCode.RIGHT,
            new CellIndex(1, 0),
            KeyCode.UP,
            new CellIndex(0, -1),
            KeyCode.DOWN,
            new CellIndex(0, 1));

    private final ToolContext context;
    private final TileTarget target;
    private final ObjectProperty<@Nullable CellSelection> selection;

    public CellSelectTool(ToolContext context) {
        this.context = context;
        target = new TileTarget(context.document(), context.workspace().tools().tiles());
        selection = target.state().selection();
    }

    @Override
    public String hint() {
        return selected()
                .map(chosen -> "Drag to move the tiles of "
                        + (chosen.layer().isEmpty() ? chosen.owner().id() : chosen.layer())
                        + " · with Shift, those of every layer · Alt drags a copy · Copy and Paste make a stamp")
                .orElse("Drag to select cells, or click a thing");
    }

    @Override
    public void show(Overlay overlay) {
        PaintArea area = PaintArea.of(context, target);
        CellMarks.grid(overlay, context, target, area);
        selected().filter(any -> !context.isBusy()).ifPresent(chosen -> {
            List<Point> outline = area.grid().outline(chosen.block());
            overlay.add(OverlayMark.Fill.of(outline, MarkColor.SELECTION, 0.2));
            CellMarks.outline(overlay, area.grid(), chosen.block(), MarkColor.SELECTION);
            Point top = new Point(
                    Bounds.of(outline).centre().x(), Bounds.of(outline).top());
            joined(chosen)
                    .ifPresent(scene -> overlay.add(Handle.button(
                            top,
                            "Sort as one thing",
                            Side.ABOVE,
                            "Sort these tiles with the actors by their bottom row",
                            () -> context.document().apply("Sort tiles as one thing", old -> scene))));
        });
    }

    @Override
    public Gesture press(PointerState press) {
        GridProjection grid = PaintArea.of(context, target).grid();
        CellIndex start = grid.cellAt(press.at());
        return selected()
                .filter(chosen -> Cells.holds(chosen.block(), start))
                .<Gesture>map(chosen -> new CellMove(chosen, grid, start))
                .orElseGet(() -> new BlockDrag(grid, press.at(), this::select));
    }

    @Override
    public boolean key(KeyCode key) {
        CellSelection chosen = selected().orElse(null);
        CellIndex step = NUDGES.get(key);
        if (chosen != null && step != null) {
            GridProjection grid = PaintArea.of(context, target).grid();
            CellMove move = new CellMove(
                    chosen,
                    grid,
                    new CellIndex(chosen.block().x(), chosen.block().y()));
            PointerState end = PointerState.at(grid.centre(
                    chosen.block().x() + step.column(), chosen.block().y() + step.row()));
            move.drag(end);
            move.release(end);
        } else if (key == KeyCode.ESCAPE) {
            selection.set(null);
        }
        return chosen != null && (step != null || key == KeyCode.ESCAPE);
    }

    /** A click selects the whole of a thing. */
    private void select(Region block) {
        TileLayer layer = target.layerIn(block);
        Set<CellIndex> thing = target.thingAt(layer, block);
        selection.set(new CellSelection(target.owner(), layer.id(), thing.isEmpty() ? block : Cells.around(thing)));
    }

    private Optional<CellSelection> selected() {
        return Optional.ofNullable(selection.get())
                .filter(chosen -> chosen.owner().equals(target.owner()));
    }

    /** The scene with the selection sorted as one thing, where that is a change. */
    private Optional<Scene> joined(CellSelection chosen) {
        return chosen.surfaceIn(context.document().committed().scene(), target.grid())
                .filter(surface -> surface.layer().place() == TileLayer.Place.SORTED
                        && target.grid().isSquare()
                        && Cells.count(chosen.block()) <= 1024)
                .flatMap(surface ->
                        Optional.of(chosen.joinedOn(surface, target.grid())).filter(after -> !after.equals(surface)))
                .map(TileSurface::scene);
    }

    private final class CellMove implements Gesture {
        private final CellSelection chosen;
        private final GridProjection grid;
        private final CellIndex start;
        private List<Object> shownFor = List.of();
        private Region block;
        private Region landed;

        CellMove(CellSelection chosen, GridProjection grid, CellIndex start) {
            this.chosen = chosen;
            this.grid = grid;
            this.start = start;
            block = chosen.block();
            landed = block;
        }

        @Override
        public void drag(PointerState pointer) {
            Point travel = Cells.centre(grid, grid.cellAt(pointer.at())).minus(Cells.centre(grid, start));
            List<Object> wanted = List.of(travel, pointer.shift(), pointer.alt());
            TileSurface surface = chosen.surfaceIn(
                            context.document().committed().scene(), target.grid())
                    .orElse(null);
            if (surface == null || wanted.equals(shownFor) || !context.reach().isEditable(chosen.owner())) {
                return;
            }
            shownFor = wanted;
            for (TileLayer layer : pointer.shift() ? surface.stack().topDown() : List.of(surface.layer())) {
                surface = chosen.movedOn(surface.on(layer), travel, grid, pointer.alt());
            }
            CellIndex corner = grid.cellAt(
                    grid.centre(chosen.block().x(), chosen.block().y()).plus(travel));
            block = new Region(corner.column(), corner.row(), block.width(), block.height());
            landed = new Region(
                    surface.inRows(corner).column(), surface.inRows(corner).row(), block.width(), block.height());
            context.document().preview(surface.scene());
        }

        @Override
        public void release(PointerState pointer) {
            context.document().commit(pointer.alt() ? "Copy tiles" : "Move tiles");
            selection.set(new CellSelection(chosen.owner(), chosen.layer(), landed));
        }

        @Override
        public void cancel() {
            context.document().cancel();
        }

        @Override
        public void show(Overlay overlay) {
            CellMarks.outline(overlay, grid, block, MarkColor.SELECTION);
        }
    }
}
