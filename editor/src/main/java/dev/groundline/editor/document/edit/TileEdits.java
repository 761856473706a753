package dev.groundline.editor.document.edit;

import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileKind;
import dev.groundline.scene.Tileset;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Adds, renames and removes kinds of tile. */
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

    /**
     * Adds a walkable kind for each cell of a sheet that has paint in it and is not a kind yet. The first set the size
     * of a cell.
     */
    public static Tileset addSheet(Tileset tileset, FilePath image, Frame sheet, SheetCut cut) {
        Set<Picture> known =
                tileset.kinds().values().stream().map(TileKind::picture).collect(Collectors.toSet());
        List<TileKind> kinds = cut.cells(sheet)
                .filter(cell -> Cropping.painted(Frame.of(Cropping.pixels(sheet, cell))) != null)
                .map(cell -> Picture.DEFAULT.withImage(image).withRegion(cell))
                .filter(picture -> !known.contains(picture))
                .map(picture -> TileKind.DEFAULT.withPicture(picture).withWalk(true))
                .toList();
        return addAll(tileset.kinds().isEmpty() ? tileset.withSize(cut.cell()) : tileset, kinds);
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
        UnaryOperator<List<String>> respell =
                rows -> rows.stream().map(row -> row.replace(from, to)).toList();
        return scene.withLevels(scene.levels().stream()
                        .map(level -> level.withTiles(respell.apply(level.tiles())))
                        .toList())
                .withPlanes(scene.planes().stream()
                        .map(plane -> plane.content() instanceof PlaneContent.Tiles rows
                                ? plane.withContent(new PlaneContent.Tiles(respell.apply(rows.tiles())))
                                : plane)
                        .toList());
    }

    /** Right-to-left letters would shuffle a row in a text editor. */
    private static boolean isPlainLetter(int letter) {
        return Character.isLetter(letter)
                && Character.getDirectionality(letter) == Character.DIRECTIONALITY_LEFT_TO_RIGHT;
    }
}
