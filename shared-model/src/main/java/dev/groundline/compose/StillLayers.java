package dev.groundline.compose;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.frame.ScratchList;
import dev.groundline.light.Lighting;
import dev.groundline.looks.StillTiles;
import dev.groundline.looks.TileBaker;
import dev.groundline.scene.Appearance;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Seeded;
import dev.groundline.scene.TileLayer;
import dev.groundline.sorting.DepthSortable;
import dev.groundline.tiles.TileMap;
import dev.groundline.world.ExternalSprite;
import dev.groundline.world.LevelStack;
import dev.groundline.world.PlacedPlane;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Draws planes, the ground's tiles and standing props through {@link StillTiles}. Each draw method returns false, with
 * nothing drawn, where that does not pay. Nothing is baked under a lamp, which may brighten each quad to its limit before
 * they are mixed.
 */
final class StillLayers {
    private static final int ANYWHERE = 1 << 30;
    private static final TileMap.Filter FLAT_TILES = (layer, tile, column, row) -> !layer.sorts(tile);

    private final World world;
    private final FrameContext frameContext;
    private final Lighting lighting;
    private final ThingsInWindow near;
    private final TileBaker baker;
    private final ByIndex<PlaneRun> runs = new ByIndex<>(PlaneRun::new);
    private final ByIndex<GroundTiles> grounds = new ByIndex<>(GroundTiles::new);
    private final ByIndex<StandingProps> props = new ByIndex<>(StandingProps::new);

    private boolean baking;
    private int ambient;
    private List<PlacedPlane> placed = List.of();
    private @Nullable Scene scene;
    private long edits;

    StillLayers(World world, FrameContext frameContext, Lighting lighting) {
        this.world = world;
        this.frameContext = frameContext;
        this.lighting = lighting;
        this.baker = new TileBaker(world.looks());
        this.near = new ThingsInWindow(world, frameContext);
    }

    @SuppressWarnings("ReferenceEquality") // An edit makes a new scene, and a reload a new list of planes.
    void beginFrame(boolean baking, @Nullable Mood mood) {
        this.baking = baking;
        ambient = (mood == null ? Mood.DEFAULT : mood).ambient().argb();
        edits += scene == world.scene() && placed == world.planes() ? 0 : 1;
        scene = world.scene();
        placed = world.planes();
        baker.beginFrame();
    }

    /** The index after the last of the planes, from one on, that move together and are lit alike, and so share tiles. */
    int endOfRun(int first) {
        int end = first + 1;
        while (baking && end < placed.size() && shareTiles(placed.get(first), placed.get(end))) {
            end++;
        }
        return end;
    }

    /** Draws a run of planes with their riders, and no light. */
    boolean drawPlanes(DrawList list, int first, int end) {
        if (!baking || !placed.get(first).isCollage()) {
            return false;
        }
        Plane leader = placed.get(first).source();
        double x = frameContext.planeX(leader);
        double y = frameContext.planeY(leader);
        long version = edits;
        for (int i = first; i < end; i++) {
            PlacedPlane plane = placed.get(i);
            // Rounding may move planes a pixel against each other.
            version = Seeded.hash(version, (long) (frameContext.planeX(plane.source()) - x));
            version = Seeded.hash(version, (long) (frameContext.planeY(plane.source()) - y));
            version = Seeded.hash(version, plane.version());
        }
        return runs.get(first).tiles.draw(list, leader.id(), version, x, y);
    }

    /** Draws a level's tiles under the actors, with no light. Below the level in view, covered ones are left out instead. */
    boolean drawGround(DrawList list, int level) {
        return baking
                && level >= world.viewLevel()
                && world.scene().tileset() != null
                && world.scene().allLevels().get(level).look().equals(Appearance.DEFAULT)
                && drawOnLevel(
                        list, grounds.get(level).tiles, level, world.tiles().revision());
    }

