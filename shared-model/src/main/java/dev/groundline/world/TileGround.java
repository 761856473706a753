package dev.groundline.world;

import dev.groundline.navigation.Passage;
import dev.groundline.navigation.Spot;
import dev.groundline.navigation.TileFloor;
import dev.groundline.scene.Point;
import dev.groundline.tiles.Tile;
import dev.groundline.tiles.TileMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What tiles mean for walking. */
final class TileGround {
    private TileGround() {}

    /** Null for a level with no tiles. */
    static @Nullable TileFloor floorOf(TileMap map) {
        if (map.columns() == 0) {
            return null;
        }
        BitSet walkable = new BitSet();
        BitSet solid = new BitSet();
        for (int row = 0; row < map.rows(); row++) {
            for (int column = 0; column < map.columns(); column++) {
                Tile tile = map.at(column, row);
                if (tile != null) {
                    (tile.kind().walk() ? walkable : solid).set(row * map.columns() + column);
                }
            }
        }
        return new TileFloor(map.grid(), map.columns(), map.rows(), walkable, solid);
    }

    /** A passage wherever an up tile lies directly under a down tile. */
    static List<Passage> stairsOf(List<TileMap> levels) {
        List<Passage> stairs = new ArrayList<>();
        for (int level = 0; level + 1 < levels.size(); level++) {
            TileMap map = levels.get(level);

            for (int row = 0; row < map.rows(); row++) {
                for (int column = 0; column < map.columns(); column++) {
                    Tile lower = map.at(column, row);
                    Tile upper = lower != null && lower.kind().up()
                            ? levels.get(level + 1).at(column, row)
                            : null;
                    if (upper != null && upper.kind().down()) {
                        Point centre = map.grid().centre(column, row);
                        stairs.add(new Passage(
                                new Spot(centre, level),
                                new Spot(centre, level + 1),
                                map.grid().cell().height(),
                                false));
                    }
                }
            }
        }
        return stairs;
    }
}
