package dev.groundline.editor.panels.tiles;

import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.document.tiles.TileStamp;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.workspace.TileToolState;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Point;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes tiles of a sheet up as the stamp. */
record StampPicker(TileToolState state) implements SheetTool {
    @Override
    public String hint() {
        return "Click a tile, or drag over a block of them · Ctrl adds or takes away · right-click for settings";
    }

    @Override
    public void show(SheetSlots slots, Overlay overlay, @Nullable Point pointer) {
        Set<CellIndex> picked = slots.tilesOf(state.paint().get()).keySet();
        if (!picked.isEmpty()) {
            overlay.add(new OverlayMark.Fill(
                    picked.stream().map(slot -> slots.boxOf(slot).corners()).toList(), MarkColor.SELECTION, 0.3));
            overlay.add(OverlayMark.Line.round(
                    slots.boxOf(Cells.around(picked)).corners(), MarkColor.SELECTION, Weight.BOLD));
        }
        SheetTool.showHover(slots, overlay, pointer);
    }

    @Override
    public Gesture press(TilesModel model, SheetSlots slots, PointerState press) {
        return SheetTool.dragBlock(slots, press, MarkColor.SELECTION, block -> {
            Map<CellIndex, Cell> tiles = press.shortcut() || press.shift()
                    ? slots.tilesOf(state.paint().get())
                    : new LinkedHashMap<>();
            Map<CellIndex, Cell> more = slots.paintedIn(block);
            if (tiles.keySet().containsAll(more.keySet())) {
                tiles.keySet().removeAll(more.keySet());
            } else {
                tiles.putAll(more);
            }
            if (!tiles.isEmpty()) {
                model.choose(TileStamp.ofSheet(tiles));
            }
        });
    }
}
