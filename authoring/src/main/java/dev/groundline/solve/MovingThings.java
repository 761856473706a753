package dev.groundline.solve;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.NestedAction;
import dev.groundline.scene.Point;
import dev.groundline.scene.PropState.Origin;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out where a story's props and actors may get to, and what says whether and where they are. */
final class MovingThings {
    /** The key of the variable for where an actor has been left. */
    record ActorKey(FilePath scene, String id) {}

    /** The key of the variable for whom an actor follows. */
    record FollowerKey(String id) {}

    private record Resident(World home, PlacedProp prop) {}

    /** The actions that can run in each scene: its own and the game file's. */
    private final Map<FilePath, List<Effect>> effects = new HashMap<>();

    private final Set<@Nullable String> followers = new HashSet<>();

    /** The props that may be taken to other scenes. */
    private final List<Resident> portable = new ArrayList<>();

    /** For each prop in a family that has a member which moves, the topmost parent: the key of their one variable. */
    private final Map<Origin, Origin> families = new HashMap<>();

    MovingThings(StoryScripts story, Collection<World> worlds) {
        for (World world : worlds) {
            effects.put(
                    world.file(),
                    Stream.of(world.scene(), story.spec())
                            .flatMap(file -> file.allActions().stream())
                            .map(NestedAction::effect)
                            .toList());
            Set<String> carried =
                    effects(world, Effect.Carry.class).map(Effect.Carry::prop).collect(Collectors.toSet());
            Set<PlacedProp> roots = Stream.concat(
                            carried.stream(),
                            effects(world, Effect.SlideTo.class).map(Effect.SlideTo::thing))
                    .flatMap(id -> Stream.ofNullable(world.prop(id)))
                    .map(PlacedProp::root)
                    .collect(Collectors.toSet());
            for (PlacedProp prop : world.props()) {
                if (roots.contains(prop.root())) {
                    families.put(
                            new Origin(world.file(), prop.id()),
                            new Origin(world.file(), prop.root().id()));
                    if (lineage(prop).anyMatch(member -> carried.contains(member.id()))) {
                        portable.add(new Resident(world, prop));
                    }
                }
            }
            effects(world, Effect.Follow.class).forEach(follow -> followers.add(follow.actor()));
        }
    }

    @Nullable
    Origin familyOf(Origin prop) {
        return families.get(prop);
    }

    /** The keys of the variables that an effect may read or write by moving something in a scene. */
    List<Object> movedBy(Effect effect, World world) {
        FilePath file = world.file();
        if (effect instanceof Effect.Follow follow) {
            String actor = follow.actor();
            return actor == null ? List.of() : List.of(new FollowerKey(actor), new ActorKey(file, actor));
        }
        String id = effect instanceof Effect.Carry carry
                ? carry.prop()
                : effect instanceof Effect.Drop drop
                        ? drop.prop()
                        : effect instanceof Effect.SlideTo slide ? slide.thing() : null;
        if (id == null) {
            return List.of();
        }
        Stream<Origin> props = Stream.concat(
                Stream.of(new Origin(file, id)),
                portable.stream()
                        .filter(each -> each.prop.id().equals(id))
                        .map(each -> new Origin(each.home.file(), id)));
        return Stream.<Object>concat(
                        Stream.of(new ActorKey(file, id)),
                        props.map(families::get).filter(Objects::nonNull))
                .distinct()
                .toList();
    }

    /** The footprints that come and go or move in a scene, those that may be put down there included. */
    List<SceneFeature> footprintsIn(World world) {
        Stream<SceneFeature> own = world.props().stream()
                .filter(prop -> !prop.footprint().isEmpty())
                .map(prop -> prop(world, world, prop, Bounds.of(prop.footprint())));
        Stream<SceneFeature> brought = portable.stream()
                .filter(each ->
                        !each.home.equals(world) && !each.prop.footprint().isEmpty())
                .map(each -> prop(world, each.home, each.prop, null));
        return Stream.concat(own, brought)
                .filter(feature -> feature.varies() && !feature.places().isEmpty())
                .toList();
    }

