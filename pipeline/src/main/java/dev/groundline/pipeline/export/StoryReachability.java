package dev.groundline.pipeline.export;

import dev.groundline.art.ArtException;
import dev.groundline.check.CameraRange;
import dev.groundline.check.PlayerRange;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.project.ProjectGraph;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Emitter;
import dev.groundline.scene.Entry;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.InventoryItem;
import dev.groundline.scene.Light;
import dev.groundline.scene.Link;
import dev.groundline.scene.Mirror;
import dev.groundline.scene.Mood;
import dev.groundline.scene.MusicTrack;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Scripted;
import dev.groundline.scene.Shade;
import dev.groundline.scene.Term;
import dev.groundline.scene.WalkArea;
import dev.groundline.world.Assets;
import dev.groundline.world.PlacedProp;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What can ever come about in a story: which conditions can hold, which actions can run, and which scenes can open. It
 * takes no account of the order of events, so it may allow what never happens, but never the reverse.
 */
final class StoryReachability {

    private final Assets assets;
    private final boolean ownCode;
    private final PossibleActions actions;
    private final Map<FilePath, Scene> resolved = new HashMap<>();
    private final Map<FilePath, Scene> scenes = new LinkedHashMap<>();
    private final ImageFiles paintings = new ImageFiles();
    private final Set<@Nullable String> followers = new HashSet<>();
    private final Set<String> animated = new HashSet<>();
    private final Set<String> portable = new HashSet<>();
    /** Their scenes are located. */
    private final Set<Effect.GoTo> exits = new HashSet<>();

    private final Map<FilePath, KnownRange> ranges = new HashMap<>();
    private GameSpec game;
    private boolean carriesObstacle;
    private boolean carriesLight;
    private boolean carriesSlope;

    /** A scene's range, with all that it was worked out from, since that is costly and seldom changes. */
    private record KnownRange(PlayerRange.Changes changes, List<Boolean> possible, PlayerRange range) {}

    /**
     * Follows a story whose files are valid from its game file, whose paths are from the located {@code start}.
     *
     * @param ownCode the story goes to a game whose own code may set any flag, and show any prop
     * @param eventsHeard something may listen to its {@code emit} actions
     */
    StoryReachability(Assets assets, FilePath start, GameSpec spec, boolean ownCode, boolean eventsHeard) {
        this.assets = assets;
        this.ownCode = ownCode;
        actions = new PossibleActions(assets, spec.flags(), ownCode, eventsHeard);
        game = GameSpec.DEFAULT;
        exits.add(new Effect.GoTo(spec.scene().from(start), null));
        for (int known = -1; known < actions.known(); ) {
            known = actions.known();
            game = follow(spec, start);
            noteExits(game, start);
            List<FilePath> open = new ProjectGraph(
                            ProjectGraph.exitsOf(game, start), file -> ProjectGraph.exitsOf(follow(file), file))
                    .files();
            // The nearest first, whatever the order in which they were found.
            open.forEach(file -> scenes.put(file, Objects.requireNonNull(scenes.remove(file))));
        }
        if (!ownCode) {
            game = scenes.values().stream().allMatch(this::alwaysHasMusic) ? game.withMusic(List.of()) : game;
            scenes.replaceAll((file, scene) -> scene.withEntries(usedEntries(scene, file)));
        }
        scenes.replaceAll(
                (file, scene) -> LeftOutEffects.restored(scene, Objects.requireNonNull(resolved.get(file)), this));
    }

    /** The scenes that can open, with their props' templates filled in, and only the hotspots, actions, ground and light that can come about. */
    Map<FilePath, Scene> scenes() {
        return scenes;
    }

    /** The game file, with only the items, actions and music that can come about. */
    GameSpec game() {
        return game;
    }

    /** The effects of one kind that can run in one of its scenes: that scene's own, and the game file's. */
    <T extends Effect> List<T> effectsIn(Scene scene, Class<T> kind) {
        return Stream.concat(scene.effects(kind).stream(), game.effects(kind).stream())
                .toList();
    }

    /** Whether an action of any scene plays the frames of a prop with this id, since a prop may be carried there. */
    boolean mayAnimate(Prop prop) {
        return animated.contains(prop.id());
    }

    /** Whether a light that casts shadows is on a prop that may be carried into any scene. */
    boolean carriesLight() {
        return carriesLight;
    }

    /** The same for a sloped baseline. */
    boolean carriesSlope() {
        return carriesSlope;
    }

    /** Whether an action of any scene has an actor with this id follow another, since it may come along from there. */
    boolean mayFollow(Actor actor) {
        return followers.contains(actor.id());
    }

