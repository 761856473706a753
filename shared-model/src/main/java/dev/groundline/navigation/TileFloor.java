package dev.groundline.navigation;

import dev.groundline.tiles.GridProjection;
import java.util.BitSet;

/**
 * A level's tiles, indexed by {@code row * columns + column}. A walkable tile adds ground, a solid one takes it away,
 * and a cell with neither bit does nothing. The sets must not change afterwards.
 */
public record TileFloor(GridProjection grid, int columns, int rows, BitSet walkable, BitSet solid) {}
