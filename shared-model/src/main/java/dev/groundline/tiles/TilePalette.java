package dev.groundline.tiles;

import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.scene.Cell;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.SheetTile;
import dev.groundline.scene.Size;
import dev.groundline.scene.TileKind;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A tileset on a scene's grid. It loads the art of each tile when that is first asked for. */
public final class TilePalette {
    /** Marks a tile that the tileset lacks, so that the fault shows. */
    private static final int UNKNOWN_COLOR = 0xffd6409f;

    private final Tileset tileset;
    private final GridProjection grid;
    private final FilePath file;
    private final Sprites sprites;
    private final Map<String, TileSheet> sheets = new HashMap<>();
    private final Map<Integer, Tile> letters = new HashMap<>();
    private final Map<Cell, Tile> cells = new HashMap<>();
    private final Map<String, Sprite> sheetArt = new HashMap<>();

    /** By plain cells, so that all flips of a tile share its bitmaps. */
    private final Map<Cell, Sprite> parts = new HashMap<>();

    private @Nullable Tile unknown;

    /** The tileset's paths are relative to the located {@code file}. */
    public TilePalette(Tileset tileset, GridProjection grid, FilePath file, Sprites sprites) {
        this.tileset = tileset;
        this.grid = grid;
        this.file = file;
        this.sprites = sprites;
        tileset.sheets().forEach(sheet -> sheets.putIfAbsent(sheet.id(), sheet));
        tileset.kinds().forEach((name, kind) -> letters.put(name.isEmpty() ? ' ' : name.codePointAt(0), load(kind)));
    }

    public Tileset tileset() {
        return tileset;
    }

    public GridProjection grid() {
        return grid;
    }

    /** Whether another is of the same tileset, file and grid. */
    public boolean hasKeysOf(TilePalette other) {
        return tileset.equals(other.tileset) && file.equals(other.file) && grid.equals(other.grid);
    }

    /** The tile that a letter names, or null for a space. One that the tileset lacks is pink, and blocks. */
    public @Nullable Tile tile(int codePoint) {
        Tile tile = letters.get(codePoint);
        return codePoint == ' ' ? null : tile != null ? tile : unknown();
    }

    /** The tile that a cell shows. One that the tileset lacks is pink, and blocks. */
    public Tile tile(Cell cell) {
        return cells.computeIfAbsent(cell, same -> has(cell) ? load(cell) : unknown());
    }

    /** False where a cell cannot be read, names no sheet, or lies outside its sheet's picture. */
    public boolean has(Cell cell) {
        TileSheet sheet = cell.isReadable() ? sheets.get(cell.sheet()) : null;
        if (sheet == null) {
            return false;
        }
        Sprite art = artOf(sheet);
        Size size = sizeOf(sheet.id());
        return art == null
                || art.isPlaceholder()
                || (cell.column() < size.width() && cell.row() < size.height())
                || sheet.tile(cell).picture().image() != null;
    }

    /** The columns and rows of a sheet's picture, which are none where it has no picture that can be read. */
    public Size sizeOf(String sheetId) {
        TileSheet sheet = sheets.get(sheetId);
        Sprite art = sheet == null ? null : artOf(sheet);
        return sheet == null || art == null || art.isPlaceholder()
                ? new Size(0, 0)
                : sheet.tilesIn(new Size(art.width(), art.height()), tileset.size());
    }

    Collection<Tile> letters() {
        return letters.values();
    }

    private Tile unknown() {
        if (unknown == null) {
            unknown = new Tile(grid, TileArt.filling(grid, UNKNOWN_COLOR), SheetTile.DEFAULT, TileSheet.BLOCKS, null);
        }
        return unknown;
    }

    private Tile load(TileKind kind) {
        Cell placed = new Cell(
                "", 0, 0, (kind.flip().hasX() ? Cell.H : 0) | (kind.flip().hasY() ? Cell.V : 0), 0, 0);
        for (int i = 0; i < kind.turns(); i++) {
            placed = placed.turned();
        }
        Sprite sprite = spriteOf(kind.picture());
        TileArt art = sprite == null
                ? TileArt.filling(grid, kind.color() == null ? 0 : kind.color().argb())
                : new TileArt(sprite, new Size(sprite.width(), sprite.height()), Point.ZERO, placed.flips(), 0);
        SheetTile stairs = SheetTile.DEFAULT.withUp(kind.up()).withDown(kind.down());
        return new Tile(grid, art, stairs, kind.walk() ? TileSheet.OPEN : TileSheet.BLOCKS, null);
    }

    private Tile load(Cell cell) {
        TileSheet sheet = Objects.requireNonNull(sheets.get(cell.sheet()));
        SheetTile traits = sheet.tile(cell);
        if (cell.has(grid.isSquare() ? Cell.D : Cell.H)) {
            traits = traits.withSpan(new Size(
                    /* width= */ traits.span().height(),
                    /* height= */ traits.span().width()));
        }
        Sprite sprite = animated(sheet, cell.plain());
        Size size = sprite == null ? sheet.tileSize(tileset.size()) : new Size(sprite.width(), sprite.height());
        double left = Tile.cellOutlines(grid, traits.span()).stream()
                .flatMap(List::stream)
                .mapToDouble(Point::x)
                .min()
                .orElseThrow();
        Point shift = sheet.offset().plus(traits.offset()).plus(left, 0);
        Point corner = new Point(Pixels.round(shift.x()), Pixels.round(shift.y()));
        Sprite whole = artOf(sheet);
        TileArt art = sprite == null && whole != null
                ? unknown().art()
                : new TileArt(sprite, size, corner, cell.flips(), cell.sixths());
        return new Tile(grid, art, traits, sheet.walkAt(cell.column(), cell.row()), cell);
    }

    private @Nullable Sprite animated(TileSheet sheet, Cell tile) {
        SheetTile traits = sheet.tile(tile);
        List<Sprite> steps = new ArrayList<>();
        for (String name : traits.animation()) {
            Cell step = Cell.named(sheet.id(), name);
            Sprite shown = step == null || !has(step) ? null : still(sheet, step);
            if (shown == null) {
                return still(sheet, tile);
            }
            steps.add(shown);
        }
        return steps.isEmpty() ? still(sheet, tile) : Sprite.sequence(steps, traits::millisOf);
    }

    /** Null where it has no picture, or its sheet cannot be read. */
    private @Nullable Sprite still(TileSheet sheet, Cell tile) {
        Sprite own = spriteOf(sheet.tile(tile).picture());
        Sprite whole = artOf(sheet);
        return own != null || whole == null || whole.isPlaceholder()
                ? own
                : parts.computeIfAbsent(
                        tile, same -> whole.part(sheet.regionOf(tile.column(), tile.row(), tileset.size())));
    }

    private @Nullable Sprite artOf(TileSheet sheet) {
        return sheetArt.computeIfAbsent(sheet.id(), id -> spriteOf(sheet.picture()));
    }

    private @Nullable Sprite spriteOf(Picture picture) {
        return picture.image() == null ? null : sprites.get(picture.from(file));
    }
}
