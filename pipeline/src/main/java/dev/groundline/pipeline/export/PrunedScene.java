package dev.groundline.pipeline.export;

import dev.groundline.references.Namespace;
import dev.groundline.references.References;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Notes;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.Scatter;
import dev.groundline.scene.Scene;
import dev.groundline.world.Assets;
import dev.groundline.world.PlacedProp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A scene without the planes, props and actors that nobody can see. One that still bears on the game, because it blocks
 * the way, casts a shadow into the scene or is named, stays as a <i>stand-in</i>: it has its place and size, and none of its art.
 */
final class PrunedScene {
    private final FilePath file;
    private final Scene whole;
    private final StoryReachability story;

    private final Scene scene;
    private final PropTree tree;
    private final SceneChanges changes;
    private final SceneSight sight;
    private final Function<Prop, PlacedProp> placer;
    private final SceneLight light;

    /** The ids that hotspots and their actions name, that lights and emitters are on, and that props are attached to. */
    private final Set<String> named = new HashSet<>();

    private final Set<String> targets = new HashSet<>();
    private final Set<String> clearPlanes = new HashSet<>();
    private final Map<String, Plane> drawnPlanes = new HashMap<>();
    private final Map<String, Exposure> exposures = new HashMap<>();
    private final Map<String, PictureUse> standIns = new LinkedHashMap<>();

    /** {@code whole} is one of the story's scenes, in the located {@code file}. */
    PrunedScene(FilePath file, Scene whole, StoryReachability story, Assets assets) {
        this.file = file;
        this.whole = whole;
        this.story = story;

        tree = new PropTree(whole.props());
        placer = PlacedProp.placer(file, whole, assets);
        whole.hotspots().forEach(hotspot -> targets.addAll(Arrays.asList(hotspot.prop(), hotspot.actor())));
        for (Object scripts : List.of(Scene.DEFAULT.withHotspots(whole.hotspots()), story.game())) {
            References.forEach(scripts, reference -> {
                if (Namespace.of(reference) == Namespace.THINGS) {
                    named.add(reference.text());
                }
            });
        }
        whole.lights().forEach(light -> named.add(light.on()));
        whole.emitters().forEach(emitter -> named.add(emitter.on()));

        whole.props().stream()
                .filter(prop -> prop.parent() != null)
                .filter(prop -> named.contains(prop.id()) || story.allows(prop, tree, file))
                .forEach(prop -> tree.ancestorsOf(prop).forEach(above -> named.add(above.id())));
        whole.planes().stream()
                .filter(plane -> plane.look().alpha() == 0 || !story.allows(plane.when()))
                .forEach(plane -> clearPlanes.add(plane.id()));
        whole.planes().stream()
                .filter(plane -> !clearPlanes.contains(plane.id()))
                .forEach(plane -> drawnPlanes.put(plane.id(), plane));
        changes = new SceneChanges(file, whole, story);
        light = new SceneLight(file, whole, changes, assets);
        sight = new SceneSight(
                file, whole, changes, assets, light, prop -> prop.look().alpha() > 0 && story.allows(prop, tree, file));
        List<Prop> props = props();
        scene = UsedTiles.withoutIdleLayers(
                whole.with().props(props).planes(planes(props)).actors(actors()).build(), sight.tiles());
    }

    Scene scene() {
        return scene;
    }

    Set<String> standIns() {
        return standIns.keySet();
    }

    /** Null where every tile that is drawn counts as seen. */
    @Nullable
    TileSight tiles() {
        return sight.tiles();
    }

    boolean mayWalk(Actor actor) {
        return changes.mayMove(actor);
    }

    /** How much is needed of the art of a plane, a prop or an actor. */
    Exposure exposureOf(String id) {
        return exposures.getOrDefault(id, Exposure.of(standIns.getOrDefault(id, PictureUse.PIXELS)));
    }

    private List<Prop> props() {
        // Among sloped baselines, a prop that is never drawn can still settle the order of two that are.
        boolean sloped = sight.hasSlopedTiles()
                || whole.props().stream().anyMatch(prop -> prop.baseline() instanceof Baseline.Sloped);
        List<Prop> props = new ArrayList<>();
        for (Prop prop : whole.props()) {
            boolean exists = story.allows(prop, tree, file);
            boolean inTheWay = exists && tree.rootOf(prop).plane() == null && (sloped || prop.footprint() != null);
            // A plane's riders decide when it is seen through, and which of them are blurred as one.
            Plane plane = planeOf(prop);
            boolean bearsOnPlane =
                    plane != null && (plane.seeThrough() < 1 || plane.look().deviation() > 0);
            if (exists && isSeen(prop)) {
                note(prop.id(), needsShape(prop) || prop.seeThrough() != null);
                props.add(prop);
            } else if (inTheWay || named.contains(prop.id()) || (exists && (bearsOnPlane || shadesScene(prop)))) {
                standIns.put(prop.id(), exists && needsShape(prop) ? PictureUse.SILHOUETTE : PictureUse.EXTENT);
                props.add(prop.withNotes(Notes.DEFAULT));
            }
        }
        return props;
    }

