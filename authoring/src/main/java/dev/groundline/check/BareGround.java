package dev.groundline.check;

import dev.groundline.navigation.Ground;
import dev.groundline.scene.Condition;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Scene;
import dev.groundline.scene.SheetTile;
import dev.groundline.scene.TileKind;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.TilesetSource;
import dev.groundline.world.Assets;
import dev.groundline.world.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The most ground that a scene's areas, tiles and links can give, with no footprints or shapes of tiles. It reads no art. */
final class BareGround {
    private BareGround() {}

    /** Null where the tileset cannot be read, so that nothing is known. */
    static @Nullable Ground of(FilePath file, Scene scene, Assets assets) {
        Tileset tileset = scene.tileset() instanceof TilesetSource.Shared shared
                ? assets.documents()
                        .read(shared.file().from(file), Tileset.class)
                        .value()
                : scene.tileset() instanceof Tileset own ? own : Tileset.DEFAULT;
        if (tileset == null) {
            return null;
        }
        Map<String, TileKind> kinds = new LinkedHashMap<>(tileset.kinds());
        kinds.replaceAll((name, kind) -> kind.withPicture(Picture.DEFAULT));
        Scene bare = scene.with()
                .tileset(tileset.withKinds(kinds)
                        .withSheets(
                                tileset.sheets().stream().map(BareGround::bare).toList()))
                .planes(List.of())
                .props(List.of())
                .actors(List.of())
                .walk(scene.walk().stream()
                        .filter(area -> !area.blocked() || area.when().isAlways())
                        .map(area -> area.withWhen(Condition.ALWAYS))
                        .toList())
                .links(scene.links().stream()
                        .map(link -> link.withWhen(Condition.ALWAYS))
                        .toList())
                .build();
        return new World(file, bare, assets).ground(0);
    }

    private static TileSheet bare(TileSheet sheet) {
        Map<String, SheetTile> tiles = new LinkedHashMap<>(sheet.tiles());
        tiles.replaceAll((name, tile) -> tile.withPicture(Picture.DEFAULT).withShapes(List.of()));
        return sheet.withPicture(Picture.DEFAULT).withTiles(tiles);
    }
}
