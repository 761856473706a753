package dev.groundline.check;

import dev.groundline.format.Pointers;
import dev.groundline.format.Words;
import dev.groundline.scene.Cell;
import dev.groundline.scene.Size;
import dev.groundline.scene.TileSheet;
import org.jspecify.annotations.Nullable;

/** Checks that a sheet's picture holds the tiles that the sheet tells of, and that their shapes are sound. */
final class SheetChecks {
    private SheetChecks() {}

    /** {@code size} is the columns and rows of its picture; null where it has none that can be read. */
    static void check(TileSheet sheet, @Nullable Size size, String pointer, CheckReport report) {
        if (size != null && size.width() * size.height() == 0) {
            String message = "The picture of " + Words.quote(sheet.id())
                    + " is too small for one tile. Correct its \"size\" or \"margin\".";
            report.add(ProblemCode.OUTSIDE_SHEET, pointer, message);
            return;
        }
        sheet.tiles().forEach((name, tile) -> {
            String owner = Pointers.child(pointer + "/tiles", name);
            for (int step = 0; step < tile.animation().size(); step++) {
                Cell shown = Cell.named(sheet.id(), tile.animation().get(step));
                if (shown != null && sheet.tile(shown).picture().image() == null) {
                    String fault = sheet.picture().image() == null
                            ? "has no picture. Give it an \"image\"."
                            : size != null && (shown.column() >= size.width() || shown.row() >= size.height())
                                    ? outside(sheet.id(), size)
                                    : null;
                    if (fault != null) {
                        report.add(
                                ProblemCode.UNKNOWN_TILE,
                                owner + "/animation/" + step,
                                Words.quote(shown.name()) + " " + fault);
                    }
                }
            }
            for (int i = 0; i < tile.shapes().size(); i++) {
                new PolygonChecks(report).polygon(tile.shapes().get(i), owner + "/shapes", Integer.toString(i));
            }
        });
    }

    /** Ends a sentence about a tile that a sheet of so many columns and rows lacks. */
    static String outside(String sheet, Size size) {
        return "lies outside the sheet " + Words.quote(sheet) + ", which has " + Words.count(size.width(), "column")
                + " and " + Words.count(size.height(), "row") + ". Use another tile, or correct the sheet's \"size\".";
    }
}
