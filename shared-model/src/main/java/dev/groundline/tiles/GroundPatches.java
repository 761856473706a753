package dev.groundline.tiles;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.raster.BandPainter;
import dev.groundline.scene.Appearance;
import dev.groundline.scene.TileLayer;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Draws the lowest layers of a level as a few large, solid pictures, so that a painter shades each pixel once and blends
 * none. A patch is painted as it comes into view, over one that has left it, and has the very pixels that its tiles
 * would. Where it would not be solid or still, its tiles are drawn as they are. So they are under a lamp, which may
 * brighten each of them to its limit before they are mixed.
 */
public final class GroundPatches {
    /** Pixels a side. With its border it is a power of two, and so packs a page of the atlas. */
    private static final int SIDE = 254;

    /** A window of more patches than this would take too much memory. */
    private static final int MOST_PATCHES = 256;

    private final Lamplight lamplight;
    private final BandPainter painter = new BandPainter();
    private final DrawList part = new DrawList();
    private final TileMap.Filter flatTiles = this::isFlat;

    /** A patch has the slot of its column and row, each modulo their count. */
    private GroundPatch[] slots = {};

    private int columns;
    private int rows;
    private @Nullable TileMap map;
    private List<LoadedLayer> layers = List.of();
    private boolean drawn;
    private boolean metAnimation;

    /** Says whether a lamp shines on a square of the scene. */
    @FunctionalInterface
    public interface Lamplight {
        boolean reaches(double left, double top, double side);
    }

    private static final class GroundPatch {
        @Nullable
        Bitmap bitmap;

        @Nullable
        TileMap map;

        int column;
        int row;
        boolean solid;
    }

    public GroundPatches(Lamplight lamplight) {
        this.lamplight = lamplight;
    }

    /** Whether the last call drew a layer. */
    public boolean drew(LoadedLayer layer) {
        return drawn && layers.contains(layer);
    }

    /**
     * Draws as many of a map's lowest layers as it can, with the scene's top left at a whole pixel of the view. That is
     * none of a null map.
     */
    public void draw(DrawList list, @Nullable TileMap wanted, String owner, double x, double y, long ticks) {
        int across = list.width() / SIDE + 3;
        int down = list.height() / SIDE + 3;

        if (wanted != null && !wanted.equals(map)) {
            map = wanted;
            layers = plainLayersOf(wanted);
        }
        drawn = wanted != null && !layers.isEmpty() && (long) across * down <= MOST_PATCHES;
        if (!drawn) {
            return;
        }
        if (across > columns || down > rows) {
            columns = across;
            rows = down;
            slots = Stream.generate(GroundPatch::new)
                    .limit((long) across * down)
                    .toArray(GroundPatch[]::new);
        }
        list.style(owner, 1, false);
        for (int row = (int) Math.floor((list.top() - y) / SIDE); y + row * SIDE < list.bottom(); row++) {
            for (int column = (int) Math.floor((list.left() - x) / SIDE); x + column * SIDE < list.right(); column++) {
                int left = (int) x + column * SIDE;
                int top = (int) y + row * SIDE;
                Bitmap patch = lamplight.reaches(left - x, top - y, SIDE) ? null : solidPatch(column, row);
                if (patch != null) {
                    list.image(patch, left, top);
                    list.get(list.size() - 1).opaque = true;
                } else {
                    gather(left, top, owner, x, y, ticks);
                    list.addCropped(part);
                }
            }
        }
    }

    /** The layers from the bottom up to the first that a patch cannot hold. A map of letters alone is left as it is. */
    private static List<LoadedLayer> plainLayersOf(TileMap map) {
        List<LoadedLayer> plain = map.layers().stream()
                .filter(layer -> layer.source().place() == TileLayer.Place.UNDER
                        && layer.source().visible())
                .takeWhile(layer -> layer.source().look().equals(Appearance.DEFAULT)
                        && !layer.source().unlit()
                        && layer.keepsToPixels())
                .toList();
        return plain.size() < 2 ? List.of() : plain;
    }

    private @Nullable Bitmap solidPatch(int column, int row) {
        GroundPatch patch = slots[Math.floorMod(row, rows) * columns + Math.floorMod(column, columns)];
        if (!Objects.equals(patch.map, map) || patch.column != column || patch.row != row) {
            patch.map = map;
            patch.column = column;
            patch.row = row;
            gather(0, 0, null, -column * SIDE, -row * SIDE, 0);
            patch.solid = !metAnimation && part.size() > 0 && paint(patch);
        }
        return patch.solid ? patch.bitmap : null;
    }

    /** Returns whether every pixel is solid. */
    private boolean paint(GroundPatch patch) {
        if (patch.bitmap == null) {
            patch.bitmap = Bitmap.live(SIDE, SIDE);
        }
        patch.bitmap.renew();
        int[] pixels = patch.bitmap.pixels();
        painter.paint(part, pixels, 0, SIDE);
        int all = -1;
        for (int pixel : pixels) {
            all &= pixel;
        }
        return all >>> 24 == 255;
    }

    /** Fills {@link #part} with the tiles that touch a patch. */
    private void gather(int left, int top, @Nullable String owner, double x, double y, long ticks) {
        metAnimation = false;
        part.begin(left, top, SIDE, SIDE);
        part.style(owner, 1, false);
        for (int i = 0; i < layers.size(); i++) {
            layers.get(i).draw(part, x, y, ticks, flatTiles);
        }
    }

    private boolean isFlat(LoadedLayer layer, Tile tile, int column, int row) {
        metAnimation |= !layer.sorts(tile) && tile.art().isAnimated();
        return !layer.sorts(tile);
    }
}
