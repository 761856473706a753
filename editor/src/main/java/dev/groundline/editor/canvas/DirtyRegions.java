package dev.groundline.editor.canvas;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.light.Influence;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Appearance;
import dev.groundline.scene.Axes;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Level;
import dev.groundline.scene.Light;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Ramp;
import dev.groundline.scene.Scene;
import dev.groundline.scene.SharedList;
import dev.groundline.scene.TileLayer;
import dev.groundline.tiles.TileMap;
import dev.groundline.world.PlacedPlane;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out which parts of the picture have changed since it was last asked, at a cost that follows the change. */
final class DirtyRegions {
    /** More changed props than this are quicker painted all at once. */
    private static final int MOST_AREAS = 200;

    private final ToolContext context;
    private final World world;
    private final List<Bounds> areas = new ArrayList<>();
    private List<Object> setting = List.of();
    private SharedList<Prop> props = SharedList.copyOf(List.of());
    private Set<PlacedProp> attached = Set.of();
    private Set<ActorAppearance> looks = Set.of();
    private Set<LightAppearance> lights = Set.of();
    private List<TileMap> maps = List.of();
    private Influence influence;
    private @Nullable Ramp ramp;
    private boolean everything;

    /**
     * Whether a change may show, slightly, beyond the areas that were painted: a sloped baseline may reorder things, and
     * a light decides how finely all that it touches is sampled.
     */
    private boolean restInDoubt;

    /** All that decides how an actor is drawn. */
    private record ActorAppearance(
            String id,
            Bounds bounds,
            List<Bounds> shadows,
            Spot spot,
            Actor source,
            String variant,
            int frame,
            boolean present) {
        static ActorAppearance of(Walker walker, Influence influence) {
            return new ActorAppearance(
                    walker.id(),
                    walker.bounds().widened(walker.spill()),
                    influence.of(walker),
                    walker.spot(),
                    walker.source(),
                    walker.variant(),
                    walker.frame(),
                    walker.isPresent());
        }
    }

    /** All that decides what a light adds. */
    private record LightAppearance(Light source, Spot spot, boolean present, List<Bounds> reach) {}

    DirtyRegions(ToolContext context) {
        this.context = context;
        this.world = context.world();
        this.influence = new Influence(world);
    }

    /** Marks on some layers what has changed. */
    void reportTo(ArtLayer... layers) {
        areas.clear();
        List<Object> now = setting();
        everything = !now.equals(setting);
        setting = now;
        everything |= !Objects.equals(ramp, world.scene().ramp())
                && world.props().stream().anyMatch(PlacedProp::scalesWithDepth);
        ramp = world.scene().ramp();
        influence = new Influence(world);
        compareTiles();
        compareLights();
        compareProps(SharedList.copyOf(world.scene().props()));
        compareAttached();
        compareActors();
        if (restInDoubt && !context.isBusy()) {
            everything = true;
            restInDoubt = false;
        }
        for (ArtLayer layer : layers) {
            if (everything) {
                layer.markAllDirty();
            } else {
                areas.forEach(layer::markDirty);
            }
        }
    }

