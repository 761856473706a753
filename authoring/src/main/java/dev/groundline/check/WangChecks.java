package dev.groundline.check;

import dev.groundline.format.Pointers;
import dev.groundline.format.Words;
import dev.groundline.scene.Cell;
import dev.groundline.scene.Point;
import dev.groundline.scene.Size;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.WangSet;
import dev.groundline.tiles.GridProjection;
import dev.groundline.wang.WangBrush;
import dev.groundline.wang.WangId;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks that a sheet's terrains can be painted. A game never reads them, so these are warnings. */
final class WangChecks {
    private WangChecks() {}

    /** {@code picture} is the size of the sheet's, or null where that is unknown. */
    static void check(Tileset tileset, TileSheet sheet, @Nullable Size picture, String pointer, CheckReport report) {
        Size tiles = picture == null ? null : sheet.tilesIn(picture, tileset.size());
        for (int i = 0; i < sheet.terrains().size(); i++) {
            WangSet set = sheet.terrains().get(i);
            String at = pointer + "/terrains/" + i;
            boolean isSound = true;
            for (String name : set.tiles().keySet()) {
                String fault = faultOf(name, set, sheet, tiles);
                if (fault != null) {
                    isSound = false;
                    report.add(ProblemCode.BAD_TERRAIN, Pointers.child(at + "/tiles", name), fault);
                }
            }
            WangBrush brush = new WangBrush(sheet, set, GridProjection.of(tileset, Point.ZERO), 0);
            for (int terrain = 1; isSound && terrain <= set.names().size(); terrain++) {
                if (!brush.canFill(terrain)) {
                    report.add(
                            ProblemCode.UNPAINTABLE_TERRAIN,
                            at + "/names/" + (terrain - 1),
                            "No tile is wholly of " + Words.quote(set.names().get(terrain - 1))
                                    + ", so no area can be painted with it. Mark one, or remove the terrain.");
                }
            }
        }
    }

    private static @Nullable String faultOf(String name, WangSet set, TileSheet sheet, @Nullable Size tiles) {
        Cell cell = Cell.named(sheet.id(), name);
        WangId id = WangId.parse(set.tiles().getOrDefault(name, ""));
        if (cell == null) {
            return Words.quote(name) + " is no tile's name. Give its column's letters and its row's number, as in C4.";
        } else if (tiles != null
                && sheet.tile(cell).picture().image() == null
                && (cell.column() >= tiles.width() || cell.row() >= tiles.height())) {
            return name + " lies outside the sheet, which has " + Words.count(tiles.width(), "column") + " and "
                    + Words.count(tiles.height(), "row") + ". Remove it from the set.";
        } else if (id == null) {
            return "Give eight terrain numbers, clockwise from the top side, and perhaps a ninth for the middle.";
        }
        int highest = IntStream.rangeClosed(0, WangId.MIDDLE).map(id::at).max().orElse(0);
        if (highest > set.names().size()) {
            return name + " has terrain " + highest + ", but the set names "
                    + Words.count(set.names().size(), "terrain") + ". Add a name, or use a lower number.";
        }
        boolean isMarkedInVain =
                id.around() != 0 && IntStream.of(WangId.placesOf(set.match())).allMatch(place -> id.at(place) == 0);
        return isMarkedInVain
                ? name + " has no terrain on its " + Words.word(set.match())
                        + ", which are what this set matches. Mark those, or change \"match\"."
                : null;
    }
}
