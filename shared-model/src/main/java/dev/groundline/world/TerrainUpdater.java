package dev.groundline.world;

import dev.groundline.navigation.Passage;
import dev.groundline.navigation.Spot;
import dev.groundline.navigation.Terrain;
import dev.groundline.scene.Level;
import dev.groundline.scene.Link;
import dev.groundline.scene.Point;
import dev.groundline.scene.Polygons;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.WalkArea;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Keeps the terrain in step with a scene's areas, footprints, tiles, links and flags. It is built when first needed. */
final class TerrainUpdater {
    private final WorldContext context;
    private final TileLevels tiles;
    private final Set<PlacedProp> footprints = new LinkedHashSet<>();
    private final List<TileGround> tileGrounds = new ArrayList<>();
    private final Map<String, WalkArea> laidAreas = new HashMap<>();
    private List<Passage> stairs = List.of();
    private List<Passage> passages = List.of();
    private @Nullable Terrain terrain;
    private boolean startsWhole;
    private long revision;

    /** Gathers new obstacles while a change is being watched. */
    private @Nullable List<Obstacle> raised;

    TerrainUpdater(WorldContext context, TileLevels tiles) {
        this.context = context;
        this.tiles = tiles;
    }

    Terrain terrain() {
        if (terrain == null) {
            Size extent = context.scene.extent();
            Terrain built = new Terrain(extent.width(), extent.height(), context.levelCount(), startsWhole);
            tileGrounds.clear();
            IntStream.range(0, context.levelCount()).forEach(level -> tileGrounds.add(new TileGround(built, level)));
            laidAreas.clear();
            footprints.forEach(prop -> built.put(keyOf(prop), prop.level(), true, prop.footprint()));
            lay(built);
            terrain = built;
        }
        return terrain;
    }

    /** The stairs, and the links whose conditions hold. */
    List<Passage> passages() {
        terrain();
        return passages;
    }

    /** It changes whenever the ground may have. */
    long revision() {
        return revision;
    }

    void addFootprint(PlacedProp prop) {
        List<Point> footprint = prop.footprint();
        if (!footprint.isEmpty()) {
            footprints.add(prop);
            noteObstacle(prop.level(), footprint);
            revision++;
            if (terrain != null) {
                terrain.put(keyOf(prop), prop.level(), true, footprint);
            }
        }
    }

    void removeFootprint(PlacedProp prop) {
        if (prop.keys().footprint() != null && footprints.remove(prop)) {
            revision++;
            if (terrain != null) {
                terrain.remove(keyOf(prop));
            }
        }
    }

    /** Follows the scene and the flags. With {@code afresh}, the terrain is dropped, to be built again. */
    void update(boolean afresh) {
        Scene scene = context.scene;
        boolean whole = scene.walk().stream().allMatch(WalkArea::blocked)
                && scene.levels().stream().noneMatch(Level::laysGround);
        if (afresh || whole != startsWhole) {
            startsWhole = whole;
            terrain = null;
            revision++;
        } else if (terrain != null) {
            long before = terrain.revision();
            lay(terrain);
            revision += terrain.revision() == before ? 0 : 1;
        }
    }

    /** Runs a change, and returns the obstacles that it raised. */
    List<Obstacle> watch(Runnable change) {
        if (context.scene.walk().stream()
                .anyMatch(area -> area.blocked() && !area.when().isAlways())) {
            // Areas are compared with those that were laid before.
            terrain();
        }
        List<Obstacle> obstacles = new ArrayList<>();
        raised = obstacles;
        change.run();
        raised = null;
        return obstacles;
    }

    private void noteObstacle(int level, List<Point> outline) {
        if (raised != null) {
            raised.add(new Obstacle(level, outline));
        }
    }

    private void lay(Terrain ground) {
        layTiles();
        Scene scene = context.scene;
        Set<String> gone = new TreeSet<>(laidAreas.keySet());
        for (WalkArea area : scene.walk()) {
            String key = "area " + area.id();
            if (context.flags.satisfy(area.when())) {
                gone.remove(key);
                if (!area.equals(laidAreas.put(key, area))) {
                    ground.put(key, scene.levelIndex(area.level()), area.blocked(), area.points());
                    noteObstacle(scene.levelIndex(area.level()), area.blocked() ? area.points() : List.of());
                }
            }
        }
        gone.forEach(ground::remove);
        laidAreas.keySet().removeAll(gone);

        passages = new ArrayList<>(stairs);
        for (Link link : scene.links()) {
            if (context.flags.satisfy(link.when())) {
                passages.add(new Passage(
                        spotOf(link.from()),
                        spotOf(link.to()),
                        link.from().at().distanceTo(link.to().at()),
                        link.oneWay()));
            }
        }
        ground.setPassages(passages);
    }

    private void layTiles() {
        boolean changed = false;
        for (int level = 0; level < tileGrounds.size(); level++) {
            changed |= tileGrounds.get(level).lay(tiles.map(level));
        }
        if (changed) {
            stairs = IntStream.range(1, tileGrounds.size())
                    .boxed()
                    .flatMap(level -> tileGrounds.get(level - 1).stairsTo(tileGrounds.get(level)).stream())
                    .toList();
        }
    }

    private Spot spotOf(Link.End end) {
        return new Spot(end.at(), context.scene.levelIndex(end.level()));
    }

    private static String keyOf(PlacedProp prop) {
        return "prop " + prop.id();
    }

    /** A footprint or a blocked area. */
    record Obstacle(int level, List<Point> outline) {
        boolean buries(Spot spot) {
            return spot.level() == level && Polygons.contains(outline, spot.x(), spot.y());
        }
    }
}
