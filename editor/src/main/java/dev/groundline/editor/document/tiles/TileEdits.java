package dev.groundline.editor.document.tiles;

import dev.groundline.editor.document.edit.SheetCut;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GridShape;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.TileKind;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes a tileset: its letters, its sheets and its grid. */
public final class TileEdits {
    /** Names that are easy to tell apart in a file's rows, and need no escape in JSON. */
    private static final String PLAIN_NAMES =
            ".#abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789~=+*%&@$?!^:;,-_<>()[]{}|/";

    private static final List<Rgba> COLORS = IntStream.of(0x88aa66, 0x6b5b4e, 0x5b9bd8, 0xd9c48b, 0x9aa0a6, 0xb5573c)
            .mapToObj(rgb -> new Rgba(0xff000000 | rgb))
            .toList();

    private TileEdits() {}

    /** Adds a plain colour. The first is grass to walk on, and the second a wall. */
    public static Tileset addColor(Tileset tileset) {
        int count = tileset.kinds().size();
        return addAll(
                tileset,
                List.of(TileKind.DEFAULT
                        .withColor(COLORS.get(count % COLORS.size()))
                        .withWalk(count != 1)));
    }

    /** Adds kinds, each under the first name that is free. */
    public static Tileset addAll(Tileset tileset, List<TileKind> added) {
        Map<String, TileKind> kinds = new LinkedHashMap<>(tileset.kinds());
        Iterator<String> names = IntStream.concat(
                        PLAIN_NAMES.chars(),
                        IntStream.rangeClosed('À', Character.MAX_CODE_POINT).filter(TileEdits::isPlainLetter))
                .mapToObj(Character::toString)
                .filter(name -> !tileset.kinds().containsKey(name))
                .iterator();
        added.forEach(kind -> kinds.put(names.next(), kind));
        return tileset.withKinds(kinds);
    }

    /** Spells one kind as another in the rows of every level and plane. A space erases it. */
    public static Scene respell(Scene scene, String from, String to) {
        return TileStack.changeAll(
                scene,
                stack -> new TileStack(
                        stack.letters().stream()
                                .map(row -> row.replace(from, to))
                                .toList(),
                        stack.layers()));
    }

    /** Adds a picture that is cut into tiles. The first sets the size of a cell. */
    public static Tileset addSheet(Tileset tileset, String id, FilePath image, SheetCut cut) {
        Tileset sized = isEmpty(tileset) ? tileset.withSize(cellFor(cut.cell(), tileset.grid())) : tileset;
        TileSheet sheet = TileSheet.DEFAULT
                .with()
                .id(id)
                .picture(Picture.DEFAULT.withImage(image))
                .size(sizeKey(cut.cell(), sized.size(), sized.grid()))
                .margin(cut.margin())
                .spacing(cut.spacing())
                .build();
        return sized.withSheets(
                Stream.concat(sized.sheets().stream(), Stream.of(sheet)).toList());
    }

    public static boolean isEmpty(Tileset tileset) {
        return tileset.kinds().isEmpty() && tileset.sheets().isEmpty();
    }

    public static Tileset changeSheets(Tileset tileset, UnaryOperator<TileSheet> change) {
        return tileset.withSheets(tileset.sheets().stream().map(change).toList());
    }

    public static Tileset changeSheet(Tileset tileset, String id, UnaryOperator<TileSheet> change) {
        return changeSheets(tileset, sheet -> sheet.id().equals(id) ? change.apply(sheet) : sheet);
    }

    /** Empties every cell that holds a tile of a sheet. */
    public static Scene eraseSheet(Scene scene, String id) {
        return TileStack.changeAll(
                scene,
                stack -> stack.changeLayers(layer -> layer.withCells(layer.cells()
                        .map(
                                id.equals(layer.sheet()) ? null : layer.sheet(),
                                cell -> cell.sheet().equals(id) ? null : cell))));
    }

    /** On another grid, with cells that suit its first sheet. The sheets stay cut as they are. */
    public static Tileset withGrid(Tileset tileset, GridShape shape) {
        Size cell = tileset.sheets().isEmpty()
                ? tileset.size()
                : cellFor(tileset.sheets().get(0).tileSize(tileset.size()), shape);
        return changeSheets(tileset, sheet -> sheet.withSize(sizeKey(sheet.tileSize(tileset.size()), cell, shape)))
                .withGrid(shape)
                .withSize(cell);
    }

    /** With its first cell placed so that the whole of the scene lies after it, where nothing is painted yet. */
    public static Scene placeGrid(Scene scene, Tileset tileset) {
        if (TileStack.isAnyPainted(scene)) {
            return scene;
        }
        int across =
                (int) Math.ceil(scene.extent().width() / 2.0 / tileset.size().width());
        return scene.withTileOrigin(
                tileset.grid() == GridShape.ISOMETRIC
                        ? new Point(
                                (double) across * tileset.size().width(),
                                -(across + 2.0) * tileset.size().height())
                        : null);
    }

    /** Off a square grid the cell is often tuned afterwards, which must not cut the sheet anew. */
    private static @Nullable Size sizeKey(Size cut, Size usual, GridShape shape) {
        return (shape == GridShape.SQUARE && cut.equals(usual)) ? null : cut;
    }

    /** Diamonds are twice as wide as they are high, and their pictures may rise above them. */
    private static Size cellFor(Size tile, GridShape shape) {
        boolean diamonds = shape == GridShape.ISOMETRIC || shape == GridShape.STAGGERED;
        return diamonds ? new Size(tile.width(), Math.min(tile.height(), Math.max(1, tile.width() / 2))) : tile;
    }

    /** Right-to-left letters would shuffle a row in a text editor. */
    private static boolean isPlainLetter(int letter) {
        return Character.isLetter(letter)
                && Character.getDirectionality(letter) == Character.DIRECTIONALITY_LEFT_TO_RIGHT;
    }
}
