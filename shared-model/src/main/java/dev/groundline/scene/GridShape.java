package dev.groundline.scene;

/** The shape of a grid's cells, and how they are numbered. */
public enum GridShape {
    SQUARE,
    /** Diamonds. Columns run down to the right, and rows down to the left. */
    ISOMETRIC,
    /** Diamonds in rows or columns that zigzag, so that a map is a rectangle. */
    STAGGERED,
    HEXAGONAL
}
