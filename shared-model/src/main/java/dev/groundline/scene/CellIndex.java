package dev.groundline.scene;

import org.jspecify.annotations.Nullable;

/** A place in a map or on a sheet, counted from 0. */
public record CellIndex(int column, int row) {
    /** A record's own hash would give the million cells of a map some thirty thousand values. */
    @Override
    public int hashCode() {
        return column * 0x9e3779b1 + row;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CellIndex at && at.column == column && at.row == row;
    }
}
