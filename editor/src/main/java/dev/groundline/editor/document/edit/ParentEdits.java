package dev.groundline.editor.document.edit;

import dev.groundline.scene.Factor;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.Scene;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.World;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Attaches props to each other and lets them go. No prop moves. */
public final class ParentEdits {
    private ParentEdits() {}

    /**
     * Gives props a parent, or with null none. One that would then lie above itself, or too deep, is left as it is.
     *
     * @param world shows the scene, with its camera and time as the user sees them
     */
    public static Scene attach(World world, Scene scene, Collection<ItemRef> props, @Nullable String parent) {
        PlacedProp host = parent == null ? null : world.prop(parent);
        PropTree tree = new PropTree(scene.props());
        Set<String> moving = Edits.find(scene, props, Prop.class).stream()
                .filter(prop ->
                        !Objects.equals(prop.parent(), parent) && !prop.id().equals(parent))
                .filter(prop -> parent == null || (host != null && !tree.isUnder(host.source(), Set.of(prop.id()))))
                .map(Prop::id)
                .collect(Collectors.toSet());
        double ramp = host == null ? 1 : host.root().depthScale();
        Scene result = Edits.update(scene, withDescendants(scene, props), Prop.class, prop -> {
            PlacedProp placed = world.prop(prop.id());
            if (placed == null || !(moving.contains(prop.id()) || tree.isUnder(prop, moving))) {
                return prop;
            }
            if (!moving.contains(prop.id())) {
                return keptInPlace(world, placed, prop, placed.parent(), ramp);
            }
            Prop linked = host == null
                    ? prop.with()
                            .plane(placed.keys().plane())
                            .level(placed.keys().level())
                            .folder(tree.rootOf(prop).folder())
                            .build()
                    : prop.with().plane(null).level(null).folder(null).build();
            return keptInPlace(world, placed, linked.withParent(parent), host, ramp);
        });
        return result.props().stream().anyMatch(new PropTree(result.props())::isEndless) ? scene : result;
    }

    /** Where a prop's pivot is shown, counted from the scene or its plane. */
    public static Point pivotOf(PlacedProp prop) {
        return prop.keys().position().plus(prop.pivot()).plus(prop.rampShift());
    }

    /** The change to a prop's {@code at} that moves it this far on the canvas. The ramp scales a child's. */
    public static Point asOffset(PlacedProp prop, Point travel) {
        double ramp = prop.parent() == null ? 1 : prop.root().depthScale();
        return ramp == 1 ? travel : new Rescale(1 / ramp, 1 / ramp).point(travel);
    }

    /** Gives a prop the {@code at} and scale that show it as it is now, under a parent that the ramp scales by {@code ramp}. */
    private static Prop keptInPlace(
            World world, PlacedProp placed, Prop prop, @Nullable PlacedProp parent, double ramp) {
        Point pivot = pivotOf(placed);
        if (parent != null) {
            Point middle = PlaneMoves.middleOfView(world);
            Point across = Objects.equals(placed.keys().plane(), parent.keys().plane())
                    ? Point.ZERO
                    : PlaneMoves.originOf(world, placed, middle).minus(PlaneMoves.originOf(world, parent, middle));
            pivot = new Rescale(1 / ramp, 1 / ramp)
                    .point(pivot.plus(across).minus(pivotOf(parent)))
                    .plus(parent.pivot());
        }
        Prop moved = prop.withAt(Rescale.NONE.point(pivot.minus(placed.pivot())));
        // Its own baseline no longer decides its size.
        Prop fixed = placed.scalesWithDepth() ? moved.withScaleWithDepth(false) : moved;
        double ratio = placed.depthScale() / ramp;
        return ratio == 1
                ? fixed
                : fixed.withScale(new Factor(
                        tidy(placed.scale().x() * ratio), tidy(placed.scale().y() * ratio)));
    }

    private static double tidy(double scale) {
        return Pixels.clamp(Pixels.round(scale * 1000) / 1000.0, 0.001, 10_000);
    }

    /** Some items, and after them the props that are attached to any, directly or through others. */
    public static Set<ItemRef> withDescendants(Scene scene, Collection<ItemRef> refs) {
        Set<ItemRef> all = new LinkedHashSet<>(refs);
        new PropTree(scene.props()).descendantsOf(Edits.carriers(refs)).forEach(prop -> all.add(ItemRef.of(prop)));
        return all;
    }

    /** Lists props in a folder of the outline, or with an empty name in none. A child is listed under its parent. */
    public static Scene intoFolder(Scene scene, Collection<ItemRef> props, String folder) {
        PropTree tree = new PropTree(scene.props());
        List<ItemRef> roots = Edits.find(scene, props, Prop.class).stream()
                .map(prop -> ItemRef.of(tree.rootOf(prop)))
                .toList();
        return Edits.update(scene, roots, Prop.class, prop -> prop.withFolder(folder.isEmpty() ? null : folder));
    }
}