    private boolean isSeen(Prop prop) {
        boolean inView = changes.mayMove(prop)
                || (!clearPlanes.contains(tree.rootOf(prop).plane())
                        && sight.of(prop.id()).isSeen());
        return (inView && prop.look().alpha() > 0) || story.mayReveal(prop.picture(), file);
    }

    /** Whether the shape of a prop that exists bears on the game even where it is not seen. */
    private boolean needsShape(Prop prop) {
        Plane plane = planeOf(prop);
        return targets.contains(prop.id())
                || changes.mayMove(prop)
                || shadesScene(prop)
                || (plane != null && plane.seeThrough() < 1);
    }

    /** The plane that it rides on, where that is drawn. */
    private @Nullable Plane planeOf(Prop prop) {
        return drawnPlanes.get(tree.rootOf(prop).plane());
    }

    private void note(String id, boolean needsShape) {
        Exposure seen = sight.of(id).withAtLeast(needsShape ? PictureUse.SILHOUETTE : PictureUse.EXTENT);
        if (seen.isSeen()) {
            exposures.put(id, seen);
        } else {
            standIns.put(id, seen.ofAll());
        }
    }

    private boolean shadesScene(Prop prop) {
        return tree.rootOf(prop).plane() == null && prop.look().alpha() > 0 && light.mayShadeScene(placer.apply(prop));
    }

    private List<Plane> planes(List<Prop> props) {
        Set<String> ridden = props.stream().map(Prop::plane).collect(Collectors.toSet());
        List<Plane> planes = new ArrayList<>();
        for (Plane plane : whole.planes()) {
            Picture picture = plane.content() instanceof PlaneContent.Image image ? image.picture() : Picture.DEFAULT;
            boolean drawn = !clearPlanes.contains(plane.id()) || story.mayReveal(picture, file);
            // What is not seen of a plane still sets the distance between its riders' copies, and when it is seen
            // through.
            boolean bearsOnRiders = ridden.contains(plane.id())
                    && (picture.image() != null
                            || plane.seeThrough() < 1
                            || plane.look().deviation() > 0
                            || plane.content() instanceof PlaneContent.Group);
            if (drawn && (sight.of(plane.id()).isSeen() || bearsOnRiders)) {
                if (!(plane.content() instanceof PlaneContent.Group)) {
                    note(plane.id(), plane.seeThrough() < 1);
                }
                planes.add(pruned(plane));
            } else if (ridden.contains(plane.id())) {
                standIns.put(plane.id(), PictureUse.EXTENT);
                planes.add(emptied(plane));
            }
        }
        return planes;
    }

    /** A group that moves and repeats its riders just as the plane does. */
    private Plane emptied(Plane plane) {
        return withPeriodGiven(plane).withContent(new PlaneContent.Group()).withNotes(Notes.DEFAULT);
    }

    private Plane withPeriodGiven(Plane plane) {
        Point period = sight.place(plane).period();
        return plane.withPeriod(period.equals(Point.ZERO) ? null : new Factor(period.x(), period.y()));
    }

    /** Tiles are given their period, since a hidden layer, which is left out, may be the widest. */
    private Plane pruned(Plane plane) {
        if (plane.content() instanceof PlaneContent.Hills hills) {
            return plane.withContent(pruned(hills));
        }
        return plane.content() instanceof PlaneContent.Tiles ? withPeriodGiven(plane) : plane;
    }

    /** Where the seed never picks a picture, one that it does pick holds its place in the list. */
    private static PlaneContent pruned(PlaneContent.Hills hills) {
        Scatter scatter = hills.scatter();
        if (scatter == null || scatter.count() == 0) {
            return hills.withScatter(null);
        }
        List<FilePath> images = scatter.images();
        List<FilePath> picked = new ArrayList<>(Collections.nCopies(images.size(), images.get(scatter.imageOf(0))));
        IntStream.range(0, scatter.count())
                .map(scatter::imageOf)
                .forEach(index -> picked.set(index, images.get(index)));
        return hills.withScatter(scatter.withImages(picked));
    }

    private List<Actor> actors() {
        List<Actor> actors = new ArrayList<>();
        for (Actor actor : whole.actors()) {
            boolean exists = story.allows(actor.when());
            Exposure seen = exists && actor.look().alpha() > 0 ? sight.of(actor.id()) : Exposure.UNSEEN;
            if (seen.isSeen()) {
                actors.add(actor);
            } else if (exists || named.contains(actor.id()) || actor.id().equals(whole.playerId())) {
                standIns.put(actor.id(), exists && targets.contains(actor.id()) ? PictureUse.SILHOUETTE : seen.ofAll());
                actors.add(actor);
            }
        }
        return actors;
    }
}
