package dev.groundline.world;

import dev.groundline.api.Api;
import dev.groundline.format.ProblemException;
import dev.groundline.format.SaveData;
import dev.groundline.frame.FrameContext;
import dev.groundline.looks.LookPasses;
import dev.groundline.navigation.Ground;
import dev.groundline.scene.Actor;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameState;
import dev.groundline.scene.Light;
import dev.groundline.scene.Mood;
import dev.groundline.scene.NameTable;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A scene in motion. Art that cannot be loaded shows as placeholders, so any scene that can be read makes a world. */
@Api({
    "file",
    "scene",
    "flags",
    "clock",
    "camera",
    "actors",
    "actor",
    "player",
    "spawn",
    "despawn",
    "props",
    "prop",
    "moveProp",
    "setPropVisible"
})
public final class World {
    private final WorldContext context;
    private final TileLevels tiles;
    private final TerrainUpdater terrainUpdater;
    private final Props props;
    private final Planes planes;
    private final Actors actors;
    private final PropMoves moves;
    private final LevelStack levels;
    private final Camera camera;
    private final SeeThrough seeThrough;
    private final Emitters emitters;
    private final FrameContext latestFrame = new FrameContext();
    private final Moods moods;
    private List<Light> lights = List.of();
    private long externalSprites;

    /** Opens a scene whose paths are relative to the located {@code file}, with no flag set. */
    public World(FilePath file, Scene scene, Assets assets) {
        this(file, scene, assets, GameState.NEW);
    }

    /** Opens a scene as a story has left it. */
    public World(FilePath file, Scene scene, Assets assets, GameState state) {
        context = new WorldContext(file, scene, assets, state, this::followFlags);
        tiles = new TileLevels(context);
        terrainUpdater = new TerrainUpdater(context, tiles);
        props = new Props(context, terrainUpdater);
        planes = new Planes(context, props);
        actors = new Actors(context, terrainUpdater, props);
        moves = new PropMoves(context, props, actors, terrainUpdater);
        levels = new LevelStack(context, actors, tiles, terrainUpdater);
        camera = new Camera(scene);
        emitters = new Emitters(context, this);
        seeThrough = new SeeThrough(context, props, planes, actors, levels, this::latestFrame);
        moods = new Moods(context);
        adopt(scene, true);
        snapCamera();
    }

    public FilePath file() {
        return context.file;
    }

    public Scene scene() {
        return context.scene;
    }

    public Assets assets() {
        return context.assets;
    }

    public Flags flags() {
        return context.flags;
    }

    /** All that the story keeps, as it is now. */
    public GameState state() {
        return context.flags.state().withProps(List.copyOf(context.propStates.all()));
    }

    /** The state that the next scene opens with: what the player carries goes with it. */
    public GameState stateOnLeaving() {
        return context.flags.state().withProps(moves.onLeaving());
    }

    public Clock clock() {
        return context.clock;
    }

    public long ticks() {
        return context.clock.ticks();
    }

    public Camera camera() {
        return camera;
    }

    public LevelStack levels() {
        return levels;
    }

    public TileLevels tiles() {
        return tiles;
    }

    /** Advances by 1/60 s: actors move and take their band's variant, then the camera moves. */
    public void tick() {
        context.clock.tick();
        moods.tick();
        actors.tick();
        camera.tick(actors.player());
        seeThrough.advance(1);
    }

    /** Shows planes and animations as they are at any tick, earlier or later. Nobody moves. */
    public void seek(long ticks) {
        context.clock.seek(ticks);
        moods.settle();
        actors.all().forEach(Walker::seek);
        seeThrough.settle();
    }

    /** Takes an edited version of the scene, at a cost that follows what changed. Time, flags and walks go on. */
    public void update(Scene edited) {
        adopt(edited, !hasFrameOf(edited));
    }

    /** Whether an edited scene has the same size, tile grid and levels. If not, an update places everything anew. */
    public boolean hasFrameOf(Scene edited) {
        Scene before = context.scene;
        return before.view().equals(edited.view())
                && before.extent().equals(edited.extent())
                && Objects.equals(before.tileset(), edited.tileset())
                && Objects.equals(before.tileOrigin(), edited.tileOrigin())
                && before.levelIndex(null) == edited.levelIndex(null)
                && before.levelIds().equals(edited.levelIds());
    }

