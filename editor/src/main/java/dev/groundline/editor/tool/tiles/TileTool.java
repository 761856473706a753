package dev.groundline.editor.tool.tiles;

import dev.groundline.editor.tool.Tool;
import dev.groundline.editor.tool.ToolContext;
import dev.groundline.editor.tool.overlay.Gesture;
import dev.groundline.editor.tool.overlay.GridLines;
import dev.groundline.editor.tool.overlay.Ink;
import dev.groundline.editor.tool.overlay.Mark;
import dev.groundline.editor.tool.overlay.Overlay;
import dev.groundline.editor.tool.overlay.Pointer;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.StringProperty;

/** Paints the palette's tile kind, in one of five ways. Alt and a click picks, whichever is in hand. */
public final class TileTool implements Tool {
    /** The most cells that one rectangle or fill may take on; a file could not hold many more. */
    private static final long MOST_CELLS = 16_000_000;

    private static final String NO_KIND = "Choose a tile in the Tiles panel, or Alt-click one on the canvas";

    private final ToolContext context;
    private final Mode mode;
    private final StringProperty kind;

    /** The ways to paint. */
    public enum Mode {
        BRUSH("Paint tiles", "Drag to paint"),
        RECTANGLE("Paint a rectangle of tiles", "Drag to paint a rectangle"),
        FILL("Fill tiles", "Click to fill"),
        PICK("Pick a tile", "Click to pick a tile"),
        ERASE("Erase tiles", "Drag to erase");

        private final String label;
        private final String hint;

        Mode(String label, String hint) {
            this.label = label;
            this.hint = hint;
        }
    }

    public TileTool(ToolContext context, Mode mode) {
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
        String action = paints() && kind.get().isBlank() ? mode.hint + " with nothing, which erases," : mode.hint;
        return action + target + (mode == Mode.PICK ? "" : " · Alt-click picks a tile");
    }

    @Override
    public void show(Overlay overlay) {
        TileSurface surface = TileSurface.of(context);
        if (surface == null) {
            return;
        }
        Bounds all = surface.boundsOf(
                new Region(0, 0, surface.room().width(), surface.room().height()));
        GridLines.show(overlay, all, surface.cell());
        Pointer pointer = context.pointer();
        if (pointer != null && surface.open().holds(surface.cellAt(pointer.at()))) {
            Cell cell = surface.cellAt(pointer.at());
            outline(overlay, surface.boundsOf(cell.boxTo(cell)));
        }
    }

    @Override
    public Gesture press(Pointer press) {
        TileSurface surface = TileSurface.of(context);
        boolean picks = mode == Mode.PICK || press.alt();
        if (surface == null || (!picks && lacksKind())) {
            context.workspace().panelRequests().send("tiles");
            return Gesture.NONE;
        }
        if (!picks && !context.isEditable(surface.ref())) {
            context.say(surface.ref().id() + " is locked or hidden");
            return Gesture.NONE;
        }
        if ((long) surface.room().width() * surface.room().height() > MOST_CELLS) {
            context.say("This scene has room for too many tiles to paint: make it smaller, or its tiles larger");
            return Gesture.NONE;
        }
        Gesture gesture = picks ? pointer -> pick(surface, pointer) : painting(surface, surface.cellAt(press.at()));
        gesture.drag(press);
        return gesture;
    }

    private boolean paints() {
        return mode != Mode.PICK && mode != Mode.ERASE;
    }

    /** The kind in hand may be none yet, or one of another scene's, which would be an error in this one. */
    private boolean lacksKind() {
        return paints()
                && !kind.get().equals(Character.toString(TileRows.EMPTY))
                && !context.world().tiles().palette().tileset().kinds().containsKey(kind.get());
    }

    private void pick(TileSurface surface, Pointer pointer) {
        kind.set(Character.toString(surface.open().kindAt(surface.cellAt(pointer.at()))));
    }

    private Gesture painting(TileSurface surface, Cell start) {
        int painted = mode == Mode.ERASE ? TileRows.EMPTY : kind.get().codePointAt(0);
        if (mode == Mode.RECTANGLE) {
            return edit(surface, cell -> {
                        TileRows rows = surface.open();
                        rows.paint(start.boxTo(cell), painted);
                        return rows;
                    })
                    .showing(overlay -> showRectangle(overlay, surface, start));
        }
        TileRows rows = surface.open();
        Deque<Cell> trail = new ArrayDeque<>(List.of(start));
        return edit(surface, cell -> {
            if (mode == Mode.FILL) {
                rows.fill(start, painted);
            } else {
                trail.remove().lineTo(cell).forEach(step -> rows.paint(step, painted));
                trail.add(cell);
            }
            return rows;
        });
    }

    private Gesture edit(TileSurface surface, Function<Cell, TileRows> stroke) {
        return context.edit(
                mode.label,
                (scene, pointer) -> surface.withRows(
                        scene, stroke.apply(surface.cellAt(pointer.at())).rows()));
    }

    private void showRectangle(Overlay overlay, TileSurface surface, Cell start) {
        Pointer pointer = context.pointer();
        Region cells = start.boxTo(pointer == null ? start : surface.cellAt(pointer.at()));
        Bounds box = surface.boundsOf(cells);
        outline(overlay, box);
        Point below = new Point(box.centre().x(), box.bottom());
        overlay.add(new Mark.Label(below, cells.width() + " × " + cells.height(), Mark.Label.Side.BELOW, Ink.PLAIN));
    }

    private void outline(Overlay overlay, Bounds box) {
        overlay.add(
                Mark.Line.round(box.corners(), mode == Mode.ERASE ? Ink.OBSTACLE : Ink.PLAIN, Mark.Line.Weight.BOLD));
    }
}
