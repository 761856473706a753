package dev.groundline.revision;

import dev.groundline.scene.Cell;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.TilesetSource;
import dev.groundline.scene.WangSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a merge must know of tile sheets, whose tiles are named by their place and whose terrains by their number. */
final class SheetRules {
    private SheetRules() {}

    /** Whether a tile's name means the same in both. */
    static boolean areOneSheet(TileSheet one, TileSheet other) {
        return one.picture().equals(other.picture()) && isCutAlike(one, other);
    }

    /** What a tileset or a sheet that both sides added is merged from. Null for anything else, or two that differ. */
    static @Nullable Record startOf(@Nullable Object ours, @Nullable Object theirs) {
        if (ours instanceof TileSheet our && theirs instanceof TileSheet their && areOneSheet(our, their)) {
            return TileSheet.DEFAULT;
        }
        return ours instanceof Tileset our
                        && theirs instanceof Tileset their
                        && our.size().equals(their.size())
                        && our.grid() == their.grid()
                ? Tileset.DEFAULT
                : null;
    }

    /** Whether one side marked tiles, while the other changed what their names or numbers stand for. */
    static boolean isUndermined(Record base, Record marker, Record other) {
        if (base instanceof TileSheet old && marker instanceof TileSheet marked && other instanceof TileSheet cut) {
            return !isCutAlike(old, cut)
                    && !isCutAlike(marked, cut)
                    && !(marked.walk().equals(old.walk())
                            && marked.tiles().equals(old.tiles())
                            && marked.terrains().equals(old.terrains()));
        } else if (base instanceof WangSet old && marker instanceof WangSet marked && other instanceof WangSet named) {
            boolean bothAdded = Math.min(marked.names().size(), named.names().size())
                    > old.names().size();
            boolean isRenumbered = named.names().size() < old.names().size()
                    || IntStream.range(0, old.names().size())
                            .anyMatch(i ->
                                    !named.names().get(i).equals(old.names().get(i))
                                            && named.names()
                                                    .contains(old.names().get(i)));
            return !marked.tiles().equals(old.tiles())
                    && (((bothAdded || isRenumbered) && !marked.names().equals(named.names()))
                            || (named.match() != old.match() && named.match() != marked.match()));
        }
        return false;
    }

    /** The sheets that one side deleted or cut anew, and that the other painted with. */
    static List<Conflict> paintedInVain(Scene base, Scene changer, Scene painter, boolean changerIsOurs) {
        List<Conflict> conflicts = new ArrayList<>();
        if (changer.tileset() instanceof TilesetSource.Shared
                || !(base.tileset() instanceof Tileset old)
                || !(painter.tileset() instanceof Tileset used)) {
            return conflicts;
        }
        Map<String, Object> left =
                IdentifiedItems.byId(changer.tileset() instanceof Tileset tileset ? tileset.sheets() : null);
        Map<String, Object> meant = IdentifiedItems.byId(used.sheets());
        for (TileSheet sheet : old.sheets()) {
            TileSheet now = (TileSheet) left.get(sheet.id());
            if (meant.get(sheet.id()) instanceof TileSheet kept
                    && (now == null || !(isCutAlike(now, sheet) || isCutAlike(now, kept)))) {
                Map<Cell, Integer> before = tally(base, sheet);
                if (tally(painter, sheet).entrySet().stream()
                        .anyMatch(cell -> cell.getValue() > before.getOrDefault(cell.getKey(), 0))) {
                    conflicts.add(Conflict.between(
                            changer.tileset() == null
                                    ? ValueName.FILE.key("tileset")
                                    : ValueName.of(TileSheet.class, sheet.id()),
                            changerIsOurs,
                            now == null ? Conflict.DELETED : "cut into other tiles",
                            "newly painted with"));
                }
            }
        }
        return conflicts;
    }

    private static boolean isCutAlike(TileSheet one, TileSheet other) {
        return Objects.equals(one.size(), other.size())
                && one.margin() == other.margin()
                && one.spacing() == other.spacing();
    }

    private static Map<Cell, Integer> tally(Scene scene, TileSheet sheet) {
        Map<Cell, Integer> counts = new HashMap<>();
        TileHolder.allIn(scene).values().stream()
                .flatMap(holder -> holder.layers().stream())
                .map(TileLayer::cells)
                .forEach(cells -> {
                    for (int row = 0, columns = cells.columns(); row < cells.rows(); row++) {
                        for (int column = 0; column < columns; column++) {
                            Cell cell = cells.at(column, row);
                            if (cell != null && cell.sheet().equals(sheet.id())) {
                                counts.merge(cell, 1, Integer::sum);
                            }
                        }
                    }
                });
        return counts;
    }
}
