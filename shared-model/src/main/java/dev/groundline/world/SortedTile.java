package dev.groundline.world;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.frame.ScratchList;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.TileLayer;
import dev.groundline.sorting.DepthSortable;
import dev.groundline.tiles.GridProjection;
import dev.groundline.tiles.Tile;
import dev.groundline.tiles.TileFooting;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A tile that stands among the actors. */
public final class SortedTile extends DepthSortable {
    /** How many tiles along a wall are asked where something wide stands. */
    private static final int MOST_HOPS = 4;

    /** Pixels between two footings that still make one wall. */
    private static final double JOINT = 2;

    private final SortedTiles layer;
    private final Tile tile;
    private final double x;
    private final double y;

    /** That of the tile at its base, and the point that this is counted from. */
    private final TileFooting footing;

    private final double footingX;
    private final double footingY;
    private Baseline.@Nullable Sloped slope;

    // The tiles that carry on from each end of its footing, as of one revision of the level's tiles.
    private List<SortedTile> leftwards = List.of();
    private List<SortedTile> rightwards = List.of();
    private long joinedAt = -1;

    SortedTile(SortedTiles layer, Tile tile, int column, int row, CellIndex base, TileFooting footing) {
        super(Rank.TILE);
        this.layer = layer;
        this.tile = tile;
        GridProjection grid = layer.grid();
        this.footing = footing;
        footingX = grid.left(base.column(), base.row());
        footingY = grid.bottom(base.column(), base.row());
        x = Pixels.round(grid.left(column, row))
                + Pixels.round(layer.keys().offset().x());
        y = Pixels.round(grid.bottom(column, row))
                + Pixels.round(layer.keys().offset().y());
        setSpill(layer.spill());
        Bounds box = tile.bounds();
        double line = footingY + Bounds.of(footing.front().corners()).top();
        occupy(x + box.left(), y + box.top(), x + box.right(), y + box.bottom(), line);
        setSequence(layer.sequenceOf(column, row));
    }

    public Tile tile() {
        return tile;
    }

    public TileLayer layer() {
        return layer.keys();
    }

    /** Where the bottom left of its cell's box is drawn. */
    public Point corner() {
        return new Point(x, y);
    }

    @Override
    public @Nullable String id() {
        return null;
    }

    @Override
    public void draw(DrawList list, FrameContext frameContext) {
        layer.draw(list, frameContext, tile, frameContext.viewX(x), frameContext.viewY(y));
    }

    @Override
    protected boolean isSlopedTile() {
        return footing.left() < footing.right();
    }

    @Override
    public Baseline.@Nullable Sloped slope() {
        if (slope == null && isSlopedTile()) {
            slope = new Baseline.Sloped(footing.front().corners().stream()
                    .map(corner -> corner.plus(footingX, footingY))
                    .toList());
        }
        return slope;
    }

    @Override
    protected boolean isBehindPoint(double footX, double footY) {
        return isBehindPoint(footX, footY, MOST_HOPS);
    }

    /**
     * Beside a lone tile, its own line decides. But someone who stands along a diagonal wall overlaps tiles of it that lie
     * higher or lower than his feet, so a tile takes its answer from those that carry on towards him, where they agree.
     */
    private boolean isBehindPoint(double footX, double footY, int hops) {
        double across = footX - footingX;
        boolean own = footingY + footing.middleAt(across) <= footY;
        if (hops == 0 || (across >= footing.left() && across <= footing.right())) {
            return own;
        }
        if (joinedAt != layer.revision()) {
            joinedAt = layer.revision();
            leftwards = joinedAt(footing.left(), -1);
            rightwards = joinedAt(footing.right(), 1);
        }
        List<SortedTile> joined = across < footing.left() ? leftwards : rightwards;
        for (int i = 0; i < joined.size(); i++) {
            if (joined.get(i).isBehindPoint(footX, footY, hops - 1) == own) {
                return own;
            }
        }
        return joined.isEmpty() ? own : !own;
    }

    /** The tiles whose footings touch this one's end, and go on past it in a direction. */
    private List<SortedTile> joinedAt(double end, int direction) {
        double endX = footingX + end;
        double top = footingY + footing.back().yAt(end) - JOINT;
        double bottom = footingY + footing.front().yAt(end) + JOINT;
        ScratchList<DepthSortable> near = new ScratchList<>();
        layer.actionLayer().collect(endX - JOINT, top, endX + JOINT, bottom, near);
        List<SortedTile> joined = new ArrayList<>();
        for (int i = 0; i < near.size(); i++) {
            if (near.get(i) instanceof SortedTile other && other.tile.base() == 0) {
                double across = endX - other.footingX;
                double past = across + direction * JOINT;
                if (past >= other.footing.left()
                        && past <= other.footing.right()
                        && other.footingY + other.footing.back().yAt(across) <= bottom
                        && other.footingY + other.footing.front().yAt(across) >= top) {
                    joined.add(other);
                }
            }
        }
        return List.copyOf(joined);
    }
}
