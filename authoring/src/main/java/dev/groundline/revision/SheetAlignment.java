package dev.groundline.revision;

import dev.groundline.references.FreeNames;
import dev.groundline.rename.SheetName;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellGrid;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.TilesetSource;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Brings versions of a painted scene to where an id means one sheet, in the tileset and in the cells. */
final class SheetAlignment {
    private SheetAlignment() {}

    /** The base and theirs take the ids that we have given to sheets. */
    static SceneVersions renamedLikeOurs(SceneVersions versions) {
        Map<String, String> ids = versions.ours().tileset() instanceof TilesetSource.Shared
                ? renamedInCells(versions.base(), versions.ours())
                : Renames.inList(sheetsOf(versions.base()), sheetsOf(versions.ours()));
        if (ids.isEmpty()) {
            return versions;
        }
        Set<String> their = namedIn(versions.theirs());
        ids.entrySet().removeIf(id -> their.contains(id.getKey()) == their.contains(id.getValue()));
        return new SceneVersions(renamed(versions.base(), ids), versions.ours(), renamed(versions.theirs(), ids));
    }

    /** No other file names a sheet of a scene's own tileset, so two that were added under one id are both kept. */
    static SceneVersions withTheirsNumbered(SceneVersions versions) {
        Set<String> taken = versions.all()
                .flatMap(scene -> sheetsOf(scene).keySet().stream())
                .collect(Collectors.toCollection(HashSet::new));
        Map<String, Object> our = sheetsOf(versions.ours());
        our.keySet().removeAll(sheetsOf(versions.base()).keySet());
        Map<String, String> ids = new HashMap<>();
        sheetsOf(versions.theirs()).forEach((id, sheet) -> {
            if (our.get(id) instanceof TileSheet namesake && !SheetRules.areOneSheet(namesake, (TileSheet) sheet)) {
                ids.put(id, FreeNames.first(id, taken::add));
            }
        });
        return new SceneVersions(versions.base(), versions.ours(), renamed(versions.theirs(), ids));
    }

    /** A merge cannot see a shared tileset. There, a sheet counts as renamed if most of its cells now show the same tile of a new one. */
    private static Map<String, String> renamedInCells(Scene base, Scene side) {
        Set<String> gone = namedIn(base);
        Set<String> come = namedIn(side);
        Set<String> kept = gone.stream().filter(come::contains).collect(Collectors.toSet());
        gone.removeAll(kept);
        come.removeAll(kept);
        Map<String, Map<String, Integer>> became = new HashMap<>();
        Map<ValueName, TileHolder> now = TileHolder.allIn(side);
        TileHolder.allIn(base).forEach((name, holder) -> {
            for (TileLayer layer : gone.isEmpty() || come.isEmpty() ? List.<TileLayer>of() : holder.layers()) {
                CellGrid after = now.getOrDefault(name, TileHolder.NONE)
                        .layer(layer.id())
                        .orElse(TileLayer.DEFAULT)
                        .cells();
                CellGrid before = layer.cells();
                for (int row = 0, columns = before.columns(); row < before.rows(); row++) {
                    for (int column = 0; column < columns; column++) {
                        Cell old = before.at(column, row);
                        Cell cell = after.at(column, row);
                        if (old != null && gone.contains(old.sheet())) {
                            String sheet = cell != null && cell.equals(old.withSheet(cell.sheet())) ? cell.sheet() : "";
                            became.computeIfAbsent(old.sheet(), none -> new HashMap<>())
                                    .merge(sheet, 1, Integer::sum);
                        }
                    }
                }
            }
        });
        Map<String, String> ids = new HashMap<>();
        became.forEach((old, counts) -> {
            int all = counts.values().stream().mapToInt(count -> count).sum();
            counts.forEach((sheet, count) -> {
                if (come.contains(sheet) && 2 * count > all) {
                    ids.put(old, sheet);
                }
            });
        });
        return ids;
    }

    private static Scene renamed(Scene scene, Map<String, String> ids) {
        return ids.isEmpty() ? scene : SheetName.renamed(scene, ids);
    }

    /** The sheets that its own tileset has, and those that its cells name. */
    private static Set<String> namedIn(Scene scene) {
        Set<String> ids = new HashSet<>(sheetsOf(scene).keySet());
        TileHolder.allIn(scene).values().forEach(holder -> holder.layers()
                .forEach(layer -> layer.cells().distinct().forEach(cell -> ids.add(cell.sheet()))));
        return ids;
    }

    private static Map<String, Object> sheetsOf(Scene scene) {
        return IdentifiedItems.byId(scene.tileset() instanceof Tileset tileset ? tileset.sheets() : null);
    }
}