    /** Loads again all that the scene refers to. Call it once the assets have forgotten the files that changed. */
    public void reloadAssets() {
        tiles.forgetArt();
        adopt(context.scene, true);
    }

    /** Puts the camera on its target at once, unless it is held. */
    public void snapCamera() {
        camera.snap(actors.player());
        seeThrough.settle();
    }

    public SeeThrough seeThrough() {
        return seeThrough;
    }

    /** The passes that give its things their looks. */
    public LookPasses looks() {
        return context.looks;
    }

    /** Readies it to be drawn in a frame that has been aimed. */
    public void beginFrame(FrameContext frameContext) {
        context.looks.beginFrame(frameContext.coarseness());
        emitters.follow(frameContext);
    }

    /** Sets up a frame that lies {@code between} the tick before, at 0, and the latest, at 1. */
    public void aim(FrameContext frameContext, double between) {
        camera.aim(frameContext, between);
        context.clock.time(frameContext, between);
    }

    /** A frame that is aimed at the latest tick. It is shared, so do not keep it. */
    public FrameContext latestFrame() {
        aim(latestFrame, 1);
        latestFrame.setStyle(scene().smooth(), false);
        return latestFrame;
    }

    /** The mood that a frame shows, which may be part of the way through a fade. {@code between} is as for {@link #aim}. */
    public Mood mood(double between) {
        return moods.at(between);
    }

    /** In file order, followed by any that were spawned. */
    public List<Walker> actors() {
        return actors.all();
    }

    public @Nullable Walker actor(String id) {
        return actors.find(id);
    }

    public @Nullable Walker player() {
        return actors.player();
    }

    /** The actors whose walks ended in the latest tick. */
    public List<Walker> arrivals() {
        return actors.arrivals();
    }

    /**
     * Adds an actor that is not part of the scene, or replaces one that was added so. It lasts until the scene closes.
     *
     * @throws ProblemException where its character file is missing or has an error
     * @throws IllegalArgumentException where one of the scene's own actors has its id
     */
    public Walker spawn(Actor actor) {
        assets().documents()
                .read(actor.character().from(file()), CharacterSpec.class)
                .orThrow();
        return spawnOrPlaceholder(actor);
    }

    /** As {@link #spawn}, but a character that cannot be used shows as a placeholder. */
    public Walker spawnOrPlaceholder(Actor actor) {
        return actors.spawn(actor);
    }

    /**
     * Takes any actor out of the scene until that is next opened. What it carries goes back to where it was.
     *
     * @return whether there was such an actor
     */
    public boolean despawn(String id) {
        if (actors.find(id) == null) {
            return false;
        }
        moves.takeFromCarriers();
        actors.despawn(id);
        moves.giveToCarriers();
        return true;
    }

    /** Has an actor start from where it is now whenever the scene opens. The player comes by an entry, and is left out. */
    public void leave(Walker actor) {
        actors.leave(actor);
    }

    public boolean wasLeft(Walker actor) {
        return actors.placeOf(actor.id()) != null;
    }

    /** Has an actor follow another, or with null stay where it is. */
    public void follow(Walker actor, GameState.@Nullable Following following) {
        actors.follow(actor, following);
    }

    /** Puts those who follow the player behind it. */
    public void gatherFollowers() {
        actors.gatherFollowers();
    }

    /** Makes a place in the y-sorted layer for a sprite that the game draws itself. */
    public ExternalSprite addExternalSprite(String id) {
        return new ExternalSprite(id, context, Integer.MAX_VALUE + externalSprites++);
    }

    /** In file order, shown or not, followed by any that were brought here. */
    public List<PlacedProp> props() {
        return props.all();
    }

    /** The props that have a parent, in no useful order. */
    public Set<PlacedProp> attachedProps() {
        return props.children();
    }

    public @Nullable PlacedProp prop(String id) {
        return props.find(id);
    }

    /** Whether a visible pixel of a prop is drawn over a point of the scene, leaving aside what is in front of it. */
    public boolean shows(PlacedProp prop, double x, double y) {
        return prop.keys().plane() == null
                ? prop.isShown() && prop.isNear(x, y) && prop.renderer().covers(x, y, ticks())
                : planes.showsRider(prop, latestFrame(), x, y);
    }

    /** As for a prop. */
    public boolean shows(Walker actor, double x, double y) {
        return actor.isPresent() && actor.isNear(x, y) && actor.renderer().covers(latestFrame(), x, y);
    }