    /** Draws and lights a level's action layer, given what of it is in the window. */
    boolean drawThings(DrawList list, ScratchList<DepthSortable> inWindow, int level) {
        if (!baking || inWindow.size() == 0 || hasLamps(level)) {
            return false;
        }
        for (int i = 0; i < inWindow.size(); i++) {
            // These cannot be drawn in parts.
            if (inWindow.get(i) instanceof LevelStack.Deck || inWindow.get(i) instanceof ExternalSprite) {
                return false;
            }
        }
        long version = Seeded.hash(world.levels().layer(level).revision(), ambient);
        return drawOnLevel(list, props.get(level).tiles, level, version);
    }

    private boolean drawOnLevel(DrawList list, StillTiles tiles, int level, long version) {
        String id = world.scene().allLevels().get(level).id();
        return tiles.draw(list, id, Seeded.hash(edits, version), -frameContext.cameraX(), -frameContext.cameraY());
    }

    private static boolean shareTiles(PlacedPlane one, PlacedPlane other) {
        Plane back = one.source();
        Plane front = other.source();
        return one.isCollage()
                && other.isCollage()
                && one.level() == other.level()
                && one.wallLine() == null
                && other.wallLine() == null
                && back.front() == front.front()
                && back.unlit() == front.unlit()
                && back.parallax().equals(front.parallax())
                && back.drift().equals(front.drift());
    }

    private boolean hasLamps(int level) {
        return isLamplit(level, -ANYWHERE / 2, -ANYWHERE / 2, ANYWHERE);
    }

    private boolean isLamplit(int level, int left, int top, int side) {
        return lighting.reaches(level, left + frameContext.cameraX(), top + frameContext.cameraY(), side);
    }

    /** Makes a value for each index as it is first asked for. */
    private record ByIndex<T>(IntFunction<T> maker, List<T> made) {
        ByIndex(IntFunction<T> maker) {
            this(maker, new ArrayList<>());
        }

        T get(int index) {
            while (made.size() <= index) {
                made.add(maker.apply(made.size()));
            }
            return made.get(index);
        }
    }

    private final class PlaneRun implements StillTiles.StillPicture {
        final int first;
        final StillTiles tiles = new StillTiles(baker, this, false);

        PlaneRun(int first) {
            this.first = first;
        }

        @Override
        public void draw(DrawList list) {
            for (int i = first, end = endOfRun(first); i < end; i++) {
                placed.get(i).draw(list, frameContext, id -> false);
            }
        }

        @Override
        public boolean mayBake(int left, int top, int side) {
            PlacedPlane plane = placed.get(first);
            if (!plane.source().isGround() || plane.source().unlit()) {
                return true;
            }
            int level = world.scene().levelIndex(plane.source().level());
            // A lamp lights a wall from any distance in front of it.
            return plane.wallLine() == null ? !isLamplit(level, left, top, side) : !hasLamps(level);
        }
    }

    private final class GroundTiles implements StillTiles.StillPicture {
        final int level;
        final StillTiles tiles = new StillTiles(baker, this, true);

        GroundTiles(int level) {
            this.level = level;
        }

        @Override
        public void draw(DrawList list) {
            world.tiles().draw(level, TileLayer.Place.UNDER, list, frameContext, FLAT_TILES);
        }

        @Override
        public boolean mayBake(int left, int top, int side) {
            return !isLamplit(level, left, top, side);
        }
    }

    /** A tile that an actor or a sorted tile reaches is drawn from its quads. */
    private final class StandingProps implements StillTiles.StillPicture {
        final int level;
        final StillTiles tiles = new StillTiles(baker, this, false);

        StandingProps(int level) {
            this.level = level;
        }

        @Override
        public void draw(DrawList list) {
            ScratchList<DepthSortable> things = near.sorted(list, level);
            for (int i = 0; i < things.size(); i++) {
                int from = list.size();
                things.get(i).draw(list, frameContext);
                lighting.lightThing(list, from, things.get(i), level);
            }
            things.clear();
        }

        @Override
        public boolean mayBake(int left, int top, int side) {
            ScratchList<DepthSortable> things = near.unsorted(left, top, side, side, level);
            boolean onlyProps = true;
            for (int i = 0; i < things.size() && onlyProps; i++) {
                onlyProps = things.get(i) instanceof PlacedProp;
            }
            things.clear();
            return onlyProps;
        }
    }
}
