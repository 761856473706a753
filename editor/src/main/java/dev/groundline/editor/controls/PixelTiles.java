package dev.groundline.editor.controls;

import dev.groundline.frame.DrawList;
import dev.groundline.pipeline.paint.RenderTarget;
import dev.groundline.pipeline.paint.ZoomPainter;
import dev.groundline.scene.Region;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.Group;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/**
 * A picture of any size, with one pixel for each of its own units, on a grid of small images. JavaFX draws the whole of
 * an image again when any of it changes, so small ones make a small change cheap. For the JavaFX thread only.
 */
public final class PixelTiles extends Group {
    private static final int SIDE = 128;
    private static final int[] CLEAR = new int[SIDE * SIDE];

    /** One for the whole editor, so that each picture is halved once. */
    private static final ZoomPainter PAINTER = new ZoomPainter();

    private final Map<Region, Square> shown = new HashMap<>();
    private final Deque<Square> spares = new ArrayDeque<>();

    private static final class Square extends ImageView {
        final int[] pixels = new int[SIDE * SIDE];
        final PixelBuffer<IntBuffer> buffer =
                new PixelBuffer<>(SIDE, SIDE, IntBuffer.wrap(pixels), PixelFormat.getIntArgbPreInstance());

        Square() {
            setImage(new WritableImage(buffer));
        }
    }

    /** The squares of the grid that an area touches, row by row. */
    public static List<Region> squaresOf(Region area) {
        List<Region> squares = new ArrayList<>();
        for (int y = Math.floorDiv(area.y(), SIDE) * SIDE; y < area.bottom(); y += SIDE) {
            for (int x = Math.floorDiv(area.x(), SIDE) * SIDE; x < area.right(); x += SIDE) {
                squares.add(new Region(x, y, SIDE, SIDE));
            }
        }
        return squares;
    }

    /**
     * Paints an area afresh, from a list that is moved by {@code x}, {@code y} and then scaled. Returns about how many
     * pixels that shaded.
     */
    public long paint(DrawList list, int x, int y, double scale, Region area) {
        long before = PAINTER.pixelsShaded();
        // JavaFX's own thread may be reading the squares, so they are given finished pixels only.
        RenderTarget painted = PAINTER.paint(list, x, y, scale, area);
        squaresOf(area).forEach(place -> copy(painted, place));
        return PAINTER.pixelsShaded() - before;
    }

    /** Paints an area afresh, from whatever {@code drawing} adds to an empty list, scaled. */
    public void paint(Consumer<DrawList> drawing, double scale, Region area) {
        Region window = ZoomPainter.windowFor(area, scale);
        DrawList list = new DrawList();
        list.begin(window.x(), window.y(), window.width(), window.height());
        drawing.accept(list);
        paint(list, 0, 0, scale, area);
    }

    /** Empties some squares, and keeps their images for others. */
    public void drop(Predicate<Region> unwanted) {
        for (Region place : shown.keySet().stream().filter(unwanted).toList()) {
            Square square = shown.remove(place);
            square.setVisible(false);
            spares.add(square);
        }
    }

    /** A square gets an image only once it has something to show. */
    private void copy(RenderTarget painted, Region place) {
        Region area = painted.area();
        int left = Math.max(place.x(), area.x());
        int width = Math.min(place.right(), area.right()) - left;
        Square square = shown.get(place);
        for (int y = Math.max(place.y(), area.y()); y < Math.min(place.bottom(), area.bottom()); y++) {
            int from = painted.index(left, y);
            if (square == null && !Arrays.equals(painted.pixels(), from, from + width, CLEAR, 0, width)) {
                square = add(place);
            }
            if (square != null) {
                System.arraycopy(
                        painted.pixels(), from, square.pixels, (y - place.y()) * SIDE + left - place.x(), width);
            }
        }
        if (square != null) {
            square.buffer.updateBuffer(all -> null);
        }
    }

    private Square add(Region place) {
        Square square = spares.poll();
        if (square == null) {
            square = new Square();
            getChildren().add(square);
        }
        System.arraycopy(CLEAR, 0, square.pixels, 0, CLEAR.length);
        square.setTranslateX(place.x());
        square.setTranslateY(place.y());
        square.setVisible(true);
        shown.put(place, square);
        return square;
    }
}
