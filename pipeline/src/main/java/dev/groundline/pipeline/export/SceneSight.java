package dev.groundline.pipeline.export;

import dev.groundline.art.Sprite;
import dev.groundline.art.Stencil;
import dev.groundline.frame.ScratchList;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Direction;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Level;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import dev.groundline.sorting.DepthSortable;
import dev.groundline.tiles.TileMap;
import dev.groundline.world.Assets;
import dev.groundline.world.LevelStack;
import dev.groundline.world.PlacedPlane;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.SortedTile;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pixels of a scene's planes, props and tiles that can ever be seen. It takes them in the reverse of the
 * order in which a frame draws them, once for each level that the viewer can look at. Where in doubt, a pixel is seen.
 */
final class SceneSight {
    /** As the action layer sorts, but with a slope first on its line, since it unsettles all that share that. */
    private static final Comparator<Standing> BY_LINE = Comparator.comparingDouble(Standing::top)
            .thenComparing(thing -> !thing.sloped)
            .thenComparingInt(Standing::rank)
            .thenComparingLong(Standing::sequence);

    // The order on one ground line.
    private static final int TILE = 0;
    private static final int PROP = 1;
    private static final int DECK = 2;
    private static final int ACTOR = 3;

    private final FilePath file;
    private final Scene scene;
    private final SceneChanges changes;
    private final Assets assets;
    private final SceneLight light;
    private final Function<Prop, PlacedProp> placer;
    private final ShapePlanes shapePlanes;

    /** It has the tiles alone, so that a scene's other pictures need not all be in memory at once. */
    private final World tiled;

    private final TileSight tiles;
    private final Map<Integer, List<Standing>> standing = new HashMap<>();
    private final Map<String, List<Standing>> riders = new HashMap<>();

    /** Copies of one picture ship as one, so what is seen of any counts for all. */
    private final Map<List<Object>, PictureSight> pictures = new HashMap<>();

    private final Map<String, PictureSight> pictureOfId = new HashMap<>();
    private final Set<String> seen = new HashSet<>();
    private final Set<String> shadingActors = new HashSet<>();
    private final Map<PictureSight, Exposure> exposures = new HashMap<>();
    private Occlusion occlusion = new Occlusion();
    private boolean slopes;

    /** A thing whose ground line lies between two heights. Its visit looks at it, and has it cover what follows. */
    private record Standing(
            double top, double bottom, boolean sloped, int rank, long sequence, Consumer<DrawContext> visit) {
        static Standing of(DepthSortable thing, int rank, long sequence, Consumer<DrawContext> visit) {
            Baseline.Sloped slope = thing.slope();
            Bounds line = Bounds.of(slope == null ? List.of(new Point(0, thing.lineAt(0))) : slope.corners());
            // A sloped tile may be sorted against anything, and so may what follows it.
            boolean anywhere = slope != null && rank == TILE;
            return new Standing(
                    anywhere ? Double.NEGATIVE_INFINITY : line.top() + 0.0,
                    anywhere ? Double.POSITIVE_INFINITY : line.bottom(),
                    slope != null,
                    rank,
                    sequence,
                    visit);
        }
    }

    /** {@code scene} has its props' templates filled in, and {@code drawn} says which of those can be drawn at all. */
    SceneSight(
            FilePath file, Scene scene, SceneChanges changes, Assets assets, SceneLight light, Predicate<Prop> drawn) {
        this.file = file;
        this.scene = scene;
        this.changes = changes;
        this.assets = assets;
        this.light = light;
        placer = PlacedProp.placer(file, scene, assets);
        shapePlanes = new ShapePlanes(file, scene, changes, assets);
        tiled = new World(file, bare().withLevels(scene.levels()), assets);
        tiles = new TileSight(tiled.tiles().palette());
        standTiles();
        if (!changes.allowsAnything()) {
            standProps(drawn);
            standActors();
            IntStream.range(0, tiled.levels().count()).forEach(this::lookFrom);
        }
    }

