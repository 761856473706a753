package dev.groundline.editor.tools.tiles;

import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.GridLines;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.Tool;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.tiles.TilePalette;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.StringProperty;

/** Paints the {@link TileStamp} in hand, in one of several ways. With Alt held, each of them picks one instead. */
public final class TileTool implements Tool {
    /** The most cells that one rectangle or fill may take on; a file could not hold many more. */
    private static final long MOST_CELLS = 16_000_000;

    private static final String NO_KIND = "Choose a tile in the Tiles panel, or Alt-click one on the canvas";

    private final ToolContext context;
    private final PaintMode mode;
    private final StringProperty kind;

    /** The ways to paint. */
    public enum PaintMode {
        BRUSH("Paint tiles", "Drag to paint"),
        RECTANGLE("Paint a rectangle of tiles", "Drag to paint a rectangle"),
        FILL("Fill tiles", "Click to fill"),
        PICK("Pick a tile", "Click to pick a tile, or drag to pick a block of them,"),
        ERASE("Erase tiles", "Drag to erase");

        private final String label;
        private final String hint;

        PaintMode(String label, String hint) {
            this.label = label;
            this.hint = hint;
        }
    }

    public TileTool(ToolContext context, PaintMode mode) {
        this.context = context;
        this.mode = mode;
        this.kind = context.workspace().tools().tileKind();
    }

    @Override
    public String hint() {
        TileSurface surface = TileSurface.of(context);
        if (surface == null) {
            return "This scene has no tiles yet: make some in the Tiles panel";
        }
        String target =
                " on " + surface.ref().kind().noun() + " " + surface.ref().id();
        if (lacksKind()) {
            return NO_KIND;
        }
        String action = mode != PaintMode.ERASE && mode != PaintMode.PICK && stamp().erases()
                ? mode.hint + " with nothing, which erases,"
                : mode.hint;
        return action + target + (mode == PaintMode.PICK ? "" : " · Alt-click picks a tile, and Alt-drag a block");
    }

    @Override
    public void show(Overlay overlay) {
        TileSurface surface = TileSurface.of(context);
        if (surface == null) {
            return;
        }
        GridLines.show(
                overlay,
                surface.grid(),
                new Region(0, 0, surface.room().width(), surface.room().height()));
        if (surface.ref().kind() == ItemKind.LEVEL) {
            new StairEnds(context, surface).show(overlay);
        }
        PointerState pointer = context.pointer();
        if (pointer != null && !context.isBusy() && surface.open().holds(surface.cellAt(pointer.at()))) {
            showTip(
                    overlay,
                    surface,
                    surface.cellAt(pointer.at()),
                    mode != PaintMode.PICK && !pointer.alt() && !lacksKind());
        }
    }

    @Override
    public Gesture press(PointerState press) {
        TileSurface surface = TileSurface.of(context);
        boolean picks = mode == PaintMode.PICK || press.alt();
        if (surface == null || (!picks && lacksKind())) {
            context.workspace().panelRequests().send("tiles");
            return Gesture.NONE;
        }
        if (!picks && !context.reach().isEditable(surface.ref())) {
            context.say(surface.ref().id() + " is locked or hidden");
            return Gesture.NONE;
        }
        if ((long) surface.room().width() * surface.room().height() > MOST_CELLS) {
            context.say("This scene has room for too many tiles to paint: make it smaller, or its tiles larger");
            return Gesture.NONE;
        }
        if (picks) {
            return picking(surface, surface.nearestCell(press.at()));
        }
        Gesture gesture = painting(surface, stamp(), surface.cellAt(press.at()));
        gesture.drag(press);
        return gesture;
    }

    private TileStamp stamp() {
        return mode == PaintMode.ERASE ? TileStamp.ERASER : new TileStamp(kind.get());
    }

    private boolean lacksKind() {
        return mode != PaintMode.PICK && !stamp().suits(palette().tileset());
    }

    private TilePalette palette() {
        return context.world().tiles().palette();
    }

    private Gesture picking(TileSurface surface, TileCell start) {
        Gesture gesture = new Gesture() {
            @Override
            public void drag(PointerState pointer) {}

            @Override
            public void release(PointerState pointer) {
                kind.set(TileStamp.textOf(surface.open(), start.boxTo(surface.nearestCell(pointer.at()))));
            }
        };
        return gesture.showing(overlay -> showRectangle(overlay, surface, start));
    }

    /** A block repeats from where the press was, so that a stroke lays a pattern and does not smear it. */
    private Gesture painting(TileSurface surface, TileStamp stamp, TileCell start) {
        if (mode == PaintMode.RECTANGLE) {
            return edit(surface, end -> {
                        TileRows rows = surface.open();
                        rows.forEachIn(start.boxTo(end), cell -> stamp.paint(rows, cell, start));
                        return rows;
                    })
                    .showing(overlay -> showRectangle(overlay, surface, start));
        }
        TileRows rows = surface.open();
        Consumer<TileCell> paint = cell -> stamp.paint(rows, cell, start);
        if (mode == PaintMode.FILL) {
            rows.forEachJoined(start, paint);
            return edit(surface, end -> rows);
        }
        Deque<TileCell> trail = new ArrayDeque<>(List.of(start));
        return edit(surface, end -> {
            trail.remove().lineTo(end).forEach(step -> rows.forEachIn(stamp.at(step), paint));
            trail.add(end);
            return rows;
        });
    }

    private Gesture edit(TileSurface surface, Function<TileCell, TileRows> stroke) {
        return context.editing()
                .drag(
                        mode.label,
                        (scene, pointer) -> surface.withRows(
                                scene,
                                stroke.apply(surface.cellAt(pointer.at())).rows()));
    }

    /** Outlines the cells that a press would start on, with what it would paint there. */
    private void showTip(Overlay overlay, TileSurface surface, TileCell cell, boolean paints) {
        Region cells = paints ? stamp().at(cell) : cell.boxTo(cell);
        Bounds box = surface.grid().boundsOf(cells);
        outline(overlay, surface.grid().outline(cells));
        if (paints
                && box.width() <= overlay.visible().width()
                && box.height() <= overlay.visible().height()) {
            overlay.add(stamp().ghost(palette(), surface.grid(), cell));
        }
    }

    private void showRectangle(Overlay overlay, TileSurface surface, TileCell start) {
        PointerState pointer = context.pointer();
        Region cells = start.boxTo(pointer == null ? start : surface.cellAt(pointer.at()));
        Bounds box = surface.grid().boundsOf(cells);
        outline(overlay, surface.grid().outline(cells));
        Point below = new Point(box.centre().x(), box.bottom());
        overlay.add(new OverlayMark.Label(
                below, cells.width() + " × " + cells.height(), OverlayMark.Label.Side.BELOW, MarkColor.PLAIN));
    }

    private void outline(Overlay overlay, List<Point> corners) {
        overlay.add(OverlayMark.Line.round(
                corners, mode == PaintMode.ERASE ? MarkColor.OBSTACLE : MarkColor.PLAIN, OverlayMark.Line.Weight.BOLD));
    }
}
