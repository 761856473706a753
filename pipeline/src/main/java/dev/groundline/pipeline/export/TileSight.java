package dev.groundline.pipeline.export;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Frame;
import dev.groundline.art.Sprite;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.TileLayer;
import dev.groundline.tiles.GridProjection;
import dev.groundline.tiles.LoadedLayer;
import dev.groundline.tiles.Tile;
import dev.groundline.tiles.TileMap;
import dev.groundline.tiles.TilePalette;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What has been seen of each tile of one scene, and which of its layers have shown anything. */
final class TileSight {
    private static final int FAR = 1 << 29;

    private final TilePalette palette;
    private final Map<Tile, TilePicture> pictures = new HashMap<>();
    private final Set<Tile> shaped = new HashSet<>();
    private final Set<TileLayer> seenLayers = Collections.newSetFromMap(new IdentityHashMap<>());

    /** Its transform is from the bottom left of the cell's box. */
    private record TilePicture(PictureSight sight, Affine transform) {}

    TileSight(TilePalette palette) {
        this.palette = palette;
    }

    /**
     * Takes the flat tiles of a map's layers in one place, from the front. Returns whether any may show.
     *
     * @param allFlat none of its tiles stands among actors, as on a plane
     */
    boolean look(Occlusion occlusion, TileMap map, TileLayer.Place place, DrawContext context, boolean allFlat) {
        GridProjection grid = map.grid();
        boolean seen = false;
        for (int i = map.layers().size() - 1; i >= 0; i--) {
            LoadedLayer layer = map.layers().get(i);
            TileLayer keys = layer.source();
            if (keys.place() == place && keys.visible() && keys.look().alpha() > 0) {
                DrawContext own = context.with(keys.look());
                Point offset = new Point(
                        Pixels.round(keys.offset().x()),
                        Pixels.round(keys.offset().y()));
                fromFront(layer, grid).forEach(cell -> {
                    Tile tile = layer.at(cell.column(), cell.row());
                    if (tile != null && (allFlat || !layer.sorts(tile))) {
                        double left = Pixels.round(grid.left(cell.column(), cell.row()));
                        look(
                                occlusion,
                                keys,
                                tile,
                                offset.plus(left, Pixels.round(grid.bottom(cell.column(), cell.row()))),
                                own);
                    }
                });
                seen |= isSeen(keys);
            }
        }
        return seen;
    }

    /** Takes one tile, with the bottom left of its cell's box at a corner. */
    void look(Occlusion occlusion, TileLayer layer, Tile tile, Point corner, DrawContext context) {
        TilePicture picture = pictureOf(tile);
        Affine transform = picture.transform.movedBy(corner);
        if (!(picture.sight.isSeenWhole() && isSeen(layer)) && occlusion.look(picture.sight, transform, context)) {
            seenLayers.add(layer);
        }
        occlusion.cover(picture.sight, transform, context);
    }

    void showWhole(TileLayer layer, Tile tile) {
        pictureOf(tile).sight.showWhole();
        seenLayers.add(layer);
    }

    /** Notes that a tile's shape bears on the game even where it is not seen. */
    void keepShape(Tile tile) {
        shaped.add(tile);
    }

    /** The same for every tile of a map. */
    void keepShapes(TileMap map) {
        for (LoadedLayer layer : map.layers()) {
            fromFront(layer, map.grid())
                    .map(cell -> layer.at(cell.column(), cell.row()))
                    .filter(tile -> tile != null && layer.source().visible())
                    .forEach(shaped::add);
        }
    }

    /** Of a layer of the scene itself, and not of an equal one. */
    boolean isSeen(TileLayer layer) {
        return seenLayers.contains(layer);
    }

    Exposure of(Cell cell) {
        return of(palette.tile(cell));
    }

    Exposure of(int letter) {
        return of(palette.tile(letter));
    }

    private Exposure of(@Nullable Tile tile) {
        TilePicture picture = pictures.get(tile);
        return (picture == null ? Exposure.UNSEEN : picture.sight.exposure())
                .withAtLeast(shaped.contains(tile) ? PictureUse.SILHOUETTE : PictureUse.EXTENT);
    }

    private TilePicture pictureOf(Tile tile) {
        return pictures.computeIfAbsent(tile, TileSight::draw);
    }

    /** Its quad says how it lies on its cell. */
    private static TilePicture draw(Tile tile) {
        DrawList list = new DrawList();
        list.begin(-FAR, -FAR, 2 * FAR, 2 * FAR);
        tile.draw(list, 0, 0, 0);
        if (list.size() == 0) {
            return new TilePicture(PictureSight.of(List.of()), Affine.IDENTITY);
        }
        Quad quad = list.get(0);
        Sprite sprite = tile.sprite();
        List<Frame> frames = sprite == null ? List.of(frameOf(quad)) : sprite.frames();
        Frame first = frames.get(0);
        Point start = new Point(quad.a * first.x() + quad.c * first.y(), quad.b * first.x() + quad.d * first.y());
        return new TilePicture(PictureSight.of(frames), Affine.of(quad).movedBy(Point.ZERO.minus(start)));
    }

    private static Frame frameOf(Quad quad) {
        if (quad.bitmap != null) {
            return Frame.of(quad.bitmap);
        }
        int[] pixels = new int[quad.width * quad.height];
        Arrays.fill(pixels, quad.color);
        return Frame.of(new Bitmap(quad.width, quad.height, pixels));
    }

    private static Stream<CellIndex> fromFront(LoadedLayer layer, GridProjection grid) {
        Stream<CellIndex> cells = IntStream.iterate(layer.rows() - 1, row -> row >= 0, row -> row - 1)
                .boxed()
                .flatMap(row -> IntStream.iterate(layer.columnsIn(row) - 1, column -> column >= 0, column -> column - 1)
                        .filter(column -> layer.at(column, row) != null)
                        .mapToObj(column -> new CellIndex(column, row)));
        return grid.isSquare()
                ? cells
                : cells.sorted(Comparator.comparingLong(cell -> -grid.drawingOrder(cell.column(), cell.row())));
    }
}
