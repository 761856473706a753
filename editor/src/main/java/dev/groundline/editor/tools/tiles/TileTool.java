package dev.groundline.editor.tools.tiles;

import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.document.tiles.TerrainPaint;
import dev.groundline.editor.document.tiles.TilePaint;
import dev.groundline.editor.document.tiles.TileStack;
import dev.groundline.editor.document.tiles.TileStamp;
import dev.groundline.editor.document.tiles.TileSurface;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.Tool;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.editor.tools.ground.GroundHandles;
import dev.groundline.editor.workspace.TileToolState;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.Tileset;
import dev.groundline.tiles.GridProjection;
import dev.groundline.wang.WangBrush;
import dev.groundline.wang.WangId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Paints the {@link TilePaint} in hand, in one of several ways. With Alt held, each of them picks tiles up instead. */
public final class TileTool implements Tool {
    /** A larger stamp is only outlined under the pointer. */
    private static final long MOST_GHOSTED = 4096;

    private final ToolContext context;
    private final PaintMode mode;
    private final TileToolState state;
    private final TileTarget target;
    private final GroundHandles ground;

    private @Nullable TileStroke lastStroke;

    /** The ways to paint. */
    public enum PaintMode {
        BRUSH("Paint tiles", "Drag to paint"),
        LINE("Paint a line of tiles", "Drag to paint a line"),
        RECTANGLE("Paint a rectangle of tiles", "Drag to paint a rectangle"),
        FILL("Fill tiles", "Click to fill"),
        PICK("Pick a tile", "Click to pick a tile, or drag to pick a block of them"),
        ERASE("Erase tiles", "Drag to erase");

        private final String label;
        private final String hint;

        PaintMode(String label, String hint) {
            this.label = label;
            this.hint = hint;
        }

        String label() {
            return label;
        }
    }

    public TileTool(ToolContext context, PaintMode mode) {
        this.context = context;
        this.mode = mode;
        state = context.workspace().tools().tiles();
        target = new TileTarget(context.document(), state);
        ground = new GroundHandles(context);
    }

    @Override
    public String hint() {
        TilePaint paint = paint();
        if (context.scene().tileset() == null) {
            return "This scene has no tiles yet: add a sheet in the Tiles panel";
        } else if (mode == PaintMode.PICK) {
            return mode.hint;
        } else if (paint == null) {
            return "Choose a tile in the Tiles panel, or Alt-click one on the canvas";
        }
        PointerState pointer = context.pointer();
        TileLayer layer = layerAt(pointer == null ? Point.ZERO : pointer.at());
        String owner = target.owner().kind().noun() + " " + target.owner().id();
        return mode.hint
                + (mode != PaintMode.ERASE && erases(paint) ? " with nothing, which erases," : "")
                + " on "
                + (layer.equals(TileStack.LETTERS)
                        ? owner
                        : "the layer " + layer.id() + (target.hasOthers() ? " of " + owner : ""))
                + " · Alt picks tiles up"
                + (mode == PaintMode.BRUSH
                        ? " · Shift-click draws a line · start outside the scene to make it grow"
                        : "");
    }

    @Override
    public void show(Overlay overlay) {
        PaintArea area = PaintArea.of(context, target);
        if ((context.options().ground().get() || state.markingWalks().get()) && !context.isBusy()) {
            ground.shade(overlay);
        }
        CellMarks.grid(overlay, context, target, area);
        PointerState pointer = context.pointer();
        if (pointer == null || context.isBusy()) {
            return;
        }
        Point at = pointer.at();
        TilePaint paint = picks(pointer) ? null : paint();
        PaintArea reach = reachFrom(area, at);
        CellIndex cell = area.grid().cellAt(at);
        Region tip = Cells.between(cell, cell);
        if (paint != null && reach.holds(cell)) {
            TileSurface surface = target.open(layerAt(at));
            TileBrush brush = brush(paint, surface, reach, startOf(pointer));
            boolean draws = mode != PaintMode.RECTANGLE && mode != PaintMode.FILL;
            tip = draws ? brush.tipAt(at) : tip;
            Map<CellIndex, @Nullable Cell> changes = Cells.count(tip) > MOST_GHOSTED
                    ? Map.of()
                    : draws ? brush.along(surface, startOf(pointer), at) : brush.over(surface, List.of(cell));
            overlay.add(
                    erases(paint)
                            ? new OverlayMark.Fill(
                                    changes.keySet().stream()
                                            .map(each -> area.grid().outline(each.column(), each.row()))
                                            .toList(),
                                    MarkColor.OBSTACLE,
                                    0.35)
                            : new TilePreviews(target.palette()).ghost(changes, area.grid()));
        }
        if (reach.holds(cell)) {
            CellMarks.outline(
                    overlay, area.grid(), tip, paint != null && erases(paint) ? MarkColor.OBSTACLE : MarkColor.PLAIN);
        }
    }

