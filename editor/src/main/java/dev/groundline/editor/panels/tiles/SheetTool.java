package dev.groundline.editor.panels.tiles;

import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the pointer does on a sheet. Places are in the pixels of its {@link SheetSlots}. */
interface SheetTool {
    /** How to use it, for the status line. */
    String hint();

    /** {@code pointer} is null while that is elsewhere, or pressed. */
    void show(SheetSlots slots, Overlay overlay, @Nullable Point pointer);

    Gesture press(TilesModel model, SheetSlots slots, PointerState press);

    /** Drags out a block of slots. */
    static Gesture dragBlock(SheetSlots slots, PointerState press, MarkColor color, Consumer<Region> done) {
        CellIndex start = slots.nearest(press.at());
        return new Gesture() {
            private Region block = Cells.between(start, start);

            @Override
            public void drag(PointerState pointer) {
                block = Cells.between(start, slots.nearest(pointer.at()));
            }

            @Override
            public void release(PointerState pointer) {
                done.accept(block);
            }

            @Override
            public void show(Overlay overlay) {
                overlay.add(OverlayMark.Line.round(slots.boxOf(block).corners(), color, Weight.BOLD));
            }
        };
    }

    /** Outlines the slot under the pointer. */
    static void showHover(SheetSlots slots, Overlay overlay, @Nullable Point pointer) {
        if (pointer != null) {
            overlay.add(OverlayMark.Line.round(
                    slots.boxOf(slots.nearest(pointer)).corners(), MarkColor.PLAIN, Weight.THIN));
        }
    }
}
