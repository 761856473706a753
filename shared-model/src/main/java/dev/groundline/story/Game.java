package dev.groundline.story;

import dev.groundline.api.Api;
import dev.groundline.compose.Viewpoint;
import dev.groundline.format.ProblemException;
import dev.groundline.format.SaveData;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.frame.ScreenMapping;
import dev.groundline.language.Localization;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.GameState;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.InventoryItem;
import dev.groundline.scene.Language;
import dev.groundline.scene.Point;
import dev.groundline.scene.Reply;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Step;
import dev.groundline.world.Assets;
import dev.groundline.world.NameTables;
import dev.groundline.world.World;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A story being played: one world after another, each opened with the state that the last one left. It belongs to one thread. */
@Api({
    "world",
    "title",
    "addListener",
    "removeListener",
    "click",
    "use",
    "combine",
    "look",
    "items",
    "replies",
    "choose",
    "skip",
    "skipSpeech",
    "steer",
    "hotspotAt",
    "speech",
    "speechAnchor",
    "drawSpeech",
    "settled",
    "goTo",
    "isLoading",
    "translate",
    "language",
    "setLanguage",
    "id",
    "save",
    "load"
})
public final class Game {
    final Listeners listeners = new Listeners();
    final MusicMixer music = new MusicMixer(this);
    final SceneFlow flow;

    private final HeldItems items = new HeldItems();
    private GameFile gameFile;
    private boolean drawsSpeech = true;

    /** Plays a world, which the game then changes. */
    public Game(World world) {
        this(GameFile.ofScene(world.file()), world);
    }

    private Game(GameFile gameFile, World world) {
        this.gameFile = gameFile;
        flow = new SceneFlow(this, world);
    }

    /**
     * Opens a located scene file or game file.
     *
     * @throws ProblemException where it, or a file that it needs, has an error
     */
    public static Game open(FilePath file, Assets assets) {
        GameFile gameFile = GameFile.read(file, assets);
        FilePath first = gameFile.spec().scene().from(file);
        return new Game(
                gameFile,
                new World(
                        first,
                        SceneFiles.read(first, assets),
                        assets,
                        GameState.of(gameFile.spec().flags())));
    }

    /**
     * Plays any world under a located game file, such as a scene that has not been saved.
     *
     * @throws ProblemException where the game file has an error
     */
    public static Game openAt(FilePath file, World world) {
        return new Game(GameFile.read(file, world.assets()), world);
    }

    /** The located file that was opened: the game file, or else the first scene. */
    public FilePath file() {
        return gameFile.file();
    }

    /** The game file, or where a scene was opened one that only names it. */
    public GameSpec spec() {
        return gameFile.spec();
    }

    /** The scene that is open now. */
    public World world() {
        return flow.session.world;
    }

    /** The game file's title, else the open scene's name. */
    public String title() {
        String title = spec().givenTitle().orElse(null);
        return title != null ? translate(title) : world().scene().title(world().file());
    }

    /** The words and the font of the language that is being played. It is a new object after each change. */
    public Localization localization() {
        return gameFile.localization();
    }

    /** A line, reply, label or name in the language that is being played. The game itself gives them as files do. */
    public String translate(String text) {
        return localization().translate(text);
    }

    /** The id of the language that is being played, or null in a game that lists none. */
    public @Nullable String language() {
        Language language = localization().language();
        return language == null ? null : language.id();
    }

    /**
     * Changes to another of the game file's languages.
     *
     * @throws IllegalArgumentException where it lists no such language
     * @throws ProblemException where the language's translations or font cannot be used
     */
    public void setLanguage(String id) {
        gameFile = gameFile.inLanguage(id, world().assets());
    }

    /** What the story keeps from scene to scene, as it is now. */
    public GameState state() {
        return world().state();
    }

    /** Has later scenes loaded by a preloader. A caller that must not wait then ticks only while not {@link #isLoading}. */
    public void preloadWith(Preloader preloader) {
        flow.preloader = preloader;
    }

