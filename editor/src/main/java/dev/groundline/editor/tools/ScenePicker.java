package dev.groundline.editor.tools;

import dev.groundline.compose.Composer;
import dev.groundline.compose.Viewpoint;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.frame.DrawList;
import dev.groundline.pipeline.paint.RenderTarget;
import dev.groundline.pipeline.paint.ZoomPainter;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Rgba;
import dev.groundline.world.PlacedPlane;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.World;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds what is seen at a point, by walking from the front the same draw list that is painted. */
public final class ScenePicker {
    private final SceneDocument document;
    private final World world;
    private final Composer composer;
    private final DrawList list = new DrawList();
    private final ZoomPainter painter = new ZoomPainter();

    ScenePicker(SceneDocument document) {
        this.document = document;
        this.world = document.world();
        this.composer = new Composer(world);
    }

    /**
     * The unlocked prop or actor, stand-ins included, that shows a pixel at a point. A plane that is behind the action
     * stops the search; foliage and weather in front of it do not. A glow or another faint thing yields to what shows
     * through it.
     */
    public Optional<ItemRef> thingAt(Point point) {
        Predicate<String> accepted = id -> {
            PlacedPlane plane = world.plane(id);
            return plane != null
                    ? !plane.source().front()
                    : (world.prop(id) != null || world.actor(id) != null)
                            && !document.viewState().locked().contains(id);
        };
        Point view = composeAt(point);
        return Stream.of(true, false)
                .flatMap(solid -> Stream.ofNullable(list.pick(view.x(), view.y(), solid, accepted)))
                .map(this::refOf)
                .filter(ref -> ref.kind() != ItemKind.PLANE)
                .findFirst();
    }

    /** Every prop, actor and plane of the scene that has a pixel at a point, covered or locked or not, from the front. */
    public List<ItemRef> allAt(Point point, int most) {
        Set<String> found = new LinkedHashSet<>();
        Predicate<String> fresh = id -> found.size() < most && !found.contains(id) && !StandIns.isStandIn(id);
        for (Optional<String> next = ownerAt(point, fresh); next.isPresent(); next = ownerAt(point, fresh)) {
            found.add(next.get());
        }
        return found.stream().map(this::refOf).toList();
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

    /** The colour that the art has at a point. */
    Rgba colorAt(Point point) {
        Region pixel = pixelAt(point);
        composer.compose(viewpoint(ZoomPainter.windowFor(pixel, 1)).whole(true).unlit(true), list);
        RenderTarget painted = painter.paint(list, 0, 0, 1, pixel);
        return new Rgba(0xff000000 | painted.pixels()[painted.index(pixel.x(), pixel.y())]);
    }

    private ItemRef refOf(String owner) {
        ItemRef emitter = new ItemRef(ItemKind.EMITTER, owner);
        return emitter.indexIn(world.scene()) >= 0
                ? emitter
                : new ItemRef(
                        world.prop(owner) != null
                                ? ItemKind.PROP
                                : world.actor(owner) != null ? ItemKind.ACTOR : ItemKind.PLANE,
                        owner);
    }

    private Optional<String> ownerAt(Point point, Predicate<String> accepted) {
        Point view = composeAt(point);
        return Optional.ofNullable(list.pick(view.x(), view.y(), accepted));
    }

    /** Fills the list with what is drawn at a point of the scene, and gives that point in the view. */
    private Point composeAt(Point point) {
        composer.compose(viewpoint(pixelAt(point)).picking(true), list);
        return point.minus(world.camera().toScene(0, 0));
    }

    /** The view pixel under a point of the scene. */
    private Region pixelAt(Point point) {
        Point view = point.minus(world.camera().toScene(0, 0));
        return new Region((int) Math.floor(view.x()), (int) Math.floor(view.y()), 1, 1);
    }

    private Viewpoint viewpoint(Region window) {
        return new Viewpoint().window(window).hidden(document.viewState().hidden()::contains);
    }
}
