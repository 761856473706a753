package dev.groundline.revision;

import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.Pointers;
import dev.groundline.revision.IdentifiedItems.ScopedId;
import dev.groundline.scene.Level;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.Waypoint;
import dev.groundline.tiles.GridProjection;
import dev.groundline.writing.DocumentWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds where one side moved tiles, by adding, deleting or resizing them, from under what the other side placed. */
final class TileShifts {
    private final Scene base;
    private final Object holder;
    private final Predicate<Point> isDisplaced;

    private TileShifts(Scene base, Object holder, Predicate<Point> isDisplaced) {
        this.base = base;
        this.holder = holder;
        this.isDisplaced = isDisplaced;
    }

    /** What "ours" of these versions moved by changing the grid, or a scene's letters where it has no layers. */
    static List<Conflict> lost(SceneVersions versions, boolean moverIsOurs) {
        Scene base = versions.base();
        Scene mover = versions.ours();
        Scene placer = versions.theirs();
        List<Conflict> conflicts = new ArrayList<>();
        GridProjection old = gridOf(base);
        GridProjection now = gridOf(mover);
        if (old != null && now != null && !now.equals(old) && !now.equals(gridOf(placer))) {
            grids(base)
                    .flatMap(grid -> new TileShifts(base, grid, at -> true).stranded(mover, placer).stream())
                    .findFirst()
                    .ifPresent(thing -> Stream.of(
                                    "tileset.size",
                                    "tileset.grid",
                                    "tileset.stagger",
                                    "tileset.side",
                                    base.tileOrigin() == null && mover.tileOrigin() == null ? "size" : "tileOrigin")
                            .forEach(key -> {
                                String pointer = "/" + key.replace('.', '/');
                                Object value = Pointers.get(mover, pointer);
                                if (!Objects.equals(value, Pointers.get(base, pointer))
                                        && (!key.equals("size") || !now.origin().equals(old.origin()))) {
                                    conflicts.add(conflict(
                                            ValueName.FILE.key(key),
                                            moverIsOurs,
                                            value == null ? "the default" : DocumentWriter.inline(value),
                                            thing));
                                }
                            }));
        }
        if (versions.haveLayers()) {
            return conflicts;
        }
        Map<ValueName, Object> moved = new HashMap<>();
        grids(mover).forEach(grid -> moved.put(subjectOf(grid), grid));
        Map<ValueName, Object> unmoved = new HashMap<>();
        grids(placer).forEach(grid -> unmoved.put(subjectOf(grid), grid));
        grids(base).forEach(grid -> {
            ValueName subject = subjectOf(grid);
            List<?> before = TileHolder.of(grid).letters();
            List<?> after = TileHolder.of(moved.get(subject)).letters();
            List<?> other = TileHolder.of(unmoved.get(subject)).letters();
            if (!after.isEmpty() && !after.equals(before) && !after.equals(other)) {
                List<GridEdit> accounts = GridEdit.between(new TileGrid(before), new TileGrid(after));
                if (accounts.stream().noneMatch(GridEdit::isInPlace)) {
                    new TileShifts(base, grid, at -> displaces(accounts, gridOf(base), at))
                            .stranded(mover, placer)
                            .ifPresent(thing -> conflicts.add(
                                    conflict(subject.key("tiles"), moverIsOurs, GridEdit.describe(accounts), thing)));
                }
            }
        });
        return conflicts;
    }

    /** What "ours" of these versions moved by adding or deleting rows or columns in all its layers. */
    static List<Conflict> lostBy(List<GridEdit> accounts, SceneVersions versions, boolean moverIsOurs) {
        Scene base = versions.base();
        boolean rowsStayed = accounts.stream().anyMatch(GridEdit::isInPlace);
        boolean originStayed = Objects.equals(base.tileOrigin(), versions.ours().tileOrigin());
        // An origin that moved with the rows has kept the map in its place.
        if (rowsStayed == originStayed || (rowsStayed && gridOf(base) != null)) {
            return List.of();
        }
        return grids(base)
                .filter(TileShifts::liesOnGround)
                .flatMap(grid -> new TileShifts(base, grid, at -> displaces(accounts, gridOf(base), at))
                        .stranded(versions.ours(), versions.theirs()).stream())
                .limit(1)
                .map(thing -> conflict(ValueName.FILE.key("levels"), moverIsOurs, GridEdit.describe(accounts), thing))
                .toList();
    }