    /** What is needed of a plane, a prop or an actor to draw it. */
    Exposure of(String id) {
        PictureSight picture = pictureOfId.get(id);
        if (!changes.allowsAnything() && !seen.contains(id)) {
            return shadingActors.contains(id) ? Exposure.of(PictureUse.SILHOUETTE) : Exposure.UNSEEN;
        }
        return picture == null ? Exposure.WHOLE : exposures.computeIfAbsent(picture, PictureSight::exposure);
    }

    /** Null where every tile that is drawn counts as seen. */
    @Nullable
    TileSight tiles() {
        return changes.allowsAnything() ? null : tiles;
    }

    boolean hasSlopedTiles() {
        return slopes;
    }

    /** The plane at its place, with nothing else. */
    PlacedPlane place(Plane plane) {
        return new World(file, bare().withPlanes(List.of(plane)), assets)
                .planes()
                .get(0);
    }

    private Scene bare() {
        return Scene.DEFAULT
                .with()
                .view(scene.view())
                .size(scene.size())
                .tileset(scene.tileset())
                .tileOrigin(scene.tileOrigin())
                .depthTint(scene.depthTint())
                .build();
    }

    private void standTiles() {
        for (int level = 0; level < tiled.levels().count(); level++) {
            Level keys = scene.allLevels().get(level);
            ScratchList<DepthSortable> things = new ScratchList<>();
            tiled.levels().layer(level).collectAll(things);
            List<Standing> list = standing.computeIfAbsent(level, absent -> new ArrayList<>());
            for (int i = 0; i < things.size(); i++) {
                SortedTile tile = (SortedTile) things.get(i);
                slopes |= tile.slope() != null;
                boolean drawn = keys.look().alpha() * tile.layer().look().alpha() > 0;
                list.add(Standing.of(tile, TILE, tile.sequence(), context -> {
                    if (drawn) {
                        lookAt(tile, context.with(keys.look()).with(tile.layer().look()));
                    }
                }));
            }
        }
    }

    private void standProps(Predicate<Prop> drawn) {
        Map<String, Integer> indices = new HashMap<>();
        scene.props().forEach(prop -> indices.put(prop.id(), indices.size()));
        for (Prop prop : scene.props()) {
            PlacedProp placed = placer.apply(prop);
            String plane = placed.keys().plane();
            int root = indices.getOrDefault(placed.root().id(), 0);
            Consumer<DrawContext> visit = drawn.test(prop) ? context -> lookAt(prop, context) : context -> {};
            if (changes.mayMove(prop)) {
                seen.add(prop.id());
            }
            if (plane == null) {
                standing.computeIfAbsent(placed.level(), absent -> new ArrayList<>())
                        .add(Standing.of(placed, PROP, root, visit));
            } else {
                riders.computeIfAbsent(plane, absent -> new ArrayList<>())
                        .add(new Standing(0, 0, false, PROP, root, visit));
            }
        }
    }

    /** One that may move is seen. No actor covers anything. */
    private void standActors() {
        List<Actor> still = new ArrayList<>();
        for (Actor actor : scene.actors()) {
            if (changes.mayMove(actor)) {
                seen.add(actor.id());
            } else if (changes.mayHold(actor.when()) && actor.look().alpha() > 0) {
                still.add(actor);
            }
        }
        Scene stage = scene.with()
                .planes(List.of())
                .props(List.of())
                .levels(SceneLight.withoutTiles(scene.levels()))
                .actors(still)
                .build();
        for (Walker walker : new World(file, stage, assets).actors()) {
            standing.computeIfAbsent(walker.level(), absent -> new ArrayList<>())
                    .add(Standing.of(walker, ACTOR, 0, context -> lookAt(walker, context)));
        }
    }

    /** The levels below the one in view have been looked at already, with less in front of them. */
    private void lookFrom(int viewLevel) {
        LevelStack levels = tiled.levels();
        levels.lookAt(viewLevel);
        occlusion = new Occlusion();
        lookAtPlanes(-1, true);
        for (int level = levels.count() - 1; level >= 0; level--) {
            if (levels.isShown(level) && !levels.isDeck(level)) {
                lookAtLevel(level);
                if (level <= viewLevel && viewLevel > 0) {
                    return;
                }
            }
        }
        lookAtPlanes(-1, false);
    }

