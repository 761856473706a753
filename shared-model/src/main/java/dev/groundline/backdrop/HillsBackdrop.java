package dev.groundline.backdrop;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import org.jspecify.annotations.Nullable;

/** Endless hills: smooth pieces or columns along the crest, and one fill for all that lies below the lowest trough. */
final class HillsBackdrop implements Backdrop {
    private final PlaneContent.Hills hills;
    private final @Nullable CrestTiles crest;
    private final @Nullable ScatteredTrees trees;

    /** How far below the plane the one fill starts. */
    private final double skirt;

    HillsBackdrop(PlaneContent.Hills hills, @Nullable ScatteredTrees trees) {
        this.hills = hills;
        this.crest = CrestTiles.of(hills);
        this.trees = trees;
        this.skirt = Math.ceil(hills.amplitude()) + 1;
    }

    @Override
    public void draw(DrawList list, FrameContext frameContext, Plane plane, double x, double y, long shownTicks) {
        if (y - skirt < list.bottom() && y + skirt > list.top()) {
            if (crest != null) {
                drawSmooth(list, crest, x, y);
            } else {
                drawColumns(list, x, y);
            }
        }
        list.fill(hills.color().argb(), list.left(), y + skirt, list.right(), list.bottom());
        if (trees != null) {
            trees.draw(list, frameContext, plane, x, y, shownTicks);
        }
    }

    @Override
    public boolean hasMovingParts() {
        return trees != null && trees.slide();
    }

    private void drawSmooth(DrawList list, CrestTiles pieces, double x, double y) {
        int width = pieces.width();
        double along = Math.floor((list.left() - x) / width) * width;
        int left = depthInParts(along);
        for (; x + along < list.right(); along += width) {
            int right = depthInParts(along + width);
            Bitmap piece = pieces.between(left, right);
            double top = y + Math.floorDiv(Math.min(left, right), CrestTiles.PARTS);
            list.image(piece, x + along, top);
            list.fill(hills.color().argb(), x + along, top + piece.height(), x + along + width, y + skirt);
            left = right;
        }
    }

    private int depthInParts(double along) {
        return (int) Pixels.round(-Crest.heightAt(hills, along) * CrestTiles.PARTS);
    }

    private void drawColumns(DrawList list, double x, double y) {
        int step = hills.step();
        for (double along = Math.floor((list.left() - x) / step) * step; x + along < list.right(); along += step) {
            double top = y + Pixels.round(-Crest.heightAt(hills, along));
            list.fill(hills.color().argb(), x + along, top, x + along + step, y + skirt);
        }
    }
}
