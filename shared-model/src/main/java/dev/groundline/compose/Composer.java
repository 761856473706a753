package dev.groundline.compose;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.frame.Overdraw;
import dev.groundline.frame.ScratchList;
import dev.groundline.light.Lighting;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Point;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import dev.groundline.sorting.DepthSortable;
import dev.groundline.tiles.LoadedLayer;
import dev.groundline.tiles.Tile;
import dev.groundline.tiles.TileMap;
import dev.groundline.world.LevelStack;
import dev.groundline.world.PlacedPlane;
import dev.groundline.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fills draw lists from one world, at a cost that follows what is in the window. A steady frame allocates nothing. */
public final class Composer {
    private final World world;
    private final FrameContext frameContext = new FrameContext();
    private final DepthCover cover;
    private final Lighting lighting;
    private final StillLayers stills;
    private final Overdraw overdraw = new Overdraw();
    private final DrawList untrimmed = new DrawList();
    private final DrawList untinted = new DrawList();
    private final ThingsInWindow inWindow;

    private final TileMap.Filter seenTiles = this::isSeen;
    private @Nullable DebugOverlay overlay;
    private int tileLevel;

    public Composer(World world) {
        this.world = world;
        this.inWindow = new ThingsInWindow(world, frameContext);
        this.cover = new DepthCover(world);
        this.lighting = new Lighting(world, frameContext);
        this.stills = new StillLayers(world, frameContext, lighting);
    }

    /** The numbers that the last frame was placed by, for whatever is drawn over it. */
    public FrameContext frameContext() {
        return frameContext;
    }

    public void compose(Viewpoint viewpoint, DrawList result) {
        Scene scene = world.scene();
        DrawList list = viewpoint.trim() ? untrimmed : result;
        begin(viewpoint, list);
        world.beginFrame(frameContext);
        Mood mood = viewpoint.moodFor(world.mood(viewpoint.between()));
        stills.beginFrame(viewpoint.bakesStills(), mood);
        lighting.begin(list, mood, viewpoint.hidden());
        if (scene.background().alpha() < 255) {
            // A window has nothing behind it to show through.
            list.fill(Rgba.BLACK.argb());
        }
        list.fill(scene.background().argb());
        lighting.lightBackground(list, 0);
        drawPlanes(list, viewpoint, -1, false);

        LevelStack levels = world.levels();
        cover.begin(list, frameContext);
        for (int level = 0; level < levels.count(); level++) {
            if (levels.isShown(level) && !levels.isDeck(level) && !cover.hidesWhole(level)) {
                drawLevel(list, viewpoint, level);
            }
        }
        cover.finish(list);

        drawPlanes(list, viewpoint, -1, true);
        if (viewpoint.trim()) {
            overdraw.trim(untrimmed, result);
        }
        if (viewpoint.overlay()) {
            if (overlay == null) {
                overlay = new DebugOverlay(world);
            }
            overlay.draw(result, frameContext);
        }
    }

    private void begin(Viewpoint viewpoint, DrawList list) {
        Scene scene = world.scene();
        world.aim(frameContext, viewpoint.between());
        frameContext.setStyle(scene.smooth(), viewpoint.whole());
        viewpoint.setDetailOf(frameContext);
        if (viewpoint.beginWindow(list)) {
            return;
        }
        if (viewpoint.whole()) {
            frameContext.setCamera(0, 0);
            list.begin(0, 0, scene.extent().width(), scene.extent().height());
        } else {
            list.begin(0, 0, (int) Math.ceil(world.camera().viewWidth()), (int)
                    Math.ceil(world.camera().viewHeight()));
        }
    }

    private void drawPlanes(DrawList list, Viewpoint viewpoint, int level, boolean front) {
        List<PlacedPlane> planes = world.planes();
        for (int first = 0, end; first < planes.size(); first = end) {
            end = stills.endOfRun(first);
            PlacedPlane leader = planes.get(first);
            if (leader.level() != level || leader.source().front() != front) {
                continue;
            }
            int from = list.size();
            if (stills.drawPlanes(list, first, end)) {
                lighting.lightPlane(list, from, leader);
                continue;
            }
            for (int i = first; i < end; i++, from = list.size()) {
                planes.get(i).draw(list, frameContext, viewpoint.hidden());
                lighting.lightPlane(list, from, planes.get(i));
            }
        }
    }

    /** With a depth tint, a level is drawn aside first, so that tint is laid only where something lands on it. */
    private void drawLevel(DrawList out, Viewpoint viewpoint, int level) {
        DrawList list = cover.tints() ? untinted : out;
        if (cover.tints()) {
            untinted.begin(out.left(), out.top(), out.width(), out.height());
        }
        drawPlanes(list, viewpoint, level, false);
        drawTiles(list, level, TileLayer.Place.UNDER);

        ScratchList<DepthSortable> things = inWindow.sorted(list, level);
        lighting.drawUnder(list, things, level);
        if (!stills.drawThings(list, things, level)) {
            for (int i = 0; i < things.size(); i++) {
                DepthSortable thing = things.get(i);
                String id = thing.id();
                if (thing instanceof LevelStack.Deck deck) {
                    cover.transfer(untinted, out, level);
                    drawLevel(out, viewpoint, deck.level());
                } else if (id == null || !viewpoint.hidden().test(id)) {
                    int from = list.size();
                    thing.draw(list, frameContext);
                    lighting.lightThing(list, from, thing, level);
                }
            }
        }
        things.clear();
        drawTiles(list, level, TileLayer.Place.OVER);
        drawPlanes(list, viewpoint, level, true);
        cover.transfer(untinted, out, level);
    }

    private void drawTiles(DrawList list, int level, TileLayer.Place place) {
        int from = list.size();
        tileLevel = level;
        if (place != TileLayer.Place.UNDER || !stills.drawGround(list, level)) {
            world.tiles().draw(level, place, list, frameContext, seenTiles);
        }
        lighting.lightTiles(list, from, level, place);
    }

    private boolean isSeen(LoadedLayer layer, Tile tile, int column, int row) {
        return !layer.sorts(tile) && (!cover.hides(tileLevel, column, row) || spills(layer.source(), tile));
    }

    /** Whether a tile may show outside its own cell. */
    private boolean spills(TileLayer layer, Tile tile) {
        return tile.overhangs()
                || !layer.offset().equals(Point.ZERO)
                || layer.look().deviation() > 0
                || world.scene().allLevels().get(tileLevel).look().deviation() > 0;
    }
}