    /**
     * Makes a prop follow an actor and sort with it.
     *
     * @param offset from the feet to the prop's pivot while the actor faces right; null for in front, halfway up
     */
    public void carry(PlacedProp prop, Walker carrier, @Nullable Point offset) {
        moves.carry(prop, carrier, offset);
    }

    /**
     * Puts a prop down, if it is being carried.
     *
     * @param id as in the scene that it came from
     * @param pivotAt where its pivot lands; null for the carrier's feet
     */
    public void drop(String id, @Nullable Point pivotAt) {
        moves.drop(id, pivotAt);
    }

    /**
     * Gives a prop a new {@code at}: the top left of its picture, from its parent's if it has one. Its baseline,
     * footprint and children go with it, and it is still there when the player comes back.
     *
     * @throws IllegalArgumentException where the scene has no such prop
     */
    public void moveProp(String id, Point at) {
        moves.move(id, at);
    }

    /**
     * Overrides a prop's {@code visible} for the rest of the game. Its {@code when} must still hold for it to show.
     *
     * @throws IllegalArgumentException where the scene has no such prop
     */
    public void setPropVisible(String id, boolean visible) {
        moves.show(id, visible);
    }

    /** The scene's, followed by those on props that were brought here.  */
    public List<Light> lights() {
        return lights;
    }

    /** Ends what {@link PlacedProp#showPartOfCycle} began. A prop that does not loop stays on its last or its first frame. */
    public void endAnimation(String id, boolean atLastFrame) {
        moves.endAnimation(id, atLastFrame);
    }

    public List<PlacedPlane> planes() {
        return planes.all();
    }

    public @Nullable PlacedPlane plane(String id) {
        return planes.find(id);
    }

    /** The point of the scene over which a plane's origin is drawn now, from which its riders are placed. For none it is zero. */
    public Point planeOrigin(@Nullable String id) {
        return id == null ? Point.ZERO : planes.origin(id, latestFrame());
    }

    public int viewLevel() {
        return levels.viewLevel();
    }

    public void lookAt(int level) {
        levels.lookAt(level);
    }

    /** The ids in the shown levels' action layers, in view or not, from back to front. */
    public List<String> order() {
        return levels.order();
    }

    /** Where feet may be that keep {@code radius} pixels from every edge. Ask again after an edit. */
    public Ground ground(double radius) {
        return terrainUpdater.terrain().ground(radius);
    }

    /** It changes whenever the ground may have. */
    public long groundRevision() {
        return terrainUpdater.revision();
    }

    /** Writes or reads all that moves in it. What its {@link #state} holds is not part of this. */
    public void keep(SaveData data) {
        context.clock.keep(data.part("clock"));
        moods.keep(data.part("mood"));
        levels.keep(data);
        NameTable ids = data.ids();
        SaveData appeared = data.part("appeared");
        planes.all().forEach(plane -> plane.keep(appeared));
        for (PlacedProp prop : props.all()) {
            if (prop.appearedAt != 0 || data.isReading()) {
                prop.appearedAt = appeared.count(ids.keyAmong(appeared.keys(), prop.id()), prop.appearedAt);
            }
        }
        SaveData walkers = data.part("actors");
        actors.all().forEach(walker -> walker.keep(walkers.part(ids.keyAmong(walkers.keys(), walker.id()))));
        camera.keep(data.part("camera"), actors.player());
        seeThrough.keep(data.part("seeThrough"));
    }

    private void adopt(Scene edited, boolean afresh) {
        Scene before = context.scene;
        moves.takeFromCarriers();
        context.scene = edited;
        tiles.update(afresh);
        terrainUpdater.update(afresh);
        props.update(afresh || (props.anyScalesWithDepth() && !sameDepths(before, edited)));
        planes.update(tiles.palette(), afresh);
        actors.update(before, afresh);
        moves.giveToCarriers();
        levels.update();
        lights = context.propStates.lightsIn(edited);
        emitters.update();
        moods.settle();
        camera.adopt(edited, actors.player());
        seeThrough.settle();
    }

    private static boolean sameDepths(Scene one, Scene other) {
        return Objects.equals(one.ramp(), other.ramp())
                && one.levels().equals(other.levels())
                && one.planes().equals(other.planes());
    }

    private void followFlags() {
        actors.avoid(terrainUpdater.watch(() -> {
            props.followFlags();
            terrainUpdater.update(false);
        }));
        planes.followFlags();
        actors.followFlags();
        moods.followFlags();
    }
}
