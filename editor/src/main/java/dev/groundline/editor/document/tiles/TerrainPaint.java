package dev.groundline.editor.document.tiles;

import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.WangSet;
import dev.groundline.tiles.GridProjection;
import dev.groundline.wang.WangBrush;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * One terrain of a sheet.
 *
 * @param set the id of a {@link WangSet}
 * @param terrain counted from 1
 */
public record TerrainPaint(String sheet, String set, int terrain) implements TilePaint {
    /** The terrains of a sheet, set by set. */
    public static List<TerrainPaint> allOf(TileSheet sheet) {
        return sheet.terrains().stream()
                .flatMap(set -> IntStream.rangeClosed(1, set.names().size())
                        .mapToObj(number -> new TerrainPaint(sheet.id(), set.id(), number)))
                .toList();
    }

    @Override
    public boolean suits(Tileset tileset) {
        TileSheet found = tileset.sheet(sheet);
        return found != null && allOf(found).contains(this);
    }

    /** Its set, in a tileset that it {@link #suits}. */
    public WangSet setIn(Tileset tileset) {
        return sheetIn(tileset).terrains().stream()
                .filter(each -> each.id().equals(set))
                .findFirst()
                .orElseThrow();
    }

    public String nameIn(Tileset tileset) {
        return setIn(tileset).names().get(terrain - 1);
    }

    public WangBrush brush(Tileset tileset, GridProjection grid, long seed) {
        return new WangBrush(sheetIn(tileset), setIn(tileset), grid, seed);
    }

    private TileSheet sheetIn(Tileset tileset) {
        return Objects.requireNonNull(tileset.sheet(sheet));
    }
}
