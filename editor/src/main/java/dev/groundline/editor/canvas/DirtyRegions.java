package dev.groundline.editor.canvas;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Axes;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.SharedList;
import dev.groundline.world.PlacedPlane;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out which parts of the picture have changed since it was last asked, at a cost that follows the change. */
final class DirtyRegions {
    /** More changed props than this are quicker painted all at once. */
    private static final int MOST_AREAS = 200;

    private final ToolContext context;
    private final World world;
    private final List<Bounds> areas = new ArrayList<>();
    private List<Object> setting = List.of();
    private SharedList<Prop> props = SharedList.copyOf(List.of());
    private Set<ActorAppearance> looks = Set.of();
    private boolean everything;

    /** Whether a sloped baseline may have changed the order of things beyond the areas that were painted. */
    private boolean orderInDoubt;

    /** All that decides how an actor is drawn. */
    private record ActorAppearance(
            String id, Bounds bounds, Spot spot, Actor source, String variant, int frame, boolean present) {
        static ActorAppearance of(Walker walker) {
            return new ActorAppearance(
                    walker.id(),
                    walker.bounds(),
                    walker.spot(),
                    walker.source(),
                    walker.variant(),
                    walker.frame(),
                    walker.isPresent());
        }
    }

    DirtyRegions(ToolContext context) {
        this.context = context;
        this.world = context.world();
    }

    /** Marks on some layers what has changed. */
    void reportTo(ArtLayer... layers) {
        areas.clear();
        List<Object> now = setting();
        everything = !now.equals(setting);
        setting = now;
        compareProps(SharedList.copyOf(world.scene().props()));
        compareActors();
        if (orderInDoubt && !context.isBusy()) {
            everything = true;
            orderInDoubt = false;
        }
        for (ArtLayer layer : layers) {
            if (everything) {
                layer.damageAll();
            } else {
                areas.forEach(layer::dirtyRegions);
            }
        }
    }

    /** What the whole picture depends on: the scenery, and how it is viewed. */
    private List<Object> setting() {
        SceneDocument document = context.document();
        List<?> scenery = Keys.of(Scene.class).all().stream()
                .filter(KeySpec::isScenery)
                .map(key -> key.get(world.scene()))
                .toList();
        return List.of(
                scenery,
                world.camera().toScene(0, 0),
                world.ticks(),
                world.viewLevel(),
                document.viewState().hidden().get(),
                document.viewState().flags().get(),
                document.assetRevisionProperty().get());
    }

    @SuppressWarnings("ReferenceEquality") // An edit keeps the very records that it does not change.
    private void compareProps(SharedList<Prop> now) {
        SharedList<Prop> before = props;
        props = now;
        int start = now.nextDifference(before, 0);
        if (now.size() == before.size()) {
            for (int i = start; i < now.size() && !everything; i = now.nextDifference(before, i + 1)) {
                add(before.get(i));
                add(now.get(i));
            }
            return;
        }
        int sharedEnd = 0;
        while (start + sharedEnd < Math.min(now.size(), before.size())
                && now.get(now.size() - 1 - sharedEnd) == before.get(before.size() - 1 - sharedEnd)) {
            sharedEnd++;
        }
        for (List<Prop> list : List.of(before, now)) {
            for (int i = start; i < list.size() - sharedEnd && !everything; i++) {
                add(list.get(i));
            }
        }
    }

    private void compareActors() {
        Set<ActorAppearance> now =
                world.actors().stream().map(ActorAppearance::of).collect(Collectors.toSet());
        for (ActorAppearance look : Stream.concat(looks.stream(), now.stream()).toList()) {
            if (!everything && looks.contains(look) != now.contains(look)) {
                add(look.bounds);
            }
        }
        looks = now;
    }

    private void add(Prop prop) {
        PlacedProp placed = PlacedProp.of(prop, world.file(), world.scene(), world.assets());
        String planeId = placed.keys().plane();
        PlacedPlane plane = planeId == null ? null : world.plane(planeId);
        // A rider is seen more than once where its plane repeats, or is a picture that is carried on past the camera.
        everything |= plane != null
                && (plane.source().repeat() != Axes.NONE || plane.size().width() > 0);
        orderInDoubt |= placed.slope() != null;
        add(Bounds.of(context.shapes().outlineOf(placed)));
    }

    private void add(Bounds area) {
        // Things are drawn at their rounded places.
        areas.add(new Bounds(area.left() - 1, area.top() - 1, area.right() + 1, area.bottom() + 1));
        everything |= areas.size() > MOST_AREAS;
        orderInDoubt = orderInDoubt || world.propsIn(area).stream().anyMatch(prop -> prop.slope() != null);
    }
}
