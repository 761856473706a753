package dev.groundline.editor.document.edit;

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
        Point middle = PlaneMoves.middleOfView(world);
        PropTree tree = new PropTree(scene.props());
        Scene result = Edits.update(scene, props, Prop.class, prop -> {
            PlacedProp placed = world.prop(prop.id());
            if (placed == null || Objects.equals(prop.parent(), parent)) {
                return prop;
            }
            Prop keys = placed.keys();
            if (parent == null) {
                return prop.with()
                        .parent(null)
                        .at(keys.position())
                        .plane(keys.plane())
                        .level(keys.level())
                        .folder(tree.rootOf(prop).folder())
                        .build();
            } else if (host == null || prop.id().equals(parent) || tree.isUnder(host.source(), Set.of(prop.id()))) {
                return prop;
            }
            Point across = Objects.equals(keys.plane(), host.keys().plane())
                    ? Point.ZERO
                    : PlaneMoves.originOf(world, placed, middle).minus(PlaneMoves.originOf(world, host, middle));
            Point at = Rescale.NONE.point(
                    keys.position().plus(across).minus(host.keys().position()));
            return prop.with()
                    .parent(parent)
                    .at(at)
                    .plane(null)
                    .level(null)
                    .folder(null)
                    .build();
        });
        return result.props().stream().anyMatch(new PropTree(result.props())::isEndless) ? scene : result;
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
