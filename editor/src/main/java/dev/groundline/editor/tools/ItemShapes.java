package dev.groundline.editor.tools;

import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.Mount;
import dev.groundline.editor.document.edit.PlaneMoves;
import dev.groundline.editor.document.edit.PolygonItems;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Band;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Entry;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Link;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Point;
import dev.groundline.scene.Size;
import dev.groundline.world.PlacedPlane;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where the items of a scene are seen, in scene pixels, with the camera and the time as they are now. */
public final class ItemShapes {
    private final World world;
    private final Supplier<Point> attention;

    ItemShapes(World world, Supplier<Point> attention) {
        this.world = world;
        this.attention = attention;
    }

    /** The point that a prop's own coordinates are counted from: the scene's origin, or its plane's. */
    public Point originOf(PlacedProp prop) {
        return prop.keys().plane() == null ? Point.ZERO : PlaneMoves.originOf(world, prop, attention.get());
    }

    /** The origin of a plane, or of the copy of it that the user is working on. */
    public Point originOf(Plane plane) {
        PlacedPlane placed = world.plane(plane.id());
        return placed == null
                ? plane.at()
                : PlaneMoves.originOf(
                        world,
                        placed,
                        attention
                                .get()
                                .plus(-placed.period().x() / 2, -placed.period().y() / 2));
    }

    /** What the camera shows. */
    public Bounds cameraFrame() {
        Size view = world.scene().view();
        Point corner = world.camera().toScene(0, 0);
        return Bounds.of(List.of(corner, corner.plus(view.width(), view.height())));
    }

    public List<Point> outlineOf(PlacedProp prop) {
        return prop.outline().stream().map(originOf(prop)::plus).toList();
    }

    /** The corners of an item: none for one that has no place, and fewer than three for one that has no area. */
    public List<Point> outlineOf(ItemRef ref) {
        if (ref.kind() == ItemKind.PROP) {
            PlacedProp prop = world.prop(ref.id());
            return prop == null ? List.of() : outlineOf(prop);
        }
        Record item = ref.find(world.scene());
        return item == null ? List.of() : outlineOf(item);
    }

    /** The box round the outlines of some items. */
    public Optional<Bounds> boundsOf(Collection<ItemRef> refs) {
        return refs.stream().map(this::boundsOf).filter(Objects::nonNull).reduce(Bounds::union);
    }

    /** The box round an item's outline, or null where it has none. */
    public @Nullable Bounds boundsOf(ItemRef ref) {
        PlacedProp prop = ref.kind() == ItemKind.PROP ? world.prop(ref.id()) : null;
        if (prop != null) {
            return boundsOf(prop);
        }
        List<Point> outline = outlineOf(ref);
        return outline.isEmpty() ? null : Bounds.of(outline);
    }

    public Bounds boundsOf(PlacedProp prop) {
        return prop.keys().plane() == null ? prop.bounds() : Bounds.of(outlineOf(prop));
    }

    public List<Point> outlineOf(Hotspot hotspot) {
        ItemRef thing = hotspot.prop() != null
                ? new ItemRef(ItemKind.PROP, hotspot.prop())
                : hotspot.actor() != null ? new ItemRef(ItemKind.ACTOR, hotspot.actor()) : null;
        return thing != null && hotspot.points().isEmpty() ? outlineOf(thing) : hotspot.points();
    }

    private List<Point> outlineOf(Record item) {
        if (item instanceof Actor actor) {
            Walker walker = world.actor(actor.id());
            return walker == null ? List.of() : walker.bounds().corners();
        } else if (item instanceof Plane plane) {
            return outlineOfPlane(plane);

        } else if (item instanceof Hotspot hotspot) {
            return outlineOf(hotspot);
        } else if (item instanceof Link link) {
            return List.of(link.from().at(), link.to().at());
        } else if (item instanceof Entry entry) {
            return List.of(entry.at());
        } else if (item instanceof Band band) {
            return List.of(
                    new Point(0, band.top()), new Point(world.scene().extent().width(), band.top()));
        }
        Mount mount = Mount.of(item);
        return mount == null ? PolygonItems.pointsOf(item) : List.of(mount.groundIn(world), mount.sourceIn(world));
    }

    private List<Point> outlineOfPlane(Plane plane) {
        PlacedPlane placed = world.plane(plane.id());
        if (placed == null || placed.size().width() == 0 || placed.size().height() == 0) {
            return List.of();
        }
        Point origin = originOf(plane);
        return Bounds.of(List.of(
                        origin, origin.plus(placed.size().width(), placed.size().height())))
                .corners();
    }
}
