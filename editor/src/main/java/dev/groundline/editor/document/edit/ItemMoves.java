package dev.groundline.editor.document.edit;

import dev.groundline.scene.Actor;
import dev.groundline.scene.Entry;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Link;
import dev.groundline.scene.Mirror;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Shade;
import dev.groundline.scene.WalkArea;
import dev.groundline.scene.Waypoint;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Moves items of any kind. */
public final class ItemMoves {
    private ItemMoves() {}

    /** Moves the named items by an offset. What rides on a moved item goes with it, and no further. */
    public static Scene by(Scene scene, Collection<ItemRef> refs, Point offset) {
        return of(scene, refs).apply(offset);
    }

    /** As {@link #by}, for a drag: the items are found once, and each offset then costs only what it moves. */
    public static Function<Point, Scene> of(Scene scene, Collection<ItemRef> refs) {
        Set<String> carriers = Edits.carriers(refs);
        Function<UnaryOperator<Record>, Scene> updater = Edits.updater(scene, refs, Record.class);
        PropTree tree = new PropTree(scene.props());
        return offset -> updater.apply(item -> movedWith(carriers, tree, item, offset));
    }

    /** One item, moved, unless it rides on one of these planes, props or actors, which are being moved too. */
    static Record movedWith(Set<String> carriers, PropTree tree, Record item, Point offset) {
        boolean rides = item instanceof Prop prop
                ? tree.isUnder(prop, carriers)
                        || carriers.contains(tree.rootOf(prop).plane())
                : carriers.contains(Mount.hostOf(item));
        return rides ? item : moved(item, offset);
    }

    /** One item, moved. Levels stay as they are, and so do bands, whose order a move could break. */
    public static Record moved(Record item, Point offset) {
        if (item instanceof Prop prop) {
            return prop.withAt(prop.position().plus(offset));
        } else if (item instanceof Plane plane) {
            return plane.withAt(plane.at().plus(offset));
        } else if (item instanceof Actor actor) {
            return actor.withAt(actor.at().plus(offset));
        } else if (item instanceof Entry entry) {
            return entry.withAt(entry.at().plus(offset));
        } else if (item instanceof WalkArea || item instanceof Shade || item instanceof Mirror) {
            return PolygonItems.withPoints(item, moved(PolygonItems.pointsOf(item), offset));
        } else if (item instanceof Link link) {
            return link.withFrom(link.from().withAt(link.from().at().plus(offset)))
                    .withTo(link.to().withAt(link.to().at().plus(offset)));
        } else if (item instanceof Hotspot hotspot) {
            Waypoint goal = hotspot.walkTo();
            return hotspot.withPoints(moved(hotspot.points(), offset))
                    .withWalkTo(goal == null ? null : new Waypoint(goal.at().plus(offset), goal.level()));
        }
        Mount mount = Mount.of(item);
        return mount == null ? item : mount.movedBy(offset).applyTo(item);
    }

    private static List<Point> moved(List<Point> points, Point offset) {
        return points.stream().map(offset::plus).toList();
    }
}
