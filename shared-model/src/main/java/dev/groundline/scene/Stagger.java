package dev.groundline.scene;

/** Which rows are shifted half a cell to the right, or which columns half a cell down. The first, 0, is even. */
public enum Stagger {
    ODD_ROWS,
    EVEN_ROWS,
    ODD_COLUMNS,
    EVEN_COLUMNS;

    public boolean shiftsColumns() {
        return this == ODD_COLUMNS || this == EVEN_COLUMNS;
    }

    public boolean shiftsEven() {
        return this == EVEN_ROWS || this == EVEN_COLUMNS;
    }
}