    /** Where a hotspot is. A click hotspot's own condition is left aside. */
    SceneFeature areaOf(Hotspot hotspot, World world) {
        SceneFeature area = SceneFeature.at(hotspot.points(), Condition.ALWAYS);
        if (hotspot.on() == Hotspot.Trigger.ENTER) {
            area = area.and(new SceneFeature(List.of(), List.of(hotspot.when()), List.of()));
        }
        String id = hotspot.prop();
        PlacedProp own = id == null ? null : world.prop(id);
        if (own != null) {
            area = area.and(prop(
                    world,
                    world,
                    own,
                    own.keys().plane() == null ? own.bounds().widened(own.spill()) : SceneFeature.ANYWHERE));
        }
        for (Resident each : portable) {
            if (own == null && each.prop.id().equals(id)) {
                area = area.and(prop(world, each.home, each.prop, SceneFeature.ANYWHERE));
            }
        }
        Walker actor = hotspot.actor() == null ? null : world.actor(hotspot.actor());
        return actor == null ? area : area.and(actor(world, actor));
    }

    SceneFeature actor(World world, Walker actor) {
        List<Object> variables = new ArrayList<>();
        if (followers.contains(actor.id())
                || effects(world, Effect.SlideTo.class)
                        .anyMatch(slide -> slide.thing().equals(actor.id()))) {
            variables.add(new ActorKey(world.file(), actor.id()));
        }
        if (followers.contains(actor.id())) {
            variables.add(new FollowerKey(actor.id()));
        }
        boolean stays = variables.isEmpty()
                && !roams(actor)
                && !actor.equals(world.player())
                && effects(world, Effect.WalkTo.class)
                        .noneMatch(walk -> actor.id().equals(walk.actor()));
        Bounds place = stays ? actor.bounds().widened(actor.bounds().width()) : SceneFeature.ANYWHERE;
        return new SceneFeature(
                List.of(place), List.of(actor.source().when()), actor.equals(world.player()) ? List.of() : variables);
    }

    static boolean roams(Walker actor) {
        return actor.source().wander() != null || !actor.source().patrol().isEmpty();
    }

    /** A part of a prop of the scene {@code home}, which at first is in a {@code box} of this world, if in any. */
    private SceneFeature prop(World world, World home, PlacedProp prop, @Nullable Bounds box) {
        List<Condition> conditions = new ArrayList<>();
        List<Bounds> places = Stream.ofNullable(box).collect(Collectors.toCollection(ArrayList::new));
        for (PlacedProp member : lineage(prop).toList()) {
            conditions.add(Objects.requireNonNullElse(member.keys().when(), Condition.ALWAYS));
            home.scene().planes().stream()
                    .filter(plane -> plane.id().equals(member.keys().plane()))
                    .forEach(plane -> conditions.add(plane.when()));
            List<Bounds> unmoved = List.copyOf(places);
            effects(world, Effect.SlideTo.class)
                    .filter(slide -> slide.thing().equals(member.id()))
                    .forEach(slide -> {
                        Point shift = slide.to().minus(member.keys().position());
                        unmoved.forEach(place -> places.add(new Bounds(
                                place.left() + shift.x(),
                                place.top() + shift.y(),
                                place.right() + shift.x(),
                                place.bottom() + shift.y())));
                        places.addAll(box == null ? List.of(SceneFeature.ANYWHERE) : List.of());
                    });
            if (effects(world, Effect.Drop.class).anyMatch(drop -> drop.prop().equals(member.id()))) {
                places.add(SceneFeature.ANYWHERE);
            }
        }
        return new SceneFeature(
                places,
                conditions,
                Stream.<Object>ofNullable(families.get(new Origin(home.file(), prop.id())))
                        .toList());
    }

    private static Stream<PlacedProp> lineage(PlacedProp prop) {
        return Stream.iterate(prop, Objects::nonNull, PlacedProp::parent);
    }

    private <T extends Effect> Stream<T> effects(World world, Class<T> kind) {
        return effects.getOrDefault(world.file(), List.of()).stream()
                .filter(kind::isInstance)
                .map(kind::cast);
    }
}