    /** What the whole picture depends on: the scenery, and how it is viewed. */
    private List<Object> setting() {
        SceneDocument document = context.document();
        List<?> scenery = Keys.of(Scene.class).all().stream()
                .filter(KeySpec::isScenery)
                .map(key ->
                        key.name().equals("levels") ? withoutTiles(world.scene().allLevels()) : key.get(world.scene()))
                .toList();
        return List.of(
                scenery,
                world.camera().toScene(0, 0),
                world.ticks(),
                world.viewLevel(),
                world.seeThrough().fading(),
                document.viewState().hidden().get(),
                document.viewState().flags().get(),
                document.viewState().unlitProperty().get(),
                Optional.ofNullable(document.viewState().trialMoodProperty().get()),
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

    private static List<Level> withoutTiles(List<Level> levels) {
        return levels.stream()
                .map(level -> level.withTiles(List.of()).withLayers(List.of()))
                .toList();
    }

    /** The shadows, reflections and blur of painted tiles follow when the stroke ends. */
    private void compareTiles() {
        List<TileMap> before = maps;
        Scene scene = world.scene();
        maps = IntStream.range(0, scene.allLevels().size())
                .mapToObj(world.tiles()::map)
                .toList();
        for (int index = 0; index < maps.size() && !everything; index++) {
            if (!maps.get(index).equals(before.get(index))) {
                List<Bounds> changed = maps.get(index).changedSince(before.get(index));
                Level level = scene.allLevels().get(index);
                if (changed == null || changed.size() > MOST_AREAS) {
                    everything = true;
                    return;
                }
                changed.forEach(this::add);
                restInDoubt |= !scene.lights().isEmpty()
                        || !scene.moods().isEmpty()
                        || !scene.mirrors().isEmpty()
                        || !maps.get(index).grid().isSquare()
                        || Stream.concat(
                                        Stream.of(level.look()),
                                        level.layers().stream().map(TileLayer::look))
                                .anyMatch(look -> !look.equals(Appearance.DEFAULT));
            }
        }
    }

    /** A child is placed anew when its parent changes, though its own record stays. */
    private void compareAttached() {
        if (!attached.equals(world.attachedProps())) {
            Set<PlacedProp> before = attached;
            attached = Set.copyOf(world.attachedProps());
            inOnlyOne(before, attached).stream().takeWhile(prop -> !everything).forEach(this::add);
        }
    }

    private void compareActors() {
        Set<ActorAppearance> now = world.actors().stream()
                .map(actor -> ActorAppearance.of(actor, influence))
                .collect(Collectors.toSet());
        for (ActorAppearance look : inOnlyOne(looks, now)) {
            if (!everything) {
                add(look.bounds);
                areas.addAll(look.shadows);
                everything |= carriesEmitter(look.id);
            }
        }
        looks = now;
    }

    private void compareLights() {
        Set<LightAppearance> now = influence.lights().stream()
                .map(light -> new LightAppearance(light.source(), light.spot(), light.isPresent(), influence.of(light)))
                .collect(Collectors.toSet());
        for (LightAppearance light : inOnlyOne(lights, now)) {
            areas.addAll(light.reach);
            restInDoubt = true;
        }
        lights = now;
    }

    private static <T> List<T> inOnlyOne(Set<T> before, Set<T> now) {
        return Stream.concat(before.stream(), now.stream())
                .filter(item -> before.contains(item) != now.contains(item))
                .toList();
    }

    private void add(Prop prop) {
        PlacedProp placed = prop.parent() == null
                ? PlacedProp.of(prop, world.file(), world.scene(), world.assets())
                : world.prop(prop.id());
        if (placed != null) {
            add(placed);
        }
        attached.stream()
                .filter(child -> !everything && child.root().id().equals(prop.id()))
                .forEach(this::add);
    }

    private void add(PlacedProp placed) {
        String planeId = placed.keys().plane();
        PlacedPlane plane = planeId == null ? null : world.plane(planeId);
        // A rider is seen more than once where its plane repeats, or is a picture that is carried on past the camera.
        everything |= plane != null
                && (plane.source().repeat() != Axes.NONE || plane.size().width() > 0);
        restInDoubt |= placed.slope() != null;
        everything |= carriesEmitter(placed.id())
                || (plane != null && plane.source().look().blur() != null);
        add(Bounds.of(context.shapes().outlineOf(placed)).widened(placed.spill()));
        areas.addAll(influence.of(placed));
    }

    private boolean carriesEmitter(String id) {
        return world.scene().emitters().stream().anyMatch(emitter -> id.equals(emitter.on()));
    }

    private void add(Bounds area) {
        // Things are drawn at their rounded places.
        areas.add(area.widened(1));
        everything |= areas.size() > MOST_AREAS;
        restInDoubt = restInDoubt || world.levels().propsIn(area).stream().anyMatch(prop -> prop.slope() != null);
    }
}
