package dev.groundline.editor.panels.tiles;

import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.editor.canvas.RectMath;
import dev.groundline.editor.document.edit.SheetCut;
import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.document.tiles.TilePaint;
import dev.groundline.editor.document.tiles.TileStamp;
import dev.groundline.editor.tools.tiles.TilePreviews;
import dev.groundline.frame.DrawList;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where the tiles of a sheet lie in the palette, in its pixels. A picture lies as it is drawn. Letters, and tiles that
 * have pictures of their own, are set out in rows.
 *
 * @param id the sheet's, or {@link Cells#LETTERS}
 * @param picture null where tiles are set out
 * @param loose the tiles that are set out
 * @param rowTops of each row that is set out, and of one more. A row is as high as its highest tile
 */
record SheetSlots(
        String id,
        TilePreviews art,
        SheetCut cut,
        Size count,
        @Nullable Frame picture,
        List<Cell> loose,
        List<Integer> rowTops) {
    /** Small tiles are set out about this many pixels wide. */
    private static final int LEAST_WIDTH = 160;

    static SheetSlots of(TilesModel model, String id) {
        TilePreviews art = new TilePreviews(model.target().palette());
        Tileset tileset = art.palette().tileset();
        TileSheet sheet = tileset.sheet(id);
        Frame picture = sheet == null ? null : model.pictureOf(sheet);
        if (sheet != null && picture != null) {
            SheetCut cut = new SheetCut(sheet.tileSize(tileset.size()), sheet.margin(), sheet.spacing());
            return new SheetSlots(id, art, cut, cut.count(picture), picture, List.of(), List.of());
        }
        // A sheet with no pictures at all still has a tile, to paint a hidden layer of walls with.
        Stream<@Nullable Cell> named = sheet == null
                ? tileset.kinds().keySet().stream()
                        .filter(name -> !name.isEmpty())
                        .map(name -> Cells.ofLetter(name.codePointAt(0)))
                : (sheet.tiles().isEmpty() ? Stream.of("A1") : sheet.tiles().keySet().stream())
                        .map(name -> Cell.named(id, name));
        List<Cell> loose = named.filter(Objects::nonNull).toList();
        Size slot = sizeToHold(loose, art);
        int columns = (int) Pixels.clamp(
                loose.size(), 1, Math.max(Math.floorDiv(LEAST_WIDTH, slot.width()), Math.sqrt(loose.size()) + 1));
        int gap = Math.max(1, slot.width() / 16);
        List<Integer> tops = new ArrayList<>(List.of(gap));
        for (int first = 0; first < loose.size(); first += columns) {
            Size row = sizeToHold(loose.subList(first, Math.min(first + columns, loose.size())), art);
            tops.add(tops.get(tops.size() - 1) + row.height() + gap);
        }
        return new SheetSlots(
                id, art, new SheetCut(slot, gap, gap), new Size(columns, tops.size() - 1), null, loose, tops);
    }

    /** No less than a cell's. */
    private static Size sizeToHold(List<Cell> tiles, TilePreviews art) {
        Size cell = art.palette().tileset().size();
        return new Size(
                tiles.stream()
                        .mapToInt(tile -> (int) art.boundsOf(tile).width())
                        .reduce(cell.width(), Math::max),
                tiles.stream()
                        .mapToInt(tile -> (int) art.boundsOf(tile).height())
                        .reduce(cell.height(), Math::max));
    }

    Tileset tileset() {
        return art.palette().tileset();
    }

    /** Null for the letters. */
    @Nullable
    TileSheet sheet() {
        return tileset().sheet(id);
    }

    Region all() {
        return new Region(0, 0, count.width(), count.height());
    }

    Size size() {
        Bounds box = boxOf(all());
        return picture == null
                ? new Size((int) box.right() + cut.margin(), (int) box.bottom() + cut.margin())
                : new Size(picture.width(), picture.height());
    }

    Bounds boxOf(CellIndex slot) {
        return boxOf(new Region(slot.column(), slot.row(), 1, 1));
    }

    Bounds boxOf(Region slots) {
        double across = cut.cell().width() + cut.spacing();
        return new Bounds(
                cut.margin() + slots.x() * across,
                topOf(slots.y()),
                cut.margin() + slots.right() * across - cut.spacing(),
                topOf(slots.bottom()) - cut.spacing());
    }

    private double topOf(int row) {
        return picture == null
                ? rowTops.get((int) Pixels.clamp(row, 0, count.height()))
                : cut.margin() + (double) row * (cut.cell().height() + cut.spacing());
    }

    /** Where a tile's own picture lies. One that is set out stands at the bottom left of its slot. */
    Bounds pictureBoxOf(CellIndex slot, Cell tile) {
        Bounds box = boxOf(slot);
        return picture != null
                ? box
                : new Bounds(
                        box.left(),
                        box.bottom() - art.boundsOf(tile).height(),
                        box.left() + art.boundsOf(tile).width(),
                        box.bottom());
    }

    CellIndex nearest(Point point) {
        double column = (point.x() - cut.margin()) / (cut.cell().width() + cut.spacing());
        long row = IntStream.range(1, count.height())
                .takeWhile(each -> topOf(each) <= point.y())
                .count();
        return new CellIndex((int) Pixels.clamp(column, 0, Math.max(0, count.width() - 1)), (int) row);
    }

    /** The slots that a rectangle touches. */
    Region slotsIn(Bounds area) {
        return Cells.between(
                        nearest(new Point(area.left(), area.top())), nearest(new Point(area.right(), area.bottom())))
                .intersection(all());
    }

    /** The tiles of a block of slots, row by row. */
    Map<CellIndex, Cell> tilesIn(Region slots) {
        Map<CellIndex, Cell> tiles = new LinkedHashMap<>();
        Cells.in(slots.intersection(all())).forEach(slot -> {
            int index = slot.row() * count.width() + slot.column();
            if (picture != null || index < loose.size()) {
                tiles.put(slot, picture != null ? Cell.of(id, slot.column(), slot.row()) : loose.get(index));
            }
        });
        return tiles;
    }

    /** As {@link #tilesIn}, less the tiles that have no paint in them. */
    Map<CellIndex, Cell> paintedIn(Region slots) {
        Map<CellIndex, Cell> tiles = tilesIn(slots);
        tiles.keySet()
                .removeIf(slot -> picture != null
                        && Cropping.painted(Frame.of(Cropping.pixels(picture, RectMath.around(boxOf(slot), 1))))
                                == null);
        return tiles;
    }

    /** Those of a stamp's tiles that are here, by their slots. */
    Map<CellIndex, Cell> tilesOf(@Nullable TilePaint paint) {
        Map<CellIndex, Cell> tiles = new LinkedHashMap<>();
        if (paint instanceof TileStamp stamp) {
            stamp.cells().values().stream()
                    .filter(cell -> cell.sheet().equals(id))
                    .map(Cell::plain)
                    .distinct()
                    .forEach(cell -> {
                        int index = loose.indexOf(cell);
                        if (picture != null || index >= 0) {
                            tiles.put(
                                    picture != null
                                            ? new CellIndex(cell.column(), cell.row())
                                            : new CellIndex(index % count.width(), index / count.width()),
                                    cell);
                        }
                    });
        }
        return tiles;
    }

    void draw(DrawList list) {
        if (picture != null) {
            list.frame(picture, 0, 0);
            return;
        }
        tilesIn(slotsIn(new Bounds(list.left(), list.top(), list.right(), list.bottom())))
                .forEach((slot, tile) -> art.tileOf(tile)
                        .draw(
                                list,
                                boxOf(slot).left() - art.boundsOf(tile).left(),
                                boxOf(slot).bottom() - art.boundsOf(tile).bottom(),
                                0));
    }
}