    /** There is none where the side that moved the tiles left all that stood on them where it was. */
    private Optional<Object> stranded(Scene mover, Scene placer) {
        Map<ScopedId, Object> old = IdentifiedItems.declaredIn(base);
        Map<ScopedId, Object> moved = IdentifiedItems.declaredIn(mover);
        Set<Boolean> stayed = new HashSet<>();
        old.forEach((name, thing) -> {
            if (moved.containsKey(name)
                    && standsOnGrid(thing, base)
                    && placesOf(thing).anyMatch(isDisplaced)) {
                stayed.add(placesOf(thing)
                        .toList()
                        .equals(placesOf(moved.get(name)).toList()));
            }
        });
        if (stayed.equals(Set.of(true))) {
            return Optional.empty();
        }
        return IdentifiedItems.declaredIn(placer).entrySet().stream()
                .filter(thing -> {
                    ScopedId name = thing.getKey();
                    Set<Point> known = Stream.concat(placesOf(old.get(name)), placesOf(moved.get(name)))
                            .collect(Collectors.toSet());
                    boolean isNewGrid = !TileHolder.of(old.get(name)).hasTiles()
                            && liesOnGround(thing.getValue())
                            && TileHolder.of(holder).layers().isEmpty();
                    return (isNewGrid && liesOnGround(holder))
                            || (standsOnGrid(thing.getValue(), placer)
                                    && placesOf(thing.getValue())
                                            .anyMatch(at -> !known.contains(at) && isDisplaced.test(at)));
                })
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private static Conflict conflict(ValueName subject, boolean moverIsOurs, String move, Object thing) {
        return Conflict.between(subject, moverIsOurs, move, "what " + subjectOf(thing) + " was placed against");
    }

    /** Without the grid, every place counts. */
    private static boolean displaces(List<GridEdit> accounts, @Nullable GridProjection grid, Point at) {
        return grid == null
                || accounts.stream()
                        .allMatch(edit -> edit.displaces(grid.columnAt(at.x(), at.y()), grid.rowAt(at.x(), at.y())));
    }

    /** Null where the tileset is another file. */
    private static @Nullable GridProjection gridOf(Scene scene) {
        return scene.tileset() instanceof Tileset tileset ? GridProjection.of(tileset, scene) : null;
    }

    private boolean standsOnGrid(Object thing, Scene scene) {
        if (thing instanceof Prop child && child.parent() != null) {
            return false;
        }
        String plane = thing instanceof Prop prop ? prop.plane() : null;
        if (thing instanceof Plane || plane != null) {
            return holder instanceof Plane tiles && tiles.id().equals(plane);
        }
        KeySpec key = Keys.of((Record) thing).find("level");
        return (holder instanceof Level level && key != null)
                ? scene.levelIndex((String) key.get((Record) thing)) == scene.findLevel(level.id())
                : liesOnGround(holder);
    }

    /** Whether something has tiles, whose cells are those of the scene. */
    private static boolean liesOnGround(Object item) {
        return TileHolder.of(item).hasTiles() && TileHolder.of(item).isOnGround();
    }

    /** The points of the scene that a value names, as opposed to those of its own picture. */
    private static Stream<Point> placesOf(@Nullable Object value) {
        if (value instanceof Prop prop) {
            Point at = prop.position();
            return Stream.of(
                    at, at.plus(0, prop.baseline() == null ? 0 : prop.baseline().yAt(0)));
        } else if (value instanceof Point point) {
            return Stream.of(point);
        } else if (value instanceof Waypoint waypoint) {
            return Stream.of(waypoint.at());
        } else if (value instanceof List<?> items) {
            return items.stream().flatMap(TileShifts::placesOf);
        } else if (value instanceof Record record && Keys.describes(record)) {
            return Keys.of(record).all().stream()
                    .filter(key -> !key.name().equals("offset"))
                    .flatMap(key -> placesOf(key.get(record)));
        }
        return Stream.empty();
    }

    private static Stream<Object> grids(Scene scene) {
        return Stream.<Object>concat(scene.levels().stream(), scene.planes().stream())
                .filter(item -> TileHolder.of(item).hasTiles());
    }

    private static ValueName subjectOf(Object item) {
        return ValueName.of(item.getClass(), IdentifiedItems.of(item));
    }
}
