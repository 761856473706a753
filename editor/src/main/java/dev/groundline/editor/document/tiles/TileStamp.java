package dev.groundline.editor.document.tiles;

import dev.groundline.scene.Cell;
import dev.groundline.scene.CellGrid;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.GridShape;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.Tileset;
import dev.groundline.tiles.GridProjection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One tile or a block of them. Its empty cells leave what is beneath, and a stamp with no tile at all erases.
 *
 * @param cells by where they were taken from, since on a staggered grid that decides how they lie
 * @param box the cells that it spans, empty ones too
 * @param isOneThing whether a sorted layer sorts all of it by its bottom row, whatever bases its cells have
 * @param layer the id of the layer that it was taken from, if any
 */
public record TileStamp(Map<CellIndex, Cell> cells, Region box, boolean isOneThing, @Nullable String layer)
        implements TilePaint {
    public static final TileStamp ERASER = new TileStamp(Map.of(), new Region(0, 0, 1, 1), false, null);

    /** The height of a row of regular hexagons, for each of their width. */
    private static final double HEXAGON_PITCH = Math.sqrt(3) / 2;

    /** Tiles of a sheet, as they lie on it. */
    public static TileStamp ofSheet(Map<CellIndex, Cell> cells) {
        return cells.isEmpty() ? ERASER : new TileStamp(cells, Cells.around(cells.keySet()), true, null);
    }

    public static TileStamp of(Cell cell) {
        return ofSheet(Map.of(new CellIndex(0, 0), cell));
    }

    /** A block of a layer. Text that is no cell is left behind. */
    public static TileStamp ofMap(TileSurface surface, Region block) {
        return ofMap(surface, Cells.in(block), block);
    }

    public static TileStamp ofMap(TileSurface surface, Set<CellIndex> some) {
        return ofMap(surface, some.stream(), Cells.around(some));
    }

    private static TileStamp ofMap(TileSurface surface, Stream<CellIndex> places, Region block) {
        Map<CellIndex, Cell> cells = new LinkedHashMap<>();
        places.forEach(at -> cells.compute(at, (same, none) -> surface.at(at)));
        cells.values().removeIf(cell -> !cell.isReadable());
        return new TileStamp(
                cells,
                cells.isEmpty() ? ERASER.box : block,
                false,
                surface.layer().id());
    }

    @Override
    public boolean suits(Tileset tileset) {
        return cells.values().stream()
                .allMatch(cell -> Cells.isLetter(cell)
                        ? tileset.kinds().containsKey(Cells.letterOf(cell))
                        : tileset.sheet(cell.sheet()) != null);
    }

    public boolean isLetters() {
        return cells.values().stream().limit(1).anyMatch(Cells::isLetter);
    }

    /** The cell that is held by the pointer. */
    public CellIndex middle() {
        return new CellIndex(box.x() + (box.width() - 1) / 2, box.y() + (box.height() - 1) / 2);
    }

    /** As it is painted on a layer. Only on a square grid is a block of a sheet one upright picture. */
    public TileStamp preparedFor(TileLayer target, GridProjection grid) {
        if (!isOneThing) {
            return this;
        }
        boolean stands = target.place() == TileLayer.Place.SORTED && grid.isSquare();
        int bottom = Cells.around(cells.keySet()).bottom() - 1;
        Map<CellIndex, Cell> based = new LinkedHashMap<>();
        cells.forEach((at, cell) -> based.put(at, cell.withBase(stands ? bottom - at.row() : 0)));
        return new TileStamp(based, box, false, layer);
    }

    public TileStamp asOneThing() {
        return new TileStamp(cells, box, true, layer);
    }

    /** Its tiles, with its {@link #middle} on a cell. */
    public Map<CellIndex, Cell> placedAt(CellIndex target, GridProjection grid) {
        Point travel = Cells.centre(grid, target).minus(Cells.centre(grid, middle()));
        Map<CellIndex, Cell> placed = new HashMap<>();
        cells.forEach(
                (at, cell) -> placed.put(grid.cellAt(Cells.centre(grid, at).plus(travel)), cell));
        return placed;
    }

    /** What a pattern of it has in a cell, where one copy has its top left on {@code corner}. */
    public @Nullable Cell patternAt(CellIndex cell, CellIndex corner) {
        return cells.get(new CellIndex(
                box.x() + Math.floorMod(cell.column() - corner.column(), box.width()),
                box.y() + Math.floorMod(cell.row() - corner.row(), box.height())));
    }

    public TileStamp flippedX(GridProjection grid) {
        return transformed(grid, offset -> new Point(-offset.x(), offset.y()), Cell::flippedX, isOneThing);
    }

    public TileStamp flippedY(GridProjection grid) {
        return transformed(grid, offset -> new Point(offset.x(), -offset.y()), Cell::flippedY, hasBases());
    }

    /** Clockwise by a quarter, or by a sixth among hexagons. */
    public TileStamp turned(GridProjection grid) {
        if (grid.shape() != GridShape.HEXAGONAL) {
            double aspect = (double) grid.cell().width() / grid.cell().height();
            return transformed(
                    grid, offset -> new Point(-offset.y() * aspect, offset.x() / aspect), Cell::turned, hasBases());
        }
        // Heights times this are those of a grid of regular hexagons.
        Point pitch = grid.centre(2, 2).minus(grid.centre(0, 0));
        double stretch = pitch.x() / pitch.y() * (grid.stagger().shiftsColumns() ? 1 / HEXAGON_PITCH : HEXAGON_PITCH);
        return transformed(
                grid,
                offset -> new Point(
                        offset.x() / 2 - offset.y() * stretch * HEXAGON_PITCH,
                        offset.x() * HEXAGON_PITCH / stretch + offset.y() / 2),
                Cell::turnedSixth,
                false);
    }

    /** One row a line, as a file spells it. */
    public String text() {
        Map<CellIndex, @Nullable Cell> fromCorner = new HashMap<>();
        cells.forEach((at, cell) -> fromCorner.put(new CellIndex(at.column() - box.x(), at.row() - box.y()), cell));
        return String.join(
                "\n",
                isLetters()
                        ? new LetterGrid(List.of()).with(fromCorner)
                        : new CellGrid(null, List.of()).with(fromCorner).text());
    }

    /** Bases do not outlive a change of which way is down, so such a stamp becomes one thing. */
    private boolean hasBases() {
        return isOneThing || cells.values().stream().anyMatch(cell -> cell.base() > 0);
    }

    /** {@code move} takes offsets in pixels from its middle. Letters change places, but cannot turn. */
    private TileStamp transformed(
            GridProjection grid, UnaryOperator<Point> move, UnaryOperator<Cell> turn, boolean oneThing) {
        Point pivot = Cells.centre(grid, middle());
        UnaryOperator<CellIndex> place =
                at -> grid.cellAt(pivot.plus(move.apply(Cells.centre(grid, at).minus(pivot))));
        Map<CellIndex, Cell> moved = new LinkedHashMap<>();
        cells.forEach((at, cell) -> moved.put(place.apply(at), Cells.isLetter(cell) ? cell : turn.apply(cell)));
        return new TileStamp(
                moved,
                Cells.around(
                        grid.zigzags() && !moved.isEmpty()
                                ? moved.keySet()
                                : Cells.in(box).map(place).toList()),
                oneThing,
                layer);
    }
}