    private void lookAtLevel(int level) {
        DrawContext ground = DrawContext.of(Plane.DEFAULT, Point.ZERO, changes);
        lookAtPlanes(level, true);
        lookAtTiles(level, TileLayer.Place.OVER, ground);
        List<Standing> things = new ArrayList<>(standing.getOrDefault(level, List.of()));
        ScratchList<DepthSortable> decks = new ScratchList<>();
        tiled.levels().sort(level, decks);
        if (decks.size() > 0 && decks.get(0) instanceof LevelStack.Deck deck) {
            things.add(Standing.of(deck, DECK, 0, context -> lookAtLevel(deck.level())));
        }
        lookAtThings(things, ground, changes.mayMoveSlope());
        lookAtTiles(level, TileLayer.Place.UNDER, ground);
        lookAtPlanes(level, false);
    }

    private void lookAtTiles(int level, TileLayer.Place place, DrawContext ground) {
        Level keys = scene.allLevels().get(level);
        if (keys.look().alpha() > 0) {
            tiles.look(occlusion, tiled.tiles().map(level), place, ground.with(keys.look()), false);
        }
    }

    /** Within the heights that slopes cross, an actor may change the order of any two things, so none covers another. */
    private void lookAtThings(List<Standing> things, DrawContext context, boolean slopeAnywhere) {
        List<List<Standing>> zones = new ArrayList<>();
        double zoneBottom = Double.NEGATIVE_INFINITY;
        for (Standing thing : things.stream().sorted(BY_LINE).toList()) {
            if (zones.isEmpty() || (thing.top > zoneBottom && !slopeAnywhere)) {
                zones.add(new ArrayList<>());
            }
            zones.get(zones.size() - 1).add(thing);
            zoneBottom = thing.sloped ? Math.max(zoneBottom, thing.bottom) : zoneBottom;
        }
        Collections.reverse(zones);
        for (List<Standing> zone : zones) {
            if (zone.size() > 1) {
                zone.stream()
                        .filter(thing -> thing.rank != DECK)
                        .forEach(thing -> thing.visit.accept(context.mayFade(true)));
                zone.sort(Comparator.comparing(thing -> thing.rank != DECK));
            }
            zone.forEach(thing -> thing.visit.accept(context));
        }
    }

    private void lookAtPlanes(int level, boolean front) {
        for (int i = scene.planes().size() - 1; i >= 0; i--) {
            Plane plane = scene.planes().get(i);
            if (plane.front() == front
                    && level == (plane.level() == null ? -1 : scene.levelIndex(plane.level()))
                    && plane.look().alpha() > 0
                    && changes.mayHold(plane.when())) {
                PlacedPlane placed = place(plane);
                DrawContext context = DrawContext.of(plane, placed.period(), changes);
                lookAtThings(riders.getOrDefault(plane.id(), List.of()), context, false);
                if (lookAtContent(placed, context)) {
                    seen.add(plane.id());
                }
            }
        }
    }

    private boolean lookAtContent(PlacedPlane placed, DrawContext context) {
        Plane plane = placed.source();
        if (plane.content() instanceof PlaneContent.Image image) {
            Sprite sprite = assets.sprites().get(image.picture().from(file));
            double across = plane.repeat().hasX()
                    ? (double) placed.size().width() / sprite.width()
                    : image.scale().x();
            double down = plane.repeat().hasY()
                    ? (double) placed.size().height() / sprite.height()
                    : image.scale().y();
            double stepX = image.flip().hasX() ? -across : across;
            double stepY = image.flip().hasY() ? -down : down;
            Affine transform = new Affine(
                    stepX, 0, 0, stepY, Math.max(0, -stepX) * sprite.width(), Math.max(0, -stepY) * sprite.height());
            return lookAt(pictureOf(plane.id(), sprite, List.of(image.picture())), transform, context);
        } else if (plane.content() instanceof PlaneContent.Tiles content) {
            return lookAtMap(
                    new TileMap(tiled.tiles().palette()).revisedTo(content.tiles(), content.layers()), placed, context);
        }
        return !(plane.content() instanceof PlaneContent.Group) && shapePlanes.look(occlusion, placed);
    }

