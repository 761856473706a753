package dev.groundline.editor.panels.tiles;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.document.tiles.TerrainEdits;
import dev.groundline.references.FreeNames;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.GridShape;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.WangSet;
import dev.groundline.wang.LayoutFinder;
import dev.groundline.wang.PlaceColours;
import dev.groundline.wang.WangId;
import dev.groundline.wang.WangLayout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/**
 * Sets up terrains from a sheet's pixels. Each is named after its colour, and one that has the colour of an earlier one
 * is taken to be that, so that blocks which share their grass become one set.
 */
final class TerrainSetup {
    /** Mean colours this near are of one terrain, in levels of premultiplied colour and alpha. */
    private static final double ALIKE = 16;

    private static final double HALF_OPAQUE = 128;

    /** A search of more tiles than this would take seconds. */
    private static final long MOST_SEARCHED = 4096;

    private final TileSheet sheet;
    private final Region all;
    private final LayoutFinder finder;
    private final PlaceColours colors;
    private final Function<CellIndex, Bitmap> pictures;

    TerrainSetup(Tileset tileset, TileSheet sheet, Frame picture) {
        Size count = sheet.tilesIn(new Size(picture.width(), picture.height()), tileset.size());
        Map<CellIndex, Bitmap> cut = new HashMap<>();
        this.sheet = sheet;
        all = new Region(0, 0, count.width(), count.height());
        pictures = slot -> cut.computeIfAbsent(
                slot,
                same -> Cropping.pixels(
                        picture, aboveFoot(sheet.regionOf(slot.column(), slot.row(), tileset.size()), tileset.grid())));
        Function<CellIndex, @Nullable Bitmap> tiles = slot -> Cells.holds(all, slot) ? pictures.apply(slot) : null;
        Size diamond = tileset.grid() == GridShape.SQUARE ? null : tileset.size();
        finder = new LayoutFinder(tiles, diamond);
        colors = new PlaceColours(tiles, diamond);
    }

    static String freeName(TileSheet sheet, String wish) {
        return FreeNames.first(
                wish,
                sheet.terrains().stream().flatMap(set -> set.names().stream()).toList());
    }

    static WangSet emptySet(TileSheet sheet, WangSet.Match match, List<String> names) {
        String id = FreeNames.first(
                names.get(0), sheet.terrains().stream().map(WangSet::id).toList());
        return WangSet.DEFAULT.withId(id).withMatch(match).withNames(names);
    }

    /** The sheet with every block that has a usual layout. */
    TileSheet withAllFound() {
        return Cells.count(all) > MOST_SEARCHED ? sheet : withFound(finder.in(all));
    }

    TileSheet with(WangLayout layout, CellIndex topLeft) {
        WangSet twoTerrains = new LayoutFinder.FoundLayout(layout, topLeft, false).toSet("", "in", "out");
        return withFound(
                List.of(new LayoutFinder.FoundLayout(layout, topLeft, colorOf(twoTerrains, 2)[0] < HALF_OPAQUE)));
    }

    /** With the usual layouts in a block of tiles, or else with what their corners show. */
    TileSheet withGuessed(Region block) {
        List<LayoutFinder.FoundLayout> found = finder.in(block);
        if (!found.isEmpty()) {
            return withFound(found);
        }
        return finder.readCorners(block, "", "in", "out")
                .map(set -> joined(sheet, set))
                .orElse(sheet);
    }

    /** Off a square grid, a tile less the rows that its offset puts below its cell. */
    private Region aboveFoot(Region tile, GridShape grid) {
        int below =
                grid == GridShape.SQUARE ? 0 : (int) Pixels.clamp(sheet.offset().y(), 0, tile.height() - 1);
        return new Region(tile.x(), tile.y(), tile.width(), tile.height() - below);
    }

    private TileSheet withFound(List<LayoutFinder.FoundLayout> found) {
        TileSheet result = sheet;
        for (LayoutFinder.FoundLayout block : found) {
            result = joined(result, block.toSet("", "in", "out"));
        }
        return result;
    }

    private TileSheet joined(TileSheet host, WangSet unnamed) {
        List<String> names = new ArrayList<>();
        WangSet set = unnamed;
        for (int terrain = 1; terrain <= unnamed.names().size(); terrain++) {
            double[] color = colorOf(unnamed, terrain);
            Optional<String> known = namesakeOf(host, unnamed.match(), color).filter(name -> !names.contains(name));
            names.add(known.orElseGet(() -> FreeNames.first(
                    wordFor(color),
                    Stream.concat(names.stream(), host.terrains().stream().flatMap(other -> other.names().stream()))
                            .toList())));
            set = known.isPresent() ? set : withPlainTile(set, terrain, color);
        }
        return TerrainEdits.join(host, emptySet(host, set.match(), names).withTiles(set.tiles()));
    }

    private Optional<String> namesakeOf(TileSheet host, WangSet.Match match, double[] color) {
        return host.terrains().stream()
                .filter(set -> set.match() == match)
                .flatMap(set -> IntStream.range(0, set.names().size())
                        .filter(index -> PlaceColours.distance(colorOf(set, index + 1), color) < ALIKE)
                        .mapToObj(set.names()::get))
                .findFirst();
    }

    /** A block often lacks the tile that is all one terrain. The sheet's most even tile of that colour then serves. */
    private WangSet withPlainTile(WangSet set, int terrain, double[] color) {
        WangId plain = IntStream.of(WangId.placesOf(set.match()))
                .boxed()
                .reduce(WangId.NONE, (id, place) -> id.with(place, terrain), (one, other) -> one);
        if (set.tiles().containsValue(plain.toString()) || Cells.count(all) > MOST_SEARCHED) {
            return set;
        }
        return Cells.in(all)
                .filter(slot -> !set.tiles().containsKey(nameOf(slot)))
                .filter(slot -> PlaceColours.distance(
                                PlaceColours.mean(IntStream.range(0, WangId.PLACES)
                                        .mapToObj(place -> colors.at(slot, place))
                                        .toList()),
                                color)
                        < 2 * ALIKE)
                .min(Comparator.comparingDouble(slot -> IntStream.of(
                                pictures.apply(slot).pixels())
                        .mapToDouble(pixel -> PlaceColours.distance(
                                new double[] {pixel >>> 24, pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255}, color))
                        .sum()))
                .map(slot -> plain.putIn(set, nameOf(slot)))
                .orElse(set);
    }

    /** The mean of the places that show a terrain, alpha first. */
    private double[] colorOf(WangSet set, int terrain) {
        return PlaceColours.mean(set.tiles().keySet().stream()
                .map(name -> Cell.read(name, sheet.id()))
                .flatMap(tile -> IntStream.of(WangId.placesOf(set.match()))
                        .filter(place -> WangId.in(set, tile.name()).at(place) == terrain)
                        .mapToObj(place -> colors.at(new CellIndex(tile.column(), tile.row()), place)))
                .toList());
    }

    private static String wordFor(double[] color) {
        double alpha = Math.max(1, color[0]);
        Color shown = Color.color(
                Math.min(1, color[1] / alpha), Math.min(1, color[2] / alpha), Math.min(1, color[3] / alpha));
        if (shown.getSaturation() < 0.3) {
            return shown.getBrightness() > 0.85 ? "snow" : "stone";
        } else if (shown.getHue() > 65 && shown.getHue() < 260) {
            return shown.getHue() < 170 ? "grass" : "water";
        }
        return shown.getBrightness() > 0.68 ? "sand" : "earth";
    }

    private static String nameOf(CellIndex slot) {
        return Cell.of("", slot.column(), slot.row()).name();
    }
}
