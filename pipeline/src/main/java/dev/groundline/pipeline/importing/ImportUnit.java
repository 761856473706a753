package dev.groundline.pipeline.importing;

import dev.groundline.art.Artwork;
import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.pipeline.layers.NamedLayer;
import dev.groundline.pipeline.layers.PaintSignature;
import dev.groundline.pipeline.suggest.BaseSuggestion;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A layer, or a group that has to stay in one piece to look right. It keeps facts about the pixels, and not the pixels.
 *
 * @param layer its name, as a picture's {@code layer} key has it
 * @param painted the box of its paint on the canvas, or null where it is empty
 * @param cells which small squares of the canvas it paints on, row by row
 */
public record ImportUnit(
        String layer,
        boolean visible,
        @Nullable Bounds painted,
        PaintSignature look,
        Baseline baseline,
        Bitmap thumbnail,
        BitSet cells,
        List<String> warnings) {
    /** The longer side of a thumbnail, at most. */
    private static final int THUMBNAIL_SIDE = 96;

    private static final int MOST_CELLS_A_SIDE = 512;

    /** A row has one cell to spare. */
    static final int MOST_CELLS = (MOST_CELLS_A_SIDE + 1) * MOST_CELLS_A_SIDE;

    static ImportUnit of(NamedLayer named, Artwork art, Size canvas) {
        int side = cellSide(canvas);
        BitSet cells = new BitSet();
        Bounds painted = null;
        Frame shown = art.frames().get(0);
        for (Frame frame : art.frames()) {
            Region box = Cropping.painted(frame);
            if (box != null) {
                Bounds bounds = new Bounds(box.x(), box.y(), box.right(), box.bottom());
                shown = painted == null ? frame : shown;
                painted = painted == null ? bounds : painted.union(bounds);
                mark(cells, frame, side, canvas.width() / side + 1);
            }
        }
        Baseline baseline =
                BaseSuggestion.of(shown).map(BaseSuggestion::baseline).orElse(new Baseline.Flat(canvas.height()));
        return new ImportUnit(
                named.path(),
                named.isShown(),
                painted,
                PaintSignature.of(art),
                baseline,
                thumbnail(shown.bitmap()),
                cells,
                art.warnings());
    }

    /** The share of the canvas that it paints on. */
    double coverage(Size canvas) {
        double side = cellSide(canvas);
        return cells.cardinality() * side * side / canvas.width() / canvas.height();
    }

    private static int cellSide(Size canvas) {
        return (Math.max(canvas.width(), canvas.height()) - 1) / MOST_CELLS_A_SIDE + 1;
    }

    private static void mark(BitSet cells, Frame frame, int side, int columns) {
        Bitmap bitmap = frame.bitmap();
        for (int y = 0; y < bitmap.height(); y++) {
            for (int x = 0; x < bitmap.width(); x++) {
                if (bitmap.pixels()[y * bitmap.width() + x] != 0) {
                    int column = (frame.x() + x) / side;
                    cells.set((frame.y() + y) / side * columns + column);
                    x = (column + 1) * side - frame.x() - 1;
                }
            }
        }
    }

    private static Bitmap thumbnail(Bitmap bitmap) {
        int step = (Math.max(bitmap.width(), bitmap.height()) - 1) / THUMBNAIL_SIDE + 1;
        return Cropping.resized(bitmap, Math.max(1, bitmap.width() / step), Math.max(1, bitmap.height() / step));
    }
}