    private boolean lookAtMap(TileMap map, PlacedPlane placed, DrawContext context) {
        if (placed.isSeenThrough()) {
            tiles.keepShapes(map);
        }
        // Where copies overlap, any tile of one may lie over any of another.
        Point period = placed.period();
        boolean overlaps = (period.x() > 0 && period.x() < map.drawnBounds().width())
                || (period.y() > 0 && period.y() < map.drawnBounds().height());
        boolean shows = false;
        for (DrawContext each : overlaps ? List.of(context.mayFade(true), context) : List.of(context)) {
            for (TileLayer.Place place : List.of(TileLayer.Place.OVER, TileLayer.Place.SORTED, TileLayer.Place.UNDER)) {
                shows |= tiles.look(occlusion, map, place, each, true);
            }
        }
        return shows;
    }

    private void lookAt(SortedTile tile, DrawContext context) {
        if (light.isReflected(tile)) {
            tiles.showWhole(tile.layer(), tile.tile());
        } else if (light.mayShadeScene(tile)) {
            tiles.keepShape(tile.tile());
        }
        tiles.look(occlusion, tile.layer(), tile.tile(), tile.corner(), context);
    }

    /** In each of its states, and turned each way. */
    private void lookAt(Walker walker, DrawContext around) {
        DrawContext context = around.with(walker.source().look())
                .with(changes.simplified(walker.source().when()));
        for (String state : walker.states()) {
            walker.play(state);
            for (Direction direction : Direction.ALL) {
                walker.face(direction);
                Bounds box = Affine.IDENTITY
                        .movedBy(context.origin())
                        .boundsOf(PixelSet.around(walker.bounds()), Occlusion.FILTER_REACH);
                if (occlusion.shows(box, context) || light.isReflected(walker)) {
                    seen.add(walker.id());
                    return;
                } else if (light.mayShadeScene(walker)) {
                    shadingActors.add(walker.id());
                }
            }
        }
    }

    private void lookAt(Prop prop, DrawContext around) {
        PlacedProp placed = placer.apply(prop);
        Prop keys = placed.keys();
        PictureSight picture = pictureOf(prop.id(), placed.sprite(), List.of(prop.picture(), Stencil.of(prop, file)));
        // A sway also leans its plane's blur, by an amount that has no simple bound.
        boolean leansBlur = keys.sway() != null && around.spread() > 0;
        if (changes.mayMove(prop) || leansBlur || (keys.plane() == null && light.isReflected(placed))) {
            picture.showWhole();
            seen.add(prop.id());
        }
        DrawContext context = around.with(keys.look())
                .with(changes.simplified(Objects.requireNonNullElse(keys.when(), Condition.ALWAYS)))
                .spreadBy(keys.sway() == null ? 0 : 2 * placed.spill() + 2)
                .mayFade(placed.isSeenThrough() || changes.mayMove(prop));
        Point at = keys.position();
        Point rounded = new Point(Pixels.round(at.x()), Pixels.round(at.y()));
        if (lookAt(picture, Affine.of(pixel -> placed.toScene(pixel).minus(at).plus(rounded)), context)) {
            seen.add(prop.id());
        }
    }

    private boolean lookAt(PictureSight picture, Affine transform, DrawContext context) {
        boolean shows = occlusion.look(picture, transform, context);
        occlusion.cover(picture, transform, context);
        return shows;
    }

    private PictureSight pictureOf(String id, Sprite sprite, List<Object> key) {
        PictureSight picture = pictures.computeIfAbsent(key, absent -> PictureSight.of(sprite.frames()));
        pictureOfId.put(id, picture);
        return picture;
    }
}