    @Override
    public Gesture press(PointerState press) {
        PaintArea area = reachFrom(PaintArea.of(context, target), press.at());
        if (picks(press)) {
            return new BlockDrag(area.grid(), press.at(), this::pick);
        }
        TilePaint paint = paint();
        TileLayer layer = layerAt(press.at());
        if (paint == null) {
            context.workspace().panelRequests().send("tiles");
        } else if (!context.reach().isEditable(target.owner())) {
            context.say(target.owner().id() + " is locked or hidden");
        } else if (mode == PaintMode.FILL && Cells.count(area.cells()) > TileStroke.MOST_CELLS) {
            context.say("This scene has room for too many tiles to fill: make it smaller, or its tiles larger");
        } else {

            if (context.selected()
                            .only(Plane.class)
                            .filter(plane -> !plane.front() && ItemRef.of(plane).equals(target.owner()))
                            .isPresent()
                    && context.world()
                                    .tiles()
                                    .at(
                                            context.reach().level(),
                                            press.at().x(),
                                            press.at().y())
                            != null) {
                context.say(target.owner().id() + " lies under the level's tiles. Make it a front plane to see it");
            }
            TileSurface surface = target.open(layer);
            Point start = startOf(press);
            TileStroke stroke = new TileStroke(context, mode, area, brush(paint, surface, area, start), surface, start);
            stroke.drag(press);
            lastStroke = stroke;
            return stroke;
        }
        return Gesture.NONE;
    }

    private boolean picks(PointerState pointer) {
        return mode == PaintMode.PICK || pointer.alt();
    }

    private @Nullable TilePaint paint() {
        return mode == PaintMode.ERASE ? TileStamp.ERASER : target.paint();
    }

    private static boolean erases(TilePaint paint) {
        return paint instanceof TileStamp stamp && stamp.cells().isEmpty();
    }

    private PaintArea reachFrom(PaintArea area, Point start) {
        return mode == PaintMode.FILL ? area : area.from(start, target);
    }

    private Point startOf(PointerState press) {
        boolean joins = press.shift() && (mode == PaintMode.BRUSH || mode == PaintMode.ERASE);
        return joins && lastStroke != null ? lastStroke.end() : press.at();
    }

    private TileLayer layerAt(Point point) {
        return mode == PaintMode.ERASE
                ? target.layerIn(
                        TileBrush.square(PaintArea.of(context, target).grid().cellAt(point), (int)
                                state.size().get()))
                : target.layer();
    }

    /** The eraser mends the edges of the terrain in hand, where it begins on that. */
    private TileBrush brush(TilePaint paint, TileSurface surface, PaintArea area, Point start) {
        Tileset tileset = target.palette().tileset();
        GridProjection grid = area.grid();
        CellIndex first = grid.cellAt(start);
        int size = (int) state.size().get();
        long seed = context.document().history().position();
        if (target.paint() instanceof TerrainPaint terrain) {
            WangBrush wang = terrain.brush(tileset, grid, seed);
            if (mode != PaintMode.ERASE || wang.terrainAt(surface.at(first), WangId.MIDDLE) != 0) {
                return new TerrainBrush(wang, mode == PaintMode.ERASE ? 0 : terrain.terrain(), grid, size, area::holds);
            }
        }
        TileStamp stamp = (TileStamp) paint;
        if (erases(stamp)) {
            return new TileEraser(target.palette(), grid, size);
        }
        return state.random().get()
                ? StampBrush.random(stamp, tileset, grid, size, seed)
                : StampBrush.of(stamp.preparedFor(surface.layer(), grid), target.palette(), grid, first, size);
    }

    /** A click takes the whole of a thing. With a terrain in hand, a click on another of its set takes that. */
    private void pick(Region block) {
        TileSurface surface = target.open(target.layerIn(block));
        Set<CellIndex> thing = target.thingAt(surface.layer(), block);
        TileStamp stamp = thing.isEmpty() ? TileStamp.ofMap(surface, block) : TileStamp.ofMap(surface, thing);
        TilePaint picked = stamp;
        if (target.paint() instanceof TerrainPaint held && Cells.count(block) == 1) {
            int terrain = held.brush(target.palette().tileset(), target.grid(), 0)
                    .terrainAt(stamp.cells().get(stamp.middle()), WangId.MIDDLE);
            picked = terrain == 0 ? stamp : new TerrainPaint(held.sheet(), held.set(), terrain);
        }
        state.paint().set(picked);
        if (mode == PaintMode.PICK || mode == PaintMode.ERASE) {
            context.workspace().tools().active().set("brush");
        }
    }
}
