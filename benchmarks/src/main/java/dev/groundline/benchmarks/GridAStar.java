package dev.groundline.benchmarks;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.GraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;

/**
 * The baseline for routes: gdx-ai's A* as a careful user sets it up. Moves go eight ways and cut no corner, all
 * connections are made beforehand, the heuristic is the octile distance, and the finder and its path are reused.
 */
final class GridAStar implements IndexedGraph<GridAStar.GridNode> {
    private static final float DIAGONAL = (float) Math.sqrt(2);

    static final class GridNode {
        private final int index;
        private final int x;
        private final int y;
        private final Array<Connection<GridNode>> moves = new Array<>(true, 8);

        GridNode(int index, int width) {
            this.index = index;
            x = index % width;
            y = index / width;
        }
    }

    private record GridStep(GridNode getFromNode, GridNode getToNode, float getCost) implements Connection<GridNode> {}

    private final GridNode[] tiles;
    private final IndexedAStarPathFinder<GridNode> finder;
    private final GraphPath<Connection<GridNode>> path = new DefaultGraphPath<>();

    GridAStar(GridMap map) {
        tiles = new GridNode[map.width() * map.height()];
        map.open().stream().forEach(index -> tiles[index] = new GridNode(index, map.width()));
        map.open().stream().forEach(index -> connect(tiles[index], map));
        finder = new IndexedAStarPathFinder<>(this);
    }

    private void connect(GridNode tile, GridMap map) {
        for (int y = tile.y - 1; y <= tile.y + 1; y++) {
            for (int x = tile.x - 1; x <= tile.x + 1; x++) {
                if ((x != tile.x || y != tile.y)
                        && map.isOpen(x, y)
                        && map.isOpen(tile.x, y)
                        && map.isOpen(x, tile.y)) {
                    tile.moves.add(
                            new GridStep(tile, tiles[y * map.width() + x], x == tile.x || y == tile.y ? 1 : DIAGONAL));
                }
            }
        }
    }

    /** The shortest route's length, in tiles. */
    double length(GridMap.Query query) {
        path.clear();
        finder.searchConnectionPath(tiles[query.from()], tiles[query.to()], GridAStar::octile, path);
        double length = 0;
        for (int i = 0; i < path.getCount(); i++) {
            length += path.get(i).getCost();
        }
        return length;
    }

    private static float octile(GridNode a, GridNode b) {
        int dx = Math.abs(a.x - b.x);
        int dy = Math.abs(a.y - b.y);
        return Math.max(dx, dy) + (DIAGONAL - 1) * Math.min(dx, dy);
    }

    @Override
    public int getIndex(GridNode tile) {
        return tile.index;
    }

    @Override
    public int getNodeCount() {
        return tiles.length;
    }

    @Override
    public Array<Connection<GridNode>> getConnections(GridNode tile) {
        return tile.moves;
    }
}
