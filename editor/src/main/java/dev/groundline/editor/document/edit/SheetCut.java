package dev.groundline.editor.document.edit;

import dev.groundline.art.Frame;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a sheet is cut into cells.
 *
 * @param margin pixels before the first cell, at the top and at the left
 * @param spacing pixels between cells
 */
public record SheetCut(Size cell, int margin, int spacing) {
    /** How many whole cells a sheet has, across and down. */
    public Size count(Frame sheet) {
        return new Size(fitting(sheet.width(), cell.width()), fitting(sheet.height(), cell.height()));
    }

    /** Row by row. */
    public Stream<Region> cells(Frame sheet) {
        Size count = count(sheet);
        return IntStream.range(0, count.width() * count.height())
                .mapToObj(i -> new Region(
                        margin + i % count.width() * (cell.width() + spacing),
                        margin + i / count.width() * (cell.height() + spacing),
                        cell.width(),
                        cell.height()));
    }

    private int fitting(int length, int side) {
        return Math.max(0, length - margin + spacing) / (side + spacing);
    }
}
