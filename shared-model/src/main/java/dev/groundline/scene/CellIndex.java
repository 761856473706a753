package dev.groundline.scene;

/** A place in a map or on a sheet, counted from 0. */
public record CellIndex(int column, int row) {}
