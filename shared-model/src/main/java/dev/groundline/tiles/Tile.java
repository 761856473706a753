package dev.groundline.tiles;

import dev.groundline.art.Sprite;
import dev.groundline.frame.DrawList;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Cell;
import dev.groundline.scene.Point;
import dev.groundline.scene.SheetTile;
import dev.groundline.scene.Size;
import dev.groundline.scene.TileSheet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A tile as one cell shows it, with its art loaded. Places are counted from the bottom left of the cell's box. */
public final class Tile {
    private final GridProjection grid;
    private final TileArt art;
    private final SheetTile traits;
    private final char walk;
    private final @Nullable Cell cell;
    private final List<List<Point>> shapes;
    private @Nullable Boolean hidesCell;
    private @Nullable Integer meanColor;
    private @Nullable TileFooting footing;

    /** {@code walk} is a letter of {@link TileSheet#walk}. {@code cell} is null for a tile of no sheet. */
    Tile(GridProjection grid, TileArt art, SheetTile traits, char walk, @Nullable Cell cell) {
        this.grid = grid;
        this.art = art;
        this.traits = traits;
        this.walk = walk;
        this.cell = cell;
        this.shapes = traits.shapes().stream()
                .filter(shape -> shape.size() >= 3)
                .map(art::place)
                .toList();
    }

    /** The rectangle of its picture. */
    public Bounds bounds() {
        return art.bounds;
    }

    /** Its letter, as in {@link TileSheet#walk}. */
    public char walk() {
        return walk;
    }

    public boolean leadsUp() {
        return traits.up();
    }

    public boolean leadsDown() {
        return traits.down();
    }

    /** The polygons that block the way. */
    public List<List<Point>> shapes() {
        return shapes;
    }

    /** The columns and rows that it stands on. */
    public Size span() {
        return traits.span();
    }

    /** How many cell heights lower it stands. */
    public int base() {
        return cell == null ? 0 : cell.base();
    }

    /** Whether another tile lies beside it on its sheet, and so is its right-hand neighbour in a stamp. */
    public boolean isContinuedBy(@Nullable Tile right) {
        return cell != null
                && right != null
                && new Cell(
                                cell.sheet(),
                                cell.column() + (cell.has(Cell.H) ? -1 : 1),
                                cell.row(),
                                cell.flips(),
                                cell.sixths(),
                                cell.base())
                        .equals(right.cell);
    }

    /** Whether a baseline or shapes say where it stands. */
    public boolean hasOwnFooting() {
        return traits.baseline() != null || !shapes.isEmpty();
    }

    /** Whether it rises above its cell. */
    public boolean isTall() {
        return art.bounds.top() < -grid.cell().height();
    }

    /** Whether it reaches past its cell's box on any side. */
    public boolean overhangs() {
        Bounds box = art.bounds;
        return isTall() || box.left() < 0 || box.right() > grid.cell().width() || box.bottom() > 0;
    }

    /** Whether nothing shows through its cell. */
    public boolean hidesCell() {
        if (hidesCell == null) {
            hidesCell = art.covers(grid);
        }
        return hidesCell;
    }

    /** Its first frame spread evenly over its cell, premultiplied. */
    int meanColor() {
        if (meanColor == null) {
            meanColor = art.meanOver(grid.slotWidth() * grid.lineHeight() * (grid.isSquare() ? 1 : 2));
        }
        return meanColor;
    }

    /** What it stands on in a sorted layer: its baseline, or else its shapes, or else its cells. */
    public TileFooting footing() {
        if (footing == null) {
            Baseline given = traits.baseline();
            if (given != null) {
                footing = TileFooting.along(art.place(given));
            } else if (grid.isSquare()) {
                double front = shapes.stream()
                        .flatMap(List::stream)
                        .mapToDouble(Point::y)
                        .max()
                        .orElse(0);
                footing = TileFooting.along(List.of(new Point(0, front)));
            } else {
                footing = TileFooting.round(shapes.isEmpty() ? cellOutlines(grid, span()) : shapes);
            }
        }
        return footing;
    }

    /** Draws it on the cell whose box has its bottom left at a point of the view. */
    public void draw(DrawList list, double left, double bottom, long ticks) {
        art.draw(list, left, bottom, ticks);
    }

    /** Its picture before it is turned, or null where it is a flat colour or nothing. */
    public @Nullable Sprite sprite() {
        return art.sprite();
    }

    TileArt art() {
        return art;
    }

    static List<List<Point>> cellOutlines(GridProjection grid, Size span) {
        return grid.spanned(0, 0, span).stream()
                .map(cell -> grid.ownOutline(cell.column(), cell.row()))
                .toList();
    }
}