    /** Whether the fade has ended before the next scene has loaded, so that a tick would wait for it. */
    public boolean isLoading() {
        return flow.isLoading();
    }

    public void addListener(GameListener listener) {
        listeners.add(listener);
        music.tell(listener);
    }

    /** The listener hears no later event. One that was never added is ignored. */
    public void removeListener(GameListener listener) {
        listeners.remove(listener);
    }

    /** While it is held, as behind a title screen, the scene moves and its music plays, but the story does not start. */
    public void hold(boolean held) {
        flow.held = held;
        if (held) {
            music.start();
        }
    }

    /** Announces the first scene and runs its start hotspots. The first tick, click or frame does this if nobody has. */
    public void start() {
        flow.start();
    }

    /** A click in scene pixels: it ends a spoken line, sets off a hotspot, or walks. Other scripts run on regardless. */
    public void click(double x, double y) {
        start();
        if (isScriptRunning()) {
            skipSpeech();
        } else {
            perform(new Step.Click(new Point(x, y), null, null));
        }
    }

    /** Uses an item at a point of the scene. False, as for all such calls, where the player lacks it or cannot act now. */
    public boolean use(String item, double x, double y) {
        return perform(new Step.Click(new Point(x, y), null, item));
    }

    /** Uses an item on another. */
    public boolean combine(String item, String other) {
        return perform(new Step.Combine(item, other));
    }

    /** Looks at an item. */
    public boolean look(String item) {
        return perform(new Step.LookAt(item));
    }

    /** Picks one of the {@link #replies}. */
    public boolean choose(Reply reply) {
        if (!replies().contains(reply)) {
            return false;
        }
        listeners.acted(new Step.PickReply(reply.text()));
        flow.session.script.choose(reply);
        return true;
    }

    /** Does what a playthrough's step has the player do, and tells whether that could be done. It does not change the level in view. */
    public boolean perform(Step.Move move) {
        start();
        if (move instanceof Step.PickReply pick) {
            return replies().stream()
                    .filter(reply -> reply.text().equals(pick.text()))
                    .findFirst()
                    .map(this::choose)
                    .orElse(false);
        }
        return flow.takesInput() && flow.session.perform(move);
    }

    /** The replies on offer, as the very same list until they change. */
    public List<Reply> replies() {
        return flow.session.script.replies();
    }

    /** The inventory, in the order given, as the very same list until it changes. */
    public List<InventoryItem> items() {
        return items.of(world().flags().state(), spec());
    }

    /** How the game has ended, or null while it goes on. After the end the scene still moves, and takes no input. */
    public Effect.@Nullable EndGame ended() {
        return world().flags().state().ending();
    }

    public boolean isScriptRunning() {
        return flow.session.script.isRunning();
    }

    /**
     * Runs the ticks of the scripts that are under way at once and without their sounds, so that all ends just as if
     * they had been watched. It stops at replies, and at a change of scene.
     */
    public void skip() {
        flow.skip();
    }

    /** Ends the line that is showing, if one is. */
    public void skipSpeech() {
        flow.session.script.skipSpeech();
    }

    /** Walks the player as arrow keys do, unless a script is running. Call it before each tick; {@code 0, 0} stops. */
    public void steer(double dx, double dy) {
        flow.session.steer(flow.takesInput() ? dx : 0, flow.takesInput() ? dy : 0);
    }

    /** The hotspot that a click at a point of the scene would set off. */
    public @Nullable Hotspot hotspotAt(double x, double y) {
        return aim().at(x, y, null);
    }

    /** For finding the hotspots of the open scene. */
    public HotspotAim aim() {
        return flow.session.aim;
    }

    /** The line that is showing. */
    public @Nullable String speech() {
        Speech speech = flow.session.script.speech();
        return speech == null ? null : speech.text();
    }

    /** The top of whoever says the line that is showing, in scene pixels. It is null where none can be seen. */
    public @Nullable Point speechAnchor() {
        Speech speech = flow.session.script.speech();
        return speech == null ? null : speech.head(world());
    }

