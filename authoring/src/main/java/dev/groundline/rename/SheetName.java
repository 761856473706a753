package dev.groundline.rename;

import dev.groundline.references.Namespace;
import dev.groundline.references.References;
import dev.groundline.scene.Cell;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayers;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.TilesetSource;
import dev.groundline.world.Assets;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A sheet of the tileset in a located file, which is a scene or a tileset that scenes share. All their cells follow. */
public record SheetName(FilePath holder, String text) implements Name {
    @Override
    public Rewrite renameTo(String to, ProjectFiles project, Assets assets) {
        if (!Cell.isSheetId(to)) {
            throw new Unavailable("A sheet's name may have only the letters A to Z, digits, _ and -.");
        }
        Document own = project.read(holder).orElseThrow();
        if ((own instanceof Scene scene ? scene.tileset() : own) instanceof Tileset tileset
                && tileset.sheet(to) != null) {
            throw Unavailable.taken(to);
        }
        Map<String, String> ids = Map.of(text, to);
        Set<FilePath> files = own instanceof Scene
                ? Set.of(holder)
                : project.all(List.of(holder)).keySet();
        return new Rewrite(files, (file, content) -> {
            if (content instanceof Scene scene && (file.equals(holder) || sharesIt(scene, file))) {
                return renamed(scene, ids);
            }
            return file.equals(holder) ? References.rename(content, Namespace.SHEETS, ids) : content;
        });
    }

    /** A scene with sheets under other ids, in its cells and in a tileset that it holds itself. */
    public static Scene renamed(Scene scene, Map<String, String> ids) {
        return TileLayers.map(scene, layer -> layer.withSheetsRenamed(ids))
                .withTileset(
                        scene.tileset() instanceof Tileset own
                                ? References.rename(own, Namespace.SHEETS, ids)
                                : scene.tileset());
    }

    private boolean sharesIt(Scene scene, FilePath file) {
        return scene.tileset() instanceof TilesetSource.Shared shared
                && shared.file().from(file).equals(holder);
    }
}
