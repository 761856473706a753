package dev.groundline.revision;

import dev.groundline.revision.IdentifiedItems.ScopedId;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileKind;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.TilesetSource;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds tiles that one side painted, and whose kind or other half of a stair the other side took away. */
final class TileDependencies {
    private TileDependencies() {}

    /** As {@link Dependencies#broken}. */
    static List<Conflict> broken(Scene changer, Scene user, Scene merged, boolean changerIsOurs) {
        List<Conflict> conflicts = deletedKinds(changer, user, merged, changerIsOurs);
        int lone = loneStairs(merged);
        if (lone > 0 && lone > loneStairs(changer) + loneStairs(user)) {
            conflicts.add(Conflict.together(ValueName.FILE.key("levels"), "A stair leads nowhere."));
        }
        return conflicts;
    }

    private static List<Conflict> deletedKinds(Scene changer, Scene user, Scene merged, boolean changerIsOurs) {
        List<Conflict> conflicts = new ArrayList<>();
        ValueName tileset = ValueName.FILE.key("tileset");
        if (user.tileset() == null || merged.tileset() instanceof TilesetSource.Shared) {
            return conflicts;
        }
        Map<String, TileKind> left = merged.tileset() instanceof Tileset kept ? kept.kinds() : Map.of();
        if (user.tileset() instanceof Tileset had
                && left.keySet().containsAll(had.kinds().keySet())) {
            return conflicts;
        }
        Map<ScopedId, Object> known = IdentifiedItems.declaredIn(changer);
        IdentifiedItems.declaredIn(merged).forEach((name, item) -> {
            Map<String, Long> before = tileCounts(known.get(name));
            tileCounts(item).forEach((kind, count) -> {
                if (!left.containsKey(kind) && count > before.getOrDefault(kind, 0L)) {
                    boolean areBothInline = user.tileset() instanceof Tileset && changer.tileset() instanceof Tileset;
                    conflicts.add(Conflict.between(
                            areBothInline ? tileset.key("kinds").key(kind) : tileset,
                            changerIsOurs,
                            Conflict.DELETED,
                            "newly in use by " + ValueName.of(item.getClass(), name.id())));
                }
            });
        });
        return conflicts;
    }

    /** None are known where the tileset is another file. */
    private static int loneStairs(Scene scene) {
        Map<String, TileKind> kinds = scene.tileset() instanceof Tileset tileset ? tileset.kinds() : Map.of();
        BitSet up = new BitSet();
        BitSet down = new BitSet();
        kinds.forEach((name, kind) -> name.codePoints().forEach(letter -> {
            up.set(letter, kind.up());
            down.set(letter, kind.down());
        }));
        List<TileGrid> grids = new ArrayList<>(List.of(new TileGrid(List.of())));
        scene.levels().stream().filter(level -> !up.isEmpty()).forEach(level -> grids.add(new TileGrid(level.tiles())));
        grids.add(grids.get(0));
        int lone = 0;
        for (int level = 1; level < grids.size() - 1; level++) {
            TileGrid grid = grids.get(level);
            for (int y = 0; y < grid.height(); y++) {
                for (int x = 0; grid.has(x, y); x++) {
                    boolean goesUp = up.get(grid.at(x, y));
                    boolean goesDown = down.get(grid.at(x, y));
                    boolean leads = (goesUp && down.get(grids.get(level + 1).at(x, y)))
                            || (goesDown && up.get(grids.get(level - 1).at(x, y)));
                    lone += (goesUp || goesDown) && !leads ? 1 : 0;
                }
            }
        }
        return lone;
    }

    private static Map<String, Long> tileCounts(@Nullable Object item) {
        return TileHolder.of(item).letters().stream()
                .flatMapToInt(row -> row.codePoints())
                .filter(tile -> tile != TileGrid.EMPTY)
                .mapToObj(Character::toString)
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    }
}
