package dev.groundline.editor.tool;

import dev.groundline.compose.Composer;
import dev.groundline.compose.Viewpoint;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.edit.Kind;
import dev.groundline.editor.edit.Ref;
import dev.groundline.frame.DrawList;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.world.PlacedPlane;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.World;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Finds what is seen at a point, by walking from the front the same draw list that is painted. */
public final class Picker {
    private final SceneDocument document;
    private final World world;
    private final Composer composer;
    private final DrawList list = new DrawList();

    Picker(SceneDocument document) {
        this.document = document;
        this.world = document.world();
        this.composer = new Composer(world);
    }

    /**
     * The unlocked prop or actor, stand-ins included, that shows a pixel at a point. A plane that is behind the action
     * stops the search; foliage and weather in front of it do not.
     */
    public Optional<Ref> thingAt(Point point) {
        return ownerAt(point, id -> {
                    PlacedPlane plane = world.plane(id);
                    return plane != null
                            ? !plane.source().front()
                            : !document.viewState().locked().contains(id);
                })
                .flatMap(id -> world.prop(id) != null
                        ? Optional.of(new Ref(Kind.PROP, id))
                        : Optional.ofNullable(world.actor(id)).map(walker -> new Ref(Kind.ACTOR, id)));
    }

    public Optional<PlacedProp> propAt(Point point) {
        return thingAt(point).map(ref -> world.prop(ref.id()));
    }

    /** The frontmost accepted plane that shows a pixel at a point, whatever stands before it. */
    public Optional<Plane> planeAt(Point point, Predicate<Plane> accepted) {
        Function<String, Optional<Plane>> planes =
                id -> Optional.ofNullable(world.plane(id)).map(PlacedPlane::source);
        return ownerAt(point, id -> planes.apply(id).filter(accepted).isPresent())
                .flatMap(planes);
    }

    private Optional<String> ownerAt(Point point, Predicate<String> accepted) {
        Point view = point.minus(world.camera().toScene(0, 0));
        Region pixel = new Region((int) Math.floor(view.x()), (int) Math.floor(view.y()), 1, 1);
        composer.compose(
                new Viewpoint().window(pixel).hidden(document.viewState().hidden()::contains), list);
        return Optional.ofNullable(list.pick(view.x(), view.y(), accepted));
    }
}
