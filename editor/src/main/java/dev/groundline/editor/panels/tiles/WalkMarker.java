package dev.groundline.editor.panels.tiles;

import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.document.tiles.SheetMarks;
import dev.groundline.editor.document.tiles.SheetMarks.WalkMark;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Knob.KnobShape;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.Segments;
import dev.groundline.editor.tools.Snapping;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Cell;
import dev.groundline.scene.Point;
import dev.groundline.scene.SheetTile;
import dev.groundline.scene.TileSheet;
import dev.groundline.tiles.Tile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Shows how each tile of a sheet walks, and marks blocks of tiles or draws shapes across them. */
final class WalkMarker implements SheetTool {
    /** In screen pixels: how near a click must come to a corner to end a shape there. */
    private static final double REACH = 6;

    private final ObjectProperty<WalkPen> pen = new SimpleObjectProperty<>(WalkPen.BLOCK);

    /** The corners of a shape that is being drawn. */
    private final List<Point> corners = new ArrayList<>();

    private double reach;

    /** What a press marks. */
    enum WalkPen {
        BLOCK("Block", WalkMark.BLOCKED, "Drag over tiles that block their whole cell"),
        OPEN("Open", WalkMark.OPEN, "Drag over tiles that can be walked on whatever is under them, such as planks"),
        SHAPE("Shape", null, "Drag a box, or click corners, round what blocks the way. It may cross many tiles"),
        UP("Up", WalkMark.STAIRS_UP, "Drag over stairs that lead up"),
        DOWN("Down", WalkMark.STAIRS_DOWN, "Drag over stairs that lead down"),
        CLEAR("Clear", WalkMark.NONE, "Drag over tiles to take away their marks and shapes");

        final String label;
        private final @Nullable WalkMark mark;
        private final String hint;

        WalkPen(String label, @Nullable WalkMark mark, String hint) {
            this.label = label;
            this.mark = mark;
            this.hint = hint;
        }
    }

    WalkMarker() {
        pen.subscribe(now -> forgetShape());
    }

    ObjectProperty<WalkPen> penProperty() {
        return pen;
    }

    /** Drops the shape that is being drawn, and says whether there was one. */
    boolean forgetShape() {
        boolean drawing = !corners.isEmpty();
        corners.clear();
        return drawing;
    }

    @Override
    public String hint() {
        return corners.isEmpty()
                ? pen.get().hint + " · Alt clears"
                : "Click the first or the last corner to finish · right-click cancels";
    }

    @Override
    public void show(SheetSlots slots, Overlay overlay, @Nullable Point pointer) {
        reach = overlay.onScreen(REACH);
        List<List<Point>> blocked = new ArrayList<>();
        List<List<Point>> open = new ArrayList<>();
        List<List<Point>> shapes = new ArrayList<>();
        List<List<Point>> arrows = new ArrayList<>();
        slots.tilesIn(slots.slotsIn(overlay.visible())).forEach((slot, cell) -> {
            TileSheet sheet = slots.sheet();
            Bounds box = slots.pictureBoxOf(slot, cell);
            SheetTile special = sheet == null ? SheetTile.DEFAULT : sheet.tile(cell);
            Tile letter = sheet == null ? slots.art().tileOf(cell) : null;
            char walk = sheet != null
                    ? sheet.walkAt(cell.column(), cell.row())
                    : slots.art().tileOf(cell).walk();
            if (walk != TileSheet.SILENT) {
                (walk == TileSheet.OPEN ? open : blocked)
                        .add(box.widened(-overlay.onScreen(1)).corners());
            }
            special.shapes()
                    .forEach(shape -> shapes.add(Segments.closed(shape.stream()
                            .map(corner -> corner.plus(box.left(), box.top()))
                            .toList())));
            if (letter == null ? special.up() : letter.leadsUp()) {
                arrows.add(arrow(box, -1));
            }
            if (letter == null ? special.down() : letter.leadsDown()) {
                arrows.add(arrow(box, 1));
            }
        });
        overlay.add(new OverlayMark.Fill(blocked, MarkColor.OBSTACLE, 0.6));
        overlay.add(new OverlayMark.Fill(open, MarkColor.GROUND, 0.45));
        overlay.add(new OverlayMark.Fill(shapes, MarkColor.OBSTACLE, 0.5));
        overlay.add(new OverlayMark.Line(shapes, MarkColor.OBSTACLE, Weight.THIN));
        overlay.add(new OverlayMark.Line(arrows, MarkColor.PLAIN, Weight.BOLD));
        if (corners.isEmpty()) {
            SheetTool.showHover(slots, overlay, pointer);
        } else {
            overlay.add(OverlayMark.Line.through(
                    Stream.concat(corners.stream(), Stream.ofNullable(pointer)).toList(),
                    MarkColor.OBSTACLE,
                    Weight.BOLD));
            overlay.add(new OverlayMark.Knob(corners.get(0), KnobShape.ROUND, MarkColor.OBSTACLE));
        }
    }

    @Override
    public Gesture press(TilesModel model, SheetSlots slots, PointerState press) {
        WalkMark mark = press.alt() ? WalkMark.NONE : pen.get().mark;
        if (mark != null) {
            return SheetTool.dragBlock(
                    slots,
                    press,
                    MarkColor.PLAIN,
                    block -> model.edit(
                            "Mark tiles for walking",
                            tileset -> SheetMarks.walk(
                                    tileset,
                                    (mark == WalkMark.NONE || Cells.count(block) == 1
                                                    ? slots.tilesIn(block)
                                                    : slots.paintedIn(block))
                                            .values(),
                                    mark)));
        } else if (slots.sheet() == null) {
            model.project()
                    .workspace()
                    .status()
                    .say("A letter blocks its whole cell or none of it. Shapes are for the tiles of a sheet.");
            return Gesture.NONE;
        }
        Point start = Snapping.whole(press.at());
        return new Gesture() {
            private List<Point> box = List.of();

            @Override
            public void drag(PointerState pointer) {
                boolean isBox = corners.isEmpty() && pointer.at().distanceTo(start) > reach;
                box = isBox
                        ? Bounds.of(List.of(start, Snapping.whole(pointer.at())))
                                .corners()
                        : List.of();
            }

            @Override
            public void release(PointerState pointer) {
                if (!box.isEmpty()) {
                    addShape(model, slots, box);
                } else if (corners.size() > 2
                        && Math.min(start.distanceTo(corners.get(0)), start.distanceTo(corners.get(corners.size() - 1)))
                                < reach) {
                    addShape(model, slots, List.copyOf(corners));
                } else {
                    corners.add(start);
                }
            }

            @Override
            public void show(Overlay overlay) {
                overlay.add(OverlayMark.Line.round(box, MarkColor.OBSTACLE, Weight.BOLD));
            }
        };
    }

    private void addShape(TilesModel model, SheetSlots slots, List<Point> polygon) {
        Map<Cell, Bounds> boxes = new LinkedHashMap<>();
        slots.paintedIn(slots.slotsIn(Bounds.of(polygon)))
                .forEach((slot, cell) -> boxes.put(cell, slots.pictureBoxOf(slot, cell)));
        forgetShape();
        model.edit("Add a shape to tiles", tileset -> SheetMarks.addShape(tileset, boxes, polygon));
    }

    /** A chevron in the upper or the lower half of a box, which points that way. */
    private static List<Point> arrow(Bounds box, int down) {
        double side = Math.min(box.width(), box.height()) / 4;
        Point foot = box.centre().plus(0, down * side / 4);
        return List.of(foot.plus(-side, 0), foot.plus(0, down * side), foot.plus(side, 0));
    }
}