    /** What the camera can show of one of its scenes. */
    CameraRange cameraIn(FilePath file) {
        return rangeIn(Objects.requireNonNull(resolved.get(file)), file).camera();
    }

    boolean hasOwnCode() {
        return ownCode;
    }

    boolean allows(@Nullable Condition when) {
        return when == null || actions.allows(when);
    }

    /** Whether a condition can both hold and fail. */
    boolean varies(@Nullable Condition when) {
        return when != null && actions.allows(when) && actions.allows(when.opposite());
    }

    /** A condition that holds whenever this one does, and names no flag, counter or item that makes no difference. */
    Condition simplified(Condition when) {
        return actions.simplified(when);
    }

    /** Whether a prop of the scene in {@code file} can be in the world, though perhaps fully clear or out of view. */
    boolean allows(Prop prop, PropTree tree, FilePath file) {
        // What has been picked off its parent no longer goes when that does.
        Prop below = prop;
        for (Prop above : tree.ancestorsOf(prop)) {
            if (actions.mayCarry(below) || !allows(below, file)) {
                break;
            }
            below = above;
        }
        return allows(below, file);
    }

    private boolean allows(Prop prop, FilePath file) {
        return allows(prop.when()) && (!Boolean.FALSE.equals(prop.visible()) || mayReveal(prop.picture(), file));
    }

    /** Whether a game's own code may show a picture that its scene hides. A layer that the artist hid is not for showing. */
    boolean mayReveal(Picture picture, FilePath file) {
        FilePath image = picture.from(file).image();
        String layer = picture.layerAddress();
        try {
            return ownCode && (image == null || layer == null || !paintings.hides(image, layer));
        } catch (IOException e) {
            throw new UncheckedIOException(ArtException.reading("image", Objects.requireNonNull(image), e));
        }
    }

    private boolean alwaysHasMusic(Scene scene) {
        return scene.music().stream().anyMatch(track -> simplified(track.when()).isAlways());
    }

    private List<Entry> usedEntries(Scene scene, FilePath file) {
        return scene.entries().stream()
                .filter(entry -> exits.contains(new Effect.GoTo(file, entry.id())))
                .toList();
    }

    private void noteExits(Scripted scripts, FilePath file) {
        scripts.effects(Effect.GoTo.class)
                .forEach(exit -> exits.add(new Effect.GoTo(exit.scene().from(file), exit.entry())));
    }

    /** Learns what a scene's actions may bring into others. */
    private void noteLasting(Scene scene) {
        effectsIn(scene, Effect.Animate.class).forEach(play -> animated.add(play.prop()));
        effectsIn(scene, Effect.Follow.class)
                .forEach(follow -> followers.add(follow.actor() == null ? scene.playerId() : follow.actor()));
        Set<String> carried = PropTree.carriedIn(scene, game);
        portable.addAll(carried);
        carriesLight |= scene.lights().stream().anyMatch(light -> light.shadows() && carried.contains(light.on()));
        for (Prop prop : scene.props()) {
            carriesSlope |= carried.contains(prop.id()) && prop.baseline() instanceof Baseline.Sloped;
            carriesObstacle |= carried.contains(prop.id()) && prop.footprint() != null;
        }
    }

    /** Where the player can get to in a scene, by the actions that are known to run so far. */
    private PlayerRange rangeIn(Scene whole, FilePath file) {
        if (ownCode) {
            return PlayerRange.unbounded(whole);
        }
        Scene scene =
                whole.withHotspots(scenes.getOrDefault(file, Scene.DEFAULT).hotspots());
        PlayerRange.Changes changes = new PlayerRange.Changes(
                Movers.in(scene, this),
                whole.hotspots().stream()
                        .flatMap(hotspot -> Stream.ofNullable(hotspot.prop()))
                        .filter(portable::contains)
                        .collect(Collectors.toSet()),
                usedEntries(scene, file).stream().map(Entry::id).collect(Collectors.toSet()),
                exits.contains(new Effect.GoTo(file, null)),
                effectsIn(scene, Effect.SlideTo.class).stream()
                        .filter(slide -> slide.thing().equals(scene.playerId()))
                        .map(Effect.SlideTo::to)
                        .collect(Collectors.toSet()),
                effectsIn(scene, Effect.MoveCamera.class).stream()
                        .map(Effect.MoveCamera::shot)
                        .collect(Collectors.toSet()),
                carriesObstacle && !effectsIn(scene, Effect.Drop.class).isEmpty());
        List<Boolean> possible = PlayerRange.conditionsOf(whole)
                .flatMap(when -> Stream.of(when, when.opposite()))
                .flatMap(term -> Stream.of(actions.allows(term), actions.mayTurnTrue(term)))
                .toList();
        KnownRange known = ranges.get(file);
        if (known == null || !known.changes.equals(changes) || !known.possible.equals(possible)) {
            known = new KnownRange(
                    changes,
                    possible,
                    PlayerRange.of(file, whole, assets, actions::allows, actions::mayTurnTrue, changes));
            ranges.put(file, known);
        }
        return known.range;
    }

