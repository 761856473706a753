package dev.groundline.wang;

import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.GridShape;
import dev.groundline.scene.Stagger;
import java.util.List;

/**
 * Which cells meet at each place. Every grid is taken as squares, turned if need be. Hexagons are taken as staggered
 * diamonds, as Tiled takes them, so that its sets paint alike here.
 */
record WangLattice(GridShape shape, Stagger stagger) {
    private static final int[] ACROSS = {0, 1, 1, 1, 0, -1, -1, -1};
    private static final int[] DOWN = {-1, -1, 0, 1, 1, 1, 0, -1};

    /** The way to a place from the middle of a square: -1, 0 or 1. */
    static int across(int place) {
        return ACROSS[place];
    }

    static int down(int place) {
        return DOWN[place];
    }

    /** The cell that lies beyond a place. */
    CellIndex beyond(CellIndex cell, int place) {
        if (shape == GridShape.SQUARE || shape == GridShape.ISOMETRIC) {
            return new CellIndex(cell.column() + ACROSS[place], cell.row() + DOWN[place]);
        }
        // On screen, in half cells.
        int right = ACROSS[place] - DOWN[place];
        int below = ACROSS[place] + DOWN[place];
        if (!stagger.shiftsColumns()) {
            return new CellIndex(cell.column() + Math.floorDiv(shiftOf(cell.row()) + right, 2), cell.row() + below);
        }
        return new CellIndex(cell.column() + right, cell.row() + Math.floorDiv(shiftOf(cell.column()) + below, 2));
    }

    /** The two or four cells that share a spot, each with its own place there. */
    List<WangSpot> sharing(CellIndex cell, int place) {
        WangSpot own = new WangSpot(cell, place);
        return place % 2 == 0
                ? List.of(own, across(cell, place, place + 4))
                : List.of(
                        own,
                        across(cell, place - 1, place + 2),
                        across(cell, place, place + 4),
                        across(cell, place + 1, place + 6));
    }

    /** The place of a tile's own picture that shows at a place of the cell, once the cell has flipped it. */
    int unflipped(int place, Cell cell) {
        // A mirror maps each place p to k - p. Diamonds have their places an eighth of a turn further round.
        int turn = shape == GridShape.SQUARE ? 0 : 2;
        int own = (cell.flips() & Cell.V) != 0 ? 4 - turn - place : place;
        own = (cell.flips() & Cell.H) != 0 ? -turn - own : own;
        own = (cell.flips() & Cell.D) != 0 ? 6 - turn - own : own;
        return Math.floorMod(own, WangId.PLACES);
    }

    private WangSpot across(CellIndex cell, int way, int place) {
        return new WangSpot(beyond(cell, way % WangId.PLACES), place % WangId.PLACES);
    }

    /** 1 for a row or column that is shifted by half a cell. */
    private int shiftOf(int line) {
        return (stagger.shiftsEven() ? line + 1 : line) & 1;
    }
}
