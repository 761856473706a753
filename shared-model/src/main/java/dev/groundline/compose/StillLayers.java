package dev.groundline.compose;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.light.Lighting;
import dev.groundline.looks.StillTiles;
import dev.groundline.looks.TileBaker;
import dev.groundline.scene.Appearance;
import dev.groundline.scene.Level;
import dev.groundline.scene.Seeded;
import dev.groundline.scene.TileLayer;
import dev.groundline.tiles.TileMap;
import dev.groundline.world.PlacedPlane;
import dev.groundline.world.World;
import java.util.HashMap;
import java.util.Map;

/**
 * Draws planes and the ground's tiles through {@link StillTiles}, where that pays. Nothing is baked under a lamp, which
 * may brighten each quad to its limit before they are mixed.
 */
final class StillLayers {
    private static final TileMap.Filter FLAT_TILES = (layer, tile, column, row) -> !layer.sorts(tile);

    private final World world;
    private final FrameContext frameContext;
    private final Lighting lighting;
    private final TileBaker baker = new TileBaker();
    private final Map<String, PlanePicture> planes = new HashMap<>();
    private final Map<String, GroundPicture> grounds = new HashMap<>();
    private boolean baking;

    StillLayers(World world, FrameContext frameContext, Lighting lighting) {
        this.world = world;
        this.frameContext = frameContext;
        this.lighting = lighting;
    }

    void beginFrame(boolean baking) {
        this.baking = baking;
        if (baking) {
            baker.beginFrame();
        }
    }

    /** Draws a plane with its riders. False, with nothing done, where it is better drawn directly. */
    boolean drawPlane(DrawList list, PlacedPlane plane) {
        if (!baking || !plane.isCollage()) {
            return false;
        }
        PlanePicture picture = planes.get(plane.source().id());
        if (picture == null || !picture.plane.equals(plane)) {
            picture = new PlanePicture(plane);
            planes.put(plane.source().id(), picture);
        }
        picture.tiles.draw(
                list,
                plane.source().id(),
                plane.version(),
                frameContext.planeX(plane.source()),
                frameContext.planeY(plane.source()));
        return true;
    }

    /** The same for a level's tiles under the actors. Below the level in view, those that are covered are left out instead. */
    boolean drawGround(DrawList list, int level) {
        Level source = world.scene().allLevels().get(level);
        if (!baking
                || level < world.viewLevel()
                || world.scene().tileset() == null
                || !source.look().equals(Appearance.DEFAULT)) {
            return false;
        }
        GroundPicture picture = grounds.get(source.id());
        if (picture == null || picture.level != level) {
            picture = new GroundPicture(level);
            grounds.put(source.id(), picture);
        }
        long version = Seeded.hash(world.tiles().revision(), frameContext.smooth() ? 1 : 0);
        picture.tiles.draw(list, source.id(), version, -frameContext.cameraX(), -frameContext.cameraY());
        return true;
    }

    private boolean isLamplit(int level, int left, int top, int side) {
        return lighting.reaches(level, left + frameContext.cameraX(), top + frameContext.cameraY(), side);
    }

    private final class PlanePicture implements StillTiles.StillPicture {
        /** A lamp lights a wall from any distance in front of it. */
        private static final int ANYWHERE = 1 << 30;

        final PlacedPlane plane;
        final StillTiles tiles = new StillTiles(baker, this, false);

        PlanePicture(PlacedPlane plane) {
            this.plane = plane;
        }

        @Override
        public void draw(DrawList list) {
            plane.draw(list, frameContext, id -> false);
        }

        @Override
        public boolean mayBake(int left, int top, int side) {
            if (!plane.source().isGround() || plane.source().unlit()) {
                return true;
            }
            int level = world.scene().levelIndex(plane.source().level());
            return plane.wallLine() == null
                    ? !isLamplit(level, left, top, side)
                    : !isLamplit(level, -ANYWHERE / 2, -ANYWHERE / 2, ANYWHERE);
        }
    }

    private final class GroundPicture implements StillTiles.StillPicture {
        final int level;
        final StillTiles tiles = new StillTiles(baker, this, true);

        GroundPicture(int level) {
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
}