    private Scene follow(FilePath file) {
        Scene whole = resolved.computeIfAbsent(file, this::resolve);
        Scene scene = whole.with()
                .hotspots(hotspotsOf(whole, file))
                .music(contenders(whole.music(), MusicTrack::when))
                .walk(allowed(whole.walk(), WalkArea::when))
                .links(allowed(whole.links(), Link::when))
                .lights(allowed(whole.lights(), Light::when))
                .moods(contenders(whole.moods(), Mood::when))
                .shades(allowed(whole.shades(), Shade::when))
                .mirrors(allowed(whole.mirrors(), Mirror::when))
                .emitters(allowed(whole.emitters(), Emitter::when))
                .build();
        scenes.put(file, scene);
        noteExits(scene, file);
        noteLasting(scene);
        return scene;
    }

    private List<Hotspot> hotspotsOf(Scene scene, FilePath file) {
        PlayerRange range = rangeIn(scene, file);
        PropTree tree = new PropTree(scene.props());
        Set<String> absent = scene.props().stream()
                .filter(prop -> !allows(prop, tree, file))
                .map(Prop::id)
                .collect(Collectors.toSet());
        List<Hotspot> hotspots = new ArrayList<>();
        for (Hotspot hotspot : scene.hotspots()) {
            boolean hasNoArea = hotspot.points().isEmpty()
                    && (hotspot.prop() == null || absent.contains(hotspot.prop()))
                    && scene.findActor(hotspot.actor())
                            .filter(actor -> allows(actor.when()))
                            .isEmpty();
            if (allows(hotspot.script(0).when())
                    && (hotspot.on() == Hotspot.Trigger.START || !hasNoArea)
                    && !range.neverSetOff().contains(hotspot.id())) {
                // One that the player cannot get to still takes the click, and starts the walk.
                boolean acts = !range.neverArrivedAt().contains(hotspot.id());
                Hotspot pruned = hotspot.withActions(acts ? actions.follow(hotspot.actions(), file) : List.of());
                // Only what can be clicked shows a label, or takes an item.
                hotspots.add(
                        hotspot.on() == Hotspot.Trigger.CLICK || ownCode
                                ? pruned
                                : pruned.withLabel(null).withItem(null));
            }
        }
        return hotspots;
    }

    private <T> List<T> allowed(List<T> items, Function<T, Condition> when) {
        return items.stream().filter(item -> allows(when.apply(item))).toList();
    }

    /** Of a list whose last item that holds wins: those that can hold, from the last one on that always does. */
    private <T> List<T> contenders(List<T> items, Function<T, Condition> when) {
        List<T> kept = new ArrayList<>();
        for (T item : allowed(items, when)) {
            if (simplified(when.apply(item)).isAlways()) {
                kept.clear();
            }
            kept.add(item);
        }
        return kept;
    }

    private GameSpec follow(GameSpec spec, FilePath file) {
        List<InventoryItem> items = spec.items().stream()
                .filter(item -> mayHave(item.id()))
                .map(item -> item.withActions(actions.follow(item.actions(), file))
                        .withUses(item.uses().stream()
                                .filter(use -> mayHave(use.item()) && allows(use.when()))
                                .map(use -> use.withActions(actions.follow(use.actions(), file)))
                                .toList()))
                .toList();
        return spec.withMusic(contenders(spec.music(), MusicTrack::when))
                .withItems(items)
                .withNothingFits(items.isEmpty() ? List.of() : actions.follow(spec.nothingFits(), file));
    }

    private boolean mayHave(String item) {
        return actions.allows(new Term.HasTerm(item));
    }

    /** A template is written into its props, since a prop and its template may each give a part of one picture. */
    private Scene resolve(FilePath file) {
        Scene scene = assets.documents().read(file, Scene.class).orThrow();
        Function<Prop, PlacedProp> placer = PlacedProp.placer(file, scene.withProps(List.of()), assets);
        return scene.withProps(scene.props().stream()
                .map(prop -> prop.use() == null ? prop : placer.apply(prop).keys())
                .toList());
    }
}
