package dev.groundline.editor.panels.tiles;

import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.document.tiles.TerrainEdits;
import dev.groundline.editor.document.tiles.TerrainPaint;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.workspace.TileToolState;
import dev.groundline.format.Words;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.GridShape;
import dev.groundline.scene.Point;
import dev.groundline.scene.Size;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.WangSet;
import dev.groundline.wang.WangId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shows which terrain each corner and edge of a tile has, and paints the terrain in hand on them. */
final class TerrainMarker implements SheetTool {
    private static final List<MarkColor> COLORS = List.of(
            MarkColor.STORY,
            MarkColor.ROUTE,
            MarkColor.BASELINE,
            MarkColor.GROUND,
            MarkColor.DEPTH,
            MarkColor.OBSTACLE,
            MarkColor.PLAIN,
            MarkColor.WARNING);

    /** For each place of a {@link WangId}, its column and row among a tile's thirds. */
    private static final List<Point> THIRDS = IntStream.of(10, 20, 21, 22, 12, 2, 1, 0, 11)
            .mapToObj(digits -> new Point(Math.floorDiv(digits, 10), digits % 10))
            .toList();

    private final TileToolState state;

    /** The set as the stroke under way has left it. */
    private @Nullable WangSet draft;

    TerrainMarker(TileToolState state) {
        this.state = state;
    }

    static MarkColor colorOf(int terrain) {
        return COLORS.get((terrain - 1) % COLORS.size());
    }

    @Override
    public String hint() {
        return "Choose a terrain above, and drag over the corners and edges that show it · Shift marks whole tiles · Alt clears";
    }

    @Override
    public void show(SheetSlots slots, Overlay overlay, @Nullable Point pointer) {
        TileSheet sheet = slots.sheet();
        if (sheet == null || TerrainPaint.allOf(sheet).isEmpty()) {
            return;
        }
        TerrainPaint paint = Objects.requireNonNullElse(
                paintOn(slots), TerrainPaint.allOf(sheet).get(0));
        WangSet set = draft == null ? paint.setIn(slots.tileset()) : draft;
        Map<Integer, List<List<Point>>> patches = new TreeMap<>();
        slots.tilesIn(slots.slotsIn(overlay.visible())).forEach((slot, cell) -> {
            WangId id = WangId.in(set, cell.name());
            placesOf(set).filter(place -> id.at(place) != 0).forEach(place -> patches.computeIfAbsent(
                            id.at(place), none -> new ArrayList<>())
                    .add(patchOf(slots, slot, place)));
            double weight = sheet.tile(cell).weight();
            if (weight != 1
                    && !id.equals(WangId.NONE)
                    && slots.boxOf(slot).width() >= overlay.onScreen(OverlayMark.Label.HEIGHT * 1.5)) {
                overlay.add(new OverlayMark.Label(
                        slots.boxOf(slot).centre(), Words.number(weight), Side.CENTRE, MarkColor.PLAIN));
            }
        });
        patches.forEach((terrain, rings) -> overlay.add(new OverlayMark.Fill(rings, colorOf(terrain), 0.8)));
        if (pointer != null) {
            overlay.add(OverlayMark.Line.round(
                    patchOf(slots, slots.nearest(pointer), placeAt(slots, set, pointer)),
                    colorOf(paint.terrain()),
                    Weight.BOLD));
        }
    }

    @Override
    public Gesture press(TilesModel model, SheetSlots slots, PointerState press) {
        TerrainPaint paint = paintOn(slots);
        if (paint == null) {
            model.project().workspace().status().say("Choose or add a terrain first.");
            return Gesture.NONE;
        }
        Gesture stroke = new Gesture() {
            private WangSet set = paint.setIn(slots.tileset());
            private Point last = press.at();

            @Override
            public void drag(PointerState pointer) {
                Cells.along(last, pointer.at(), (int) last.distanceTo(pointer.at()))
                        .forEach(point ->
                                set = marked(slots, set, point, press.shift(), press.alt() ? 0 : paint.terrain()));
                last = pointer.at();
                draft = set;
            }

            @Override
            public void release(PointerState pointer) {
                draft = null;
                model.edit("Mark terrain on tiles", tileset -> TerrainEdits.change(tileset, paint, old -> set));
            }

            @Override
            public void cancel() {
                draft = null;
            }
        };
        stroke.drag(press);
        return stroke;
    }

    private @Nullable TerrainPaint paintOn(SheetSlots slots) {
        return state.paint().get() instanceof TerrainPaint paint
                        && paint.sheet().equals(slots.id())
                        && paint.suits(slots.tileset())
                ? paint
                : null;
    }

    private static WangSet marked(SheetSlots slots, WangSet set, Point point, boolean whole, int terrain) {
        CellIndex slot = slots.nearest(point);
        Cell tile = slots.tilesIn(Cells.between(slot, slot)).get(slot);
        if (tile == null) {
            return set;
        }
        WangId id = WangId.in(set, tile.name());
        for (int place : whole ? placesOf(set).toArray() : new int[] {placeAt(slots, set, point)}) {
            id = id.with(place, terrain);
        }
        return id.putIn(set, tile.name());
    }

    private static IntStream placesOf(WangSet set) {
        IntStream around = IntStream.of(WangId.placesOf(set.match()));
        return set.match() == WangSet.Match.CORNERS ? around : IntStream.concat(around, IntStream.of(WangId.MIDDLE));
    }

    private static int placeAt(SheetSlots slots, WangSet set, Point point) {
        CellIndex slot = slots.nearest(point);
        return placesOf(set)
                .boxed()
                .min(Comparator.comparingDouble(
                        place -> Bounds.of(patchOf(slots, slot, place)).centre().distanceTo(point)))
                .orElseThrow();
    }

    /** The part of a tile that stands for a place. Off a square grid it is part of the diamond at the picture's foot. */
    private static List<Point> patchOf(SheetSlots slots, CellIndex slot, int place) {
        Bounds box = slots.boxOf(slot);
        Size cell = slots.tileset().size();
        double foot =
                box.bottom() - Objects.requireNonNull(slots.sheet()).offset().y();
        return new Bounds(0, 0, 1, 1)
                .corners().stream()
                        .map(THIRDS.get(place)::plus)
                        .map(at -> slots.tileset().grid() == GridShape.SQUARE
                                ? new Point(
                                        box.left() + at.x() * box.width() / 3, box.top() + at.y() * box.height() / 3)
                                : new Point(
                                        box.centre().x() + (at.x() - at.y()) * cell.width() / 6,
                                        foot - (1 - (at.x() + at.y()) / 6) * cell.height()))
                        .toList();
    }
}
