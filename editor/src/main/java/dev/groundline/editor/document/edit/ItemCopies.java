package dev.groundline.editor.document.edit;

import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.references.Namespace;
import dev.groundline.references.References;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Band;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Emitter;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Level;
import dev.groundline.scene.Light;
import dev.groundline.scene.Link;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Copies items within a scene and between scenes. Copies get fresh ids, and refer to each other as the originals do.
 */
public final class ItemCopies {
    /** Makes every path absolute, and leaves an absolute one as it is. */
    private static final FilePath NOWHERE = new FilePath("clipboard");

    private ItemCopies() {}

    /** A scene with copies added, and the copies. */
    public record Pasted(Scene scene, List<ItemRef> refs) {}

    /** Copies the named items in place, moved by an offset. */
    public static Pasted duplicate(Scene scene, Collection<ItemRef> refs, Point offset) {
        return add(scene, itemsOf(scene, refs), offset);
    }

    /** The named items as a scene of their own with absolute paths, which can be pasted anywhere. */
    public static Scene clipping(Scene scene, FilePath file, Collection<ItemRef> refs) {
        Set<ItemRef> all = Edits.withRiders(scene, refs);
        PropTree tree = new PropTree(scene.props());
        List<Record> items = Edits.find(scene, all, Record.class);
        // A prop that leaves its parent behind stands by itself.
        items.replaceAll(item -> item instanceof Prop prop
                        && prop.parent() != null
                        && !all.contains(new ItemRef(ItemKind.PROP, prop.parent()))
                ? tree.detached(prop)
                : item);
        return References.rebase(Edits.addAll(Scene.DEFAULT, items), file, NOWHERE);
    }

    /** Adds the items of a clipping to the scene in a located file. */
    public static Pasted paste(Scene scene, FilePath file, Scene clipping, Point offset) {
        Scene local = References.rewritePaths(clipping, path -> path.isAbsolute() ? path.relativeTo(file) : path);
        List<Record> items = new ArrayList<>();
        Arrays.stream(ItemKind.values()).forEach(kind -> items.addAll(kind.items(local)));
        return add(scene, items, offset);
    }

    /**
     * The offset at which a clipping should land: none, unless that is outside the scene, where it goes to {@code
     * middle}; and then as many steps aside as keep its first item from hiding one of the scene's.
     */
    public static Point landing(Scene scene, Scene clipping, Point middle, Point step) {
        List<Point> places = placesIn(clipping).toList();
        if (places.isEmpty()) {
            return Point.ZERO;
        }
        Point centre = Bounds.of(places).centre();
        boolean outside = centre.x() >= scene.extent().width()
                || centre.y() >= scene.extent().height();
        Point offset = outside
                ? new Point(Pixels.round(middle.x() - centre.x()), Pixels.round(middle.y() - centre.y()))
                : Point.ZERO;
        Set<Point> taken = placesIn(scene).collect(Collectors.toSet());
        while (taken.contains(places.get(0).plus(offset))) {
            offset = offset.plus(step);
        }
        return offset;
    }

    private static Stream<Point> placesIn(Scene scene) {
        return Stream.of(
                        scene.props().stream()
                                .filter(prop -> prop.parent() == null)
                                .map(Prop::position),
                        scene.actors().stream().map(Actor::at),
                        scene.lights().stream()
                                .filter(light -> light.on() == null)
                                .map(Light::at),
                        scene.emitters().stream()
                                .filter(emitter -> emitter.on() == null)
                                .map(Emitter::at))
                .flatMap(places -> places);
    }

    /** An item brings what rides on it. */
    private static List<Record> itemsOf(Scene scene, Collection<ItemRef> refs) {
        return Edits.find(scene, Edits.withRiders(scene, refs), Record.class);
    }

    private static Pasted add(Scene scene, List<Record> items, Point offset) {
        IdAllocator ids = new IdAllocator(scene);
        Map<Namespace, Map<String, String>> names = new EnumMap<>(Namespace.class);
        for (Record item : items) {
            if (item instanceof Identified named) {
                names.computeIfAbsent(Namespace.ofIdsIn(item.getClass()), unused -> new HashMap<>())
                        .put(named.id(), ids.next(named.id()));
            }
        }
        List<Record> copies = new ArrayList<>();
        for (Record item : items) {
            if (!(item instanceof Band band && scene.bands().stream().anyMatch(own -> own.top() == band.top()))) {
                copies.add(References.rewrite(item, named -> names.getOrDefault(Namespace.of(named), Map.of())
                        .getOrDefault(named.text(), named.text())));
            }
        }
        // A scene that lists no level keeps its main one, with all that is on it.
        Scene target = copies.stream().anyMatch(Level.class::isInstance) ? scene.withLevels(scene.allLevels()) : scene;
        Scene frame = Edits.addAll(
                target,
                copies.stream()
                        .filter(copy -> copy instanceof Level || copy instanceof Plane)
                        .toList());
        Set<String> carriers = Edits.carriers(copies.stream()
                .filter(Identified.class::isInstance)
                .map(copy -> ItemRef.of((Identified) copy))
                .toList());
        PropTree tree = new PropTree(copies.stream()
                .filter(Prop.class::isInstance)
                .map(Prop.class::cast)
                .toList());
        copies.replaceAll(
                copy -> ItemMoves.movedWith(carriers, tree, atHome(hosted(copy, scene, carriers), frame), offset));
        Scene result = Edits.addAll(target, copies);

        List<ItemRef> refs = copies.stream()
                .map(copy -> copy instanceof Identified named
                        ? ItemRef.of(named)
                        : ItemRef.band(result.bands().indexOf(copy)))
                .toList();
        return new Pasted(result, refs);
    }

    /** A light or an emitter that has left behind what it was on stands by itself, in the middle of the first view. */
    private static Record hosted(Record item, Scene scene, Set<String> copied) {
        Mount mount = Mount.of(item);
        String host = Mount.hostOf(item);
        if (mount == null
                || host == null
                || copied.contains(host)
                || scene.findActor(host).isPresent()
                || new ItemRef(ItemKind.PROP, host).indexIn(scene) >= 0) {
            return item;
        }
        Point middle = new Point(
                Math.floor(scene.view().width() / 2.0), Math.floor(scene.view().height() / 2.0));
        return new Mount(middle, mount.height(), null, mount.level()).applyTo(item);
    }

    /** A copy that names a level or a plane that its new scene lacks goes to the default one. */
    private static Record atHome(Record item, Scene scene) {
        if (item instanceof Link link) {
            return link.withFrom((Link.End) atHome(link.from(), scene)).withTo((Link.End) atHome(link.to(), scene));
        }
        KeySpec level = Keys.of(item).find("level");
        Record placed = level != null && level.get(item) instanceof String id && scene.findLevel(id) < 0
                ? level.with(item, null)
                : item;
        return placed instanceof Prop prop
                        && prop.plane() != null
                        && new ItemRef(ItemKind.PLANE, prop.plane()).indexIn(scene) < 0
                ? prop.withPlane(null)
                : placed;
    }
}