    /** Turns the built-in speech bubbles off or on. Lines still take their time, and listeners still hear them. */
    public void drawSpeech(boolean drawn) {
        drawsSpeech = drawn;
    }

    /** Whether the player's walk, all scripts and any fade have ended, or only a reply is awaited. */
    public boolean settled() {
        start();
        return flow.isSettled();
    }

    /** Advances by 1/60 s. */
    public void tick() {
        flow.tick();
    }

    /**
     * Fades to a scene. Listeners hear {@link GameListener#failed} if it cannot be opened.
     *
     * @param scene located, or relative to the open one
     * @param entry where the player arrives, or null for its own place in that scene
     * @throws IllegalArgumentException where the scene has no such entry
     */
    public void goTo(FilePath scene, @Nullable String entry) {
        if (entry != null) {
            SceneFiles.requireEntry(scene.from(world().file()), entry, world().assets());
        }
        flow.leave(new Effect.GoTo(scene, entry));
    }

    /** Fills a draw list with the world, any spoken line, and any fade. */
    public void compose(Viewpoint viewpoint, DrawList list) {
        compose(viewpoint, list, true);
    }

    /** Without {@code speech}, the caller is to {@link #composeSpeech} on a list of its own. */
    public void compose(Viewpoint viewpoint, DrawList list, boolean speech) {
        start();
        flow.session.composer.compose(viewpoint, list);
        if (speech) {
            composeSpeech(list, null, BubbleStyle.PLAIN);
        }
        if (flow.fade() > 0) {
            list.style(null, flow.fade(), false);
            list.fill(Rgba.BLACK.argb());
        }
    }

    /** Adds the last frame's bubbles to a list on which the view lies as {@code screen} says, or with null to that frame's own. */
    public void composeSpeech(DrawList list, @Nullable ScreenMapping screen, BubbleStyle style) {
        List<SpokenLine> lines = flow.session.script.effects.lines;
        for (int i = 0; i < lines.size() && drawsSpeech; i++) {
            lines.get(i).speech.draw(list, screen, style, this);
        }
    }

    /** The numbers that the last frame was placed by. */
    public FrameContext frameContext() {
        return flow.session.composer.frameContext();
    }

    /**
     * Picks up located files that have changed, keeping the player's place, the flags and the time.
     *
     * @throws ProblemException where the scene or the game file now has an error. The last good one goes on.
     */
    public void reload(Collection<FilePath> changed) {
        World world = world();
        changed.forEach(world.assets()::forget);
        Scene scene = SceneFiles.read(world.file(), world.assets());
        gameFile = gameFile.reloadedInto(world);
        flow.reload(scene);
    }

    /** What its saves are stored under. */
    public String id() {
        return spec().savesId(file());
    }

    /** The game as it is at this tick, as a text for {@link #load}. It changes nothing. */
    public String save() {
        return SaveText.write(flow.loading != null ? flow.loading.data : SaveLoad.capture(this));
    }

    /**
     * Goes on from a save of this game, or of an earlier version of it. With a preloader that takes time, that happens
     * on the first tick after it has ceased {@link #isLoading}.
     *
     * @throws IllegalArgumentException where the save is damaged, or is from a later Groundline. The game stays as it is
     * @throws ProblemException where the saved scene has an error
     */
    public void load(String save) {
        flow.load(new SaveLoad(SaveText.read(save), saveNames(), spec(), world().assets(), flow.preloader));
    }

    NameTables saveNames() {
        return new NameTables(file(), spec().savedAs());
    }

    /** How far the scripts that are under way have got, as a text for {@link #branch}. */
    public String progress() {
        SaveData data = SaveData.forWriting();
        flow.session.keep(data, flow.session.script.checkpoint());
        return data.json();
    }

    /** Another game of the same file that is already under way in a world, with scripts of some {@link #progress} or none. */
    public Game branch(World world, @Nullable String progress) {
        Game branch = new Game(gameFile, world);
        branch.flow.started = true;
        branch.flow.session.hotspots.arrive();
        if (progress != null) {
            branch.flow.session.keep(SaveData.parse(progress), null);
        }
        return branch;
    }
}
