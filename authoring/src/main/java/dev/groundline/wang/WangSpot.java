package dev.groundline.wang;

import dev.groundline.scene.CellIndex;

/** What a brush paints: one {@link WangId place} of a cell, which its neighbours share, or all of the cell. */
public record WangSpot(CellIndex cell, int place) {
    public static WangSpot whole(CellIndex cell) {
        return new WangSpot(cell, WangId.MIDDLE);
    }

    boolean isWhole() {
        return place == WangId.MIDDLE;
    }
}
