package dev.groundline.navigation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The outlines of the cells that have been visited, cut wherever what lies beyond changes. Each piece is a half-edge,
 * known by its index: a wall, or a portal that has a twin running the other way in the next cell. Twins and corners are
 * found when first asked for. The fields lie in one array, because sweeps read little else.
 */
final class HalfEdges {
    private static final int WALL = -1;

    private static final int UNKNOWN = -2;
    private static final int NO_CORNER = -1;

    // The fields of a half-edge. Its place and its corner are those of its start.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int NEXT = 2;
    private static final int TWIN = 3;
    private static final int CORNER = 4;
    private static final int HAS_PASSAGE = 5;
    private static final int FIELDS = 6;

    private final int epoch;
    private final Linker linker = new Linker(this);
    private final List<Corner> corners = new ArrayList<>();
    private int[] fields = new int[64 * FIELDS];
    /** For each half-edge, its own cell and the one beyond. */
    private @Nullable MeshCell[] cells = new MeshCell[64 * 2];

    private int size;
    /** The half-edges that start at the point that is being looked at. */
    private int[] fan = new int[8];

    /** @param epoch positive, and different from that of any earlier half-edges of the same cells */
    HalfEdges(int epoch) {
        this.epoch = epoch;
    }

    /** The cell, with its half-edges made and all that an earlier graph knew of it forgotten. */
    MeshCell linked(MeshCell cell) {
        if (cell.epoch != epoch) {
            cell.unlink();
            cell.epoch = epoch;
            cell.firstEdge = size;
            linker.link(cell);
            cell.endEdge = size;
            fields[(size - 1) * FIELDS + NEXT] = cell.firstEdge;
        }
        return cell;
    }

    /** Appends a half-edge to the cell that is being linked. */
    void add(MeshCell cell, int x, int y, @Nullable MeshCell beyond) {
        if (size * FIELDS == fields.length) {
            fields = Arrays.copyOf(fields, 2 * fields.length);
            cells = Arrays.copyOf(cells, 2 * cells.length);
        }
        int at = size * FIELDS;
        fields[at + X] = x;
        fields[at + Y] = y;
        fields[at + NEXT] = size + 1;
        fields[at + TWIN] = beyond == null ? WALL : UNKNOWN;
        fields[at + CORNER] = UNKNOWN;
        cells[2 * size] = cell;
        cells[2 * size + 1] = beyond;
        size++;
    }

    void addPassageEnd(MeshCell cell, PassageEnd end) {
        cell.passageEnds = Arrays.copyOf(linked(cell).passageEnds, cell.passageEnds.length + 1);
        cell.passageEnds[cell.passageEnds.length - 1] = end;
        for (int edge = cell.firstEdge; edge < cell.endEdge; edge++) {
            fields[edge * FIELDS + HAS_PASSAGE] = 1;
        }
    }

    /** How many corners have been found. */
    int cornerCount() {
        return corners.size();
    }

    int x(int edge) {
        return fields[edge * FIELDS + X];
    }

    int y(int edge) {
        return fields[edge * FIELDS + Y];
    }

    /** The half-edge of the same cell that starts where this one ends. */
    int next(int edge) {
        return fields[edge * FIELDS + NEXT];
    }

    MeshCell cell(int edge) {
        return Objects.requireNonNull(cells[2 * edge]);
    }

    /** The cell on the other side of a portal, or null at a wall. */
    @Nullable
    MeshCell beyond(int edge) {
        return cells[2 * edge + 1];
    }

    boolean isWall(int edge) {
        return fields[edge * FIELDS + TWIN] == WALL;
    }

    /** Whether a passage ends in the half-edge's cell. */
    boolean hasPassage(int edge) {
        return fields[edge * FIELDS + HAS_PASSAGE] != 0;
    }

    /** The twin of a portal, or {@link #WALL}. */
    int twin(int edge) {
        int twin = fields[edge * FIELDS + TWIN];
        return twin == UNKNOWN ? findTwin(edge) : twin;
    }

    /** The corner at which a half-edge starts, if it starts at one. */
    @Nullable
    Corner corner(int edge) {
        int corner = fields[edge * FIELDS + CORNER];
        corner = corner == UNKNOWN ? findCorner(edge) : corner;
        return corner == NO_CORNER ? null : corners.get(corner);
    }

    /**
     * The cells that join round the start of a half-edge. Where two obstacles touch, the point has a separate fan on
     * each side, which is why it is no way through.
     */
    MeshCell[] fan(int edge) {
        return cellsOfFan(walkRound(edge));
    }

    /** Two convex cells share one stretch at most. */
    private int findTwin(int edge) {
        int twin = linked(Objects.requireNonNull(beyond(edge))).firstEdge;
        while (beyond(twin) != cell(edge)) {
            twin++;
        }
        fields[edge * FIELDS + TWIN] = twin;
        fields[twin * FIELDS + TWIN] = edge;
        return twin;
    }

    /** A point is a corner where the ground fills more than half a turn, but not a whole one. */
    private int findCorner(int edge) {
        int count = walkRound(edge);
        int x = x(edge);
        int y = y(edge);
        int first = next(fan[0]);
        int last = previous(fan[count - 1]);
        int corner = NO_CORNER;
        if (Lattice.side(x, y, x(first), y(first), x(last), y(last)) < 0) {
            corner = corners.size();
            corners.add(new Corner(x, y, cellsOfFan(count), x(first) - x, y(first) - y, x(last) - x, y(last) - y));
        }
        for (int i = 0; i < count; i++) {
            fields[fan[i] * FIELDS + CORNER] = corner;
        }
        return corner;
    }

    /** Fills {@link #fan}, turning positively from one wall to the other if there are walls, and returns its size. */
    private int walkRound(int edge) {
        int first = edge;
        for (int twin = twin(first); twin != WALL && next(twin) != edge; twin = twin(first)) {
            first = next(twin);
        }
        int count = 0;
        for (int at = first; at != WALL && (count == 0 || at != first); at = twin(previous(at))) {
            fan = count < fan.length ? fan : Arrays.copyOf(fan, 2 * count);
            fan[count++] = at;
        }
        return count;
    }

    private MeshCell[] cellsOfFan(int count) {
        MeshCell[] round = new MeshCell[count];
        for (int i = 0; i < count; i++) {
            round[i] = cell(fan[i]);
        }
        return round;
    }

    private int previous(int edge) {
        return edge > 0 && next(edge - 1) == edge ? edge - 1 : cell(edge).endEdge - 1;
    }
}
