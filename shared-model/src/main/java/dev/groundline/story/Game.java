package dev.groundline.story;

import dev.groundline.api.Api;
import dev.groundline.compose.Viewpoint;
import dev.groundline.format.FileKind;
import dev.groundline.format.ProblemException;
import dev.groundline.format.SaveData;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.frame.ScreenMapping;
import dev.groundline.language.Localization;
import dev.groundline.navigation.Spot;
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
import dev.groundline.scene.Ticks;
import dev.groundline.text.Typeface;
import dev.groundline.world.Assets;
import dev.groundline.world.SceneNames;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A story being played: one world after another, each opened with the state that the last one left. It belongs to one thread. */
@Api({
    "world",
    "title",
    "addListener",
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
    /** Each half of a change of scene. */
    private static final int FADE_TICKS = 15;
    /** Hotspots may set each other off for ever, so one skip runs at most an hour. */
    private static final long MOST_SKIPPED = Ticks.in(3600);

    final Listeners listeners = new Listeners();
    final MusicMixer music = new MusicMixer(this);

    /** The file that was opened: the game file, or else the first scene. */
    private FilePath root;

    private SceneSession session;
    private @Nullable GameFile gameFile;
    private Preloader preloader = Preloader.NONE;
    private boolean drawsSpeech = true;
    private boolean started;
    private boolean atTitle;

    /** The exit being taken, while the scene fades out. */
    private @Nullable SceneChange leaving;

    /** From 0, clear, to {@link #FADE_TICKS}, black. */
    private int darkness;

    private @Nullable SaveLoad loading;

    /** Ticks, over all scenes and all runs. */
    private long played;

    // The inventory, and what it was made from.
    private List<InventoryItem> held = List.of();
    private List<String> heldIds = List.of();
    private GameSpec heldIn = GameSpec.DEFAULT;

    /** Plays a world, which the game then changes. */
    public Game(World world) {
        root = world.file();
        session = session(world);
    }

    /**
     * Opens a located scene file or game file.
     *
     * @throws ProblemException where it, or a file that it needs, has an error
     */
    public static Game open(FilePath file, Assets assets) {
        if (!FileKind.GAME.names(file)) {
            return new Game(new World(file, SceneFiles.read(file, assets), assets));
        }
        GameFile gameFile = GameFile.read(file, assets);
        FilePath first = gameFile.spec().scene().from(file);
        Game game = new Game(new World(
                first,
                SceneFiles.read(first, assets),
                assets,
                GameState.of(gameFile.spec().flags())));
        game.gameFile = gameFile;
        game.root = file;
        return game;
    }

    /**
     * Plays any world under a located game file, such as a scene that has not been saved.
     *
     * @throws ProblemException where the game file has an error
     */
    public static Game openAt(FilePath file, World world) {
        Game game = new Game(world);
        game.gameFile = GameFile.read(file, world.assets());
        game.root = file;
        return game;
    }

    /** The located file that was opened: the game file, or else the first scene. */
    public FilePath file() {
        return root;
    }

    /** The game file, or an empty one where a scene was opened. */
    public GameSpec spec() {
        return gameFile == null ? GameSpec.DEFAULT : gameFile.spec();
    }

    /** The scene that is open now. */
    public World world() {
        return session.world;
    }

    /** The game file's title, else the open scene's name. */
    public String title() {
        String title = gameFile == null ? null : gameFile.spec().title();
        return title != null && !title.isBlank()
                ? translate(title)
                : world().scene().title(world().file());
    }

    /** The words and the font of the language that is being played. It is a new object after each change. */
    public Localization localization() {
        return gameFile == null ? Localization.NONE : gameFile.localization();
    }

    /** A line, reply, label or name in the language that is being played. The game itself gives them as files do. */
    public String translate(String text) {
        return localization().translate(text);
    }

    public Typeface typeface() {
        return localization().typeface();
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
        if (gameFile == null) {
            throw new IllegalArgumentException("Only a game file has languages, and this is a scene.");
        }
        gameFile = gameFile.inLanguage(id, world().assets());
    }

    /** What the story keeps from scene to scene, as it is now. */
    public GameState state() {
        return world().state();
    }

    /** Has later scenes loaded by a preloader. A caller that must not wait then ticks only while not {@link #isLoading}. */
    public void preloadWith(Preloader preloader) {
        this.preloader = preloader;
    }

    /** Whether the fade has ended before the next scene has loaded, so that a tick would wait for it. */
    public boolean isLoading() {
        return loading != null ? loading.isLoading() : leaving != null && darkness == FADE_TICKS && leaving.isLoading();
    }

    public void addListener(GameListener listener) {
        listeners.add(listener);
        music.tell(listener);
    }

    /** While it is held, as behind a title screen, the scene moves and its music plays, but the story does not start. */
    public void hold(boolean held) {
        atTitle = held;
        if (held) {
            music.start();
        }
    }

    /** Announces the first scene and runs its start hotspots. The first tick, click or frame does this if nobody has. */
    public void start() {
        if (!started && !atTitle) {
            started = true;
            listeners.sceneOpened(world());
            if (played == 0) {
                music.start();
            } else {
                music.follow();
            }
            session.begin();
        }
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
        session.script.choose(reply);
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
        return takesInput() && session.perform(move);
    }

    /** The replies on offer, as the very same list until they change. */
    public List<Reply> replies() {
        return session.script.replies();
    }

    /** The inventory, in the order given, as the very same list until it changes. */
    @SuppressWarnings("ReferenceEquality") // Each is one object until it changes.
    public List<InventoryItem> items() {
        List<String> ids = world().flags().state().items();
        if (ids != heldIds || spec() != heldIn) {
            heldIds = ids;
            heldIn = spec();
            held = ids.stream().map(heldIn::findItem).filter(Objects::nonNull).toList();
        }
        return held;
    }

    /** How the game has ended, or null while it goes on. After the end the scene still moves, and takes no input. */
    public Effect.@Nullable EndGame ended() {
        return world().flags().state().ending();
    }

    public boolean isScriptRunning() {
        return session.script.isRunning();
    }

    /**
     * Runs the ticks of the scripts that are under way at once and without their sounds, so that all ends just as if
     * they had been watched. It stops at replies, and at a change of scene.
     */
    public void skip() {
        start();
        Script script = session.script;
        if (script.isProceeding()) {
            return;
        }
        script.effects.lines.forEach(SpokenLine::silence);
        listeners.skipping = true;
        try {
            for (long left = MOST_SKIPPED;
                    left > 0 && leaving == null && loading == null && isScriptRunning() && !session.script.isAsking();
                    left--) {
                tick();
            }
        } finally {
            listeners.skipping = false;
        }
    }

    /** Ends the line that is showing, if one is. */
    public void skipSpeech() {
        session.script.skipSpeech();
    }

    /** Walks the player as arrow keys do, unless a script is running. Call it before each tick; {@code 0, 0} stops. */
    public void steer(double dx, double dy) {
        session.steer(takesInput() ? dx : 0, takesInput() ? dy : 0);
    }

    /** The hotspot that a click at a point of the scene would set off. */
    public @Nullable Hotspot hotspotAt(double x, double y) {
        return hotspotAt(x, y, null);
    }

    /** The hotspot that an item, or a click with none, would set off there. */
    public @Nullable Hotspot hotspotAt(double x, double y, @Nullable String item) {
        return takesInput() ? session.hotspots.at(x, y, item) : null;
    }

    /** The label of the hotspot at a point. With an item in hand, things that it does not fit are named too. */
    public @Nullable String labelAt(double x, double y, @Nullable String item) {
        Hotspot hotspot = hotspotAt(x, y, item);
        String label = hotspot == null ? null : hotspot.label();
        return label == null && item != null ? labelAt(x, y, null) : label;
    }

    /**
     * A point to click in place of one that just misses a small hotspot, or null where that one is as good as any. Each
     * hotspot counts as at least {@code size} scene pixels wide and high.
     */
    public @Nullable Point aim(double x, double y, @Nullable String item, double size) {
        return takesInput() ? session.aim.near(x, y, item, size) : null;
    }

    /** The hotspots that an item, or a click with none, can set off now, in file order. Each has a point in view where it can. */
    public List<HotspotTarget> targets(@Nullable String item) {
        return takesInput() ? session.aim.targets(item) : List.of();
    }

    /** As {@link #targets}, for one hotspot with its own item. It is null where no point would set that off. */
    public @Nullable Point pointOf(Hotspot hotspot) {
        return takesInput() ? session.aim.pointOf(hotspot, hotspot.item()) : null;
    }

    /** The line that is showing. */
    public @Nullable String speech() {
        Speech speech = session.script.speech();
        return speech == null ? null : speech.text();
    }

    /** The top of whoever says the line that is showing, in scene pixels. It is null where none can be seen. */
    public @Nullable Point speechAnchor() {
        Speech speech = session.script.speech();
        return speech == null ? null : speech.head(world());
    }

    /** Turns the built-in speech bubbles off or on. Lines still take their time, and listeners still hear them. */
    public void drawSpeech(boolean drawn) {
        drawsSpeech = drawn;
    }

    /** Whether the player's walk, all scripts and any fade have ended, or only a reply is awaited. */
    public boolean settled() {
        start();
        return leaving == null && darkness == 0 && session.isSettled();
    }

    /** Advances by 1/60 s. */
    public void tick() {
        if (loading != null) {
            try {
                resume(loading);
            } catch (ProblemException e) {
                listeners.failed(e);
            }
        }
        start();
        music.tick();
        if (atTitle) {
            world().tick();
            return;
        }
        played++;
        SceneChange change = leaving;
        if (change == null) {
            darkness = Math.max(0, darkness - 1);
            session.tick();
            List<Walker> arrivals = world().arrivals();
            for (int i = 0; i < arrivals.size(); i++) {
                listeners.arrived(arrivals.get(i));
            }
        } else if (darkness < FADE_TICKS) {
            darkness++;
            world().tick();
        } else {
            leaving = null;
            arrive(change);
        }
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
        leave(new Effect.GoTo(scene, entry));
    }

    /** Fills a draw list with the world, any spoken line, and any fade. */
    public void compose(Viewpoint viewpoint, DrawList list) {
        compose(viewpoint, list, true);
    }

    /** Without {@code speech}, the caller is to {@link #composeSpeech} on a list of its own. */
    public void compose(Viewpoint viewpoint, DrawList list, boolean speech) {
        start();
        session.composer.compose(viewpoint, list);
        if (speech) {
            composeSpeech(list, null, BubbleStyle.PLAIN);
        }
        if (darkness > 0) {
            list.style(null, (double) darkness / FADE_TICKS, false);
            list.fill(Rgba.BLACK.argb());
        }
    }

    /** Adds the last frame's bubbles to a list on which the view lies as {@code screen} says, or with null to that frame's own. */
    public void composeSpeech(DrawList list, @Nullable ScreenMapping screen, BubbleStyle style) {
        List<SpokenLine> lines = session.script.effects.lines;
        for (int i = 0; i < lines.size() && drawsSpeech; i++) {
            lines.get(i).speech.draw(list, screen, style, this);
        }
    }

    /** The numbers that the last frame was placed by. */
    public FrameContext frameContext() {
        return session.composer.frameContext();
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
        if (gameFile != null) {
            gameFile = gameFile.reloadedInto(world);
        }
        Walker player = world.player();
        Spot place = player == null ? null : player.spot();
        String level = place == null
                ? null
                : world.scene().allLevels().get(place.level()).id();
        world.update(scene);
        world.reloadAssets();
        if (player != null && place != null && scene.findLevel(level) >= 0) {
            Spot kept = new Spot(place.point(), scene.findLevel(level));
            if (!kept.equals(player.spot())) {
                player.placeAt(kept);
            }
        }
        session.hotspots.arrive();
        if (leaving != null) {
            leave(leaving.exit);
        }
    }

    /** What its saves are stored under. */
    public String id() {
        return spec().savesId(root);
    }

    /** The game as it is at this tick, as a text for {@link #load}. It changes nothing. */
    public String save() {
        if (loading != null) {
            return SaveText.write(loading.data);
        }
        SaveData data = SaveData.forWriting();
        SceneNames names = new SceneNames(root);
        data.text("title", world().scene().title(world().file()));
        data.bool("ended", ended() != null);
        data.texts("firstFlags", spec().flags());
        names.keep(data, "scene", world().file());
        SavedFacts.keep(data.part("state"), state(), names);
        world().keep(data.part("world"));
        Checkpoint checkpoint = session.script.checkpoint();
        if (checkpoint != null) {
            checkpoint.keep(data.part("checkpoint"), world().scene(), names);
            data.text("fingerprint", checkpoint.fingerprint(world().scene(), spec()));
        }
        keep(data, checkpoint);
        return SaveText.write(data);
    }

    /**
     * Goes on from a save of this game, or of an earlier version of it. With a preloader that takes time, that happens
     * on the first tick after it has ceased {@link #isLoading}.
     *
     * @throws IllegalArgumentException where the save is damaged, or is from a later Groundline. The game stays as it is
     * @throws ProblemException where the saved scene has an error
     */
    public void load(String save) {
        SaveLoad load =
                new SaveLoad(SaveText.read(save), new SceneNames(root), savedSpec(), world().assets(), preloader);
        loading = load;
        if (!load.isLoading()) {
            resume(load);
        }
    }

    /** How far the scripts that are under way have got, as a text for {@link #branch}. */
    public String progress() {
        SaveData data = SaveData.forWriting();
        session.keep(data, session.script.checkpoint());
        return data.json();
    }

    /** Another game of the same file that is already under way in a world, with scripts of some {@link #progress} or none. */
    public Game branch(World world, @Nullable String progress) {
        Game branch = new Game(world);
        branch.root = root;
        branch.gameFile = gameFile;
        branch.started = true;
        branch.session.hotspots.arrive();
        if (progress != null) {
            branch.session.keep(SaveData.parse(progress), null);
        }
        return branch;
    }

    private GameSpec savedSpec() {
        return gameFile == null ? GameSpec.DEFAULT.withScene(root) : gameFile.spec();
    }

    private void resume(SaveLoad load) {
        loading = null;
        session = session(load.await());
        leaving = null;
        darkness = 0;
        started = false;
        played = load.data.count("played", 0);
        if (load.fit == SaveLoad.SaveFit.EXACT) {
            keep(load.data, load.checkpoint);
        } else if (load.fit == SaveLoad.SaveFit.CHECKPOINT) {
            started = true;
            session.restart(load.data.part("session"));
        }
        if (started) {
            listeners.resumed(world());
        }
        music.start();
    }

    private void keep(SaveData data, @Nullable Checkpoint checkpoint) {
        played = data.count("played", played);
        started = data.bool("started", started);
        darkness = data.index("darkness", darkness);
        session.keep(data.part("session"), checkpoint);
        SceneNames names = new SceneNames(root);
        Effect.GoTo exit = data.optional(
                "leaving",
                leaving == null ? null : leaving.exit,
                Effect.GoTo.DEFAULT,
                (part, each) -> new Effect.GoTo(
                        names.keep(part, "scene", each.scene().from(world().file())),
                        part.optionalText("entry", each.entry())));
        if (exit != null && data.isReading()) {
            leaving = new SceneChange(world(), exit, preloader);
        }
    }

    private boolean takesInput() {
        return leaving == null && ended() == null && !isScriptRunning();
    }

    /** Puts a located scene in place of the first, in a game that has not started. */
    void startIn(FilePath scene) {
        Assets assets = world().assets();
        session = session(new World(scene, SceneFiles.read(scene, assets), assets, state()));
    }

    private SceneSession session(World world) {
        return new SceneSession(this, world);
    }

    void leave(Effect.GoTo exit) {
        leaving = new SceneChange(world(), exit, preloader);
        session.steer(0, 0);
    }

    private void arrive(SceneChange change) {
        try {
            session = session(change.arrive());
        } catch (ProblemException e) {
            listeners.failed(e);
            return;
        }
        started = false;
        start();
    }
}
