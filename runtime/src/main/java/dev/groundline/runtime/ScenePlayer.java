package dev.groundline.runtime;

import com.badlogic.gdx.Application.ApplicationType;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.InputProcessor;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.JsonReader;
import com.badlogic.gdx.utils.JsonValue;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.groundline.api.Api;
import dev.groundline.art.Bitmap;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.JsonText;
import dev.groundline.scene.Notes;
import dev.groundline.scene.Point;
import dev.groundline.shell.GameShell;
import dev.groundline.shell.Gamepad;
import dev.groundline.shell.InputDevice;
import dev.groundline.story.FixedTimestep;
import dev.groundline.story.Game;
import dev.groundline.story.GameListener;
import dev.groundline.story.PlaythroughRunner;
import dev.groundline.story.Preloader;
import dev.groundline.story.SoundChannel;
import dev.groundline.world.World;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * Plays a {@link Game} in libGDX, with its sound: call {@link #update} and {@link #draw} on each frame. It belongs to the
 * rendering thread, and a steady frame allocates nothing. Whoever made it disposes of it.
 */
@Api({
    "new",
    "game",
    "world",
    "input",
    "shell",
    "gamepad",
    "hovered",
    "toScene",
    "properties",
    "addSprite",
    "update",
    "tick",
    "draw",
    "drawWithCamera",
    "pause",
    "resume",
    "isPaused",
    "setVolume",
    "setMuted",
    "dispose"
})
public final class ScenePlayer implements Disposable {
    private final Game game;
    private final GameShell shell;
    private final Gamepad gamepad;
    private final FixedTimestep timestep = new FixedTimestep();
    private final Preloader preloader;
    private final Pointer pointer;
    private final InputControls controls;
    private final Sounds sounds;
    private final SceneView view;
    private final GameListener sceneListener;
    private Runnable beforeTick = () -> {};
    private @Nullable PlaythroughRunner playthrough;

    private boolean paused;
    private boolean muted;
    private float volume = 1;

    /** Makes a player without an {@code AssetManager}, for a game from {@link SceneLoader#open}. */
    public ScenePlayer(Game game) {
        this(game, new SoundFiles(game));
    }

    ScenePlayer(Game game, SoundFiles soundFiles) {
        this(game, soundFiles, new AsyncPreloader(soundFiles));
    }

    /** For a platform that loads scenes and sounds in its own way. A preloader that can be disposed of goes with the player. */
    public ScenePlayer(Game game, SoundSource soundFiles, Preloader preloader) {
        this.game = game;
        this.preloader = preloader;
        Framing framing = new Framing(game);
        game.preloadWith(preloader);
        pointer = new Pointer(game, framing);
        shell = new GameShell(game);
        gamepad = new Gamepad(shell.input());
        ApplicationType platform = Gdx.app.getType();
        boolean handheld = platform == ApplicationType.Android || platform == ApplicationType.iOS;
        controls = new InputControls(game, shell, pointer, handheld ? InputDevice.TOUCH : InputDevice.MOUSE);
        sounds = new Sounds(soundFiles);
        view = new SceneView(game, shell, framing);
        shell.settings().onChange(() -> {
            for (SoundChannel channel : SoundChannel.values()) {
                sounds.setGain(channel, (float) shell.settings().gain(channel));
            }
        });
        game.addListener(sounds);
        sceneListener = new GameListener() {
            @Override
            public void sceneOpened(World world) {
                view.forgetBitmaps();
                view.sprites.keepThoseIn(world);
                soundFiles.keepFor(world);
            }
        };
        game.addListener(sceneListener);
    }

    /** The story: clicks, changes of scene, and listeners for events. */
    public Game game() {
        return game;
    }

    /** The open scene: its actors, props, flags and camera. Each change of scene makes a new one. */
    public World world() {
        return game.world();
    }

    /** The mouse and keys of {@code groundline play}. They do nothing until this is given to {@code Gdx.input}. */
    public InputProcessor input() {
        return controls;
    }

    /** What is drawn over the scene: replies, the inventory bar and the menus. */
    public GameShell shell() {
        return shell;
    }

    /** libGDX's core knows no gamepads, so whoever does updates this on each frame. */
    public Gamepad gamepad() {
        return gamepad;
    }

    /** Says whether {@link #input} is about to hear of a mouse or a finger. */
    public void pointWith(InputDevice device) {
        controls.device = device;
    }

    /** The hotspot that a click would set off where {@link #input} last saw the pointer. */
    public @Nullable Hotspot hovered() {
        return shell.pointer().hovered();
    }

    /** The scene pixel under a point of the window as {@code Gdx.input} gives it, or null on a bar or outside the viewport. */
    public @Nullable Point toScene(int screenX, int screenY) {
        pointer.moveTo(screenX, screenY);
        return pointer.isOnView() ? new Point(pointer.sceneX(), pointer.sceneY()) : null;
    }

    /** The {@code properties} among an object's notes, or an empty object where it has none. */
    public static JsonValue properties(Notes notes) {
        JsonText text = notes.properties();
        return new JsonReader().parse(text == null ? "{}" : text.json());
    }

    /**
     * Adds a sprite that the game draws itself, between the props and actors of the open scene. It shows once it is
     * placed, and goes when the scene changes. The size is in scene pixels, and need only hold all that is drawn.
     */
    public OwnSprite addSprite(double width, double height, OwnSprite.Look look) {
        return view.sprites.add(width, height, look);
    }

    /** Lets a playthrough of this player's game do the clicking until it ends, as in an attract mode. */
    public void follow(PlaythroughRunner playthrough) {
        this.playthrough = playthrough;
    }

    /** Sets what runs before each tick. */
    public void beforeEachTick(Runnable action) {
        beforeTick = action;
    }

    /**
     * Runs the ticks of 1/60 s that are due after this much real time. Frames between ticks show motion between them. If
     * the next scene is still loading when the fade ends, the view stays black and no tick runs.
     */
    public void update(float seconds) {
        if (paused) {
            return;
        }
        shell.input().pass(seconds);
        for (int due = timestep.ticksFor(seconds); due > 0 && !game.isLoading(); due--) {
            tick();
        }
        view.viewpoint.between(shell.isPaused() ? 1 : timestep.between());
    }

    /** Runs exactly one tick, for a game that keeps its own clock. It waits for the next scene while {@link Game#isLoading}. */
    public void tick() {
        if (paused) {
            return;
        }
        sounds.setInMenu(shell.isPaused());
        if (shell.isPaused()) {
            shell.tick();
            return;
        }
        beforeTick.run();
        if (playthrough != null && playthrough.tick()) {
            shell.afterTick();
        } else {
            playthrough = null;
            shell.tick();
        }
        view.viewpoint.between(1);
    }

    /** Stops time, sound and input, as for {@code Screen.hide}. It can still be drawn. */
    public void pause() {
        setPaused(true);
    }

    public void resume() {
        setPaused(false);
    }

    public boolean isPaused() {
        return paused;
    }

    /** Scales every sound, from 0, silent, to 1. */
    public void setVolume(float volume) {
        this.volume = MathUtils.clamp(volume, 0, 1);
        sounds.setGain(muted ? 0 : this.volume);
    }

    /** Silences it, and keeps the volume for later. */
    public void setMuted(boolean muted) {
        this.muted = muted;
        setVolume(volume);
    }

    /** Draws the view as large as fits the window, with black bars round it. No batch may be open. */
    public void draw() {
        draw(Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
    }

    /** Draws into the bound frame buffer, which has the given size in pixels, and leaves the viewport covering it. */
    public void draw(int width, int height) {
        view.draw(width, height);
        sounds.loopAmbientOf(world());
    }

    /**
     * Draws into a viewport's part of the window, and nowhere else. The scene's camera decides where to look. The
     * viewport's world size, in scene pixels, and its camera's {@code zoom} decide how much is seen. From then on
     * {@link #toScene} and {@link #input} follow it. The viewport is left applied.
     */
    public void draw(Viewport viewport) {
        view.draw(viewport);
        sounds.loopAmbientOf(world());
    }

    /**
     * As {@link #draw(Viewport)}, but the viewport's own camera decides where to look, and the scene's is held there
     * until it is released. The camera's y points up from the scene's bottom edge, and it must not be rotated.
     *
     * @param pixelsPerUnit scene pixels for each unit of the viewport's world: 1, or more for a world in metres
     */
    public void drawWithCamera(Viewport viewport, float pixelsPerUnit) {
        view.drawWithCamera(viewport, pixelsPerUnit);
        sounds.loopAmbientOf(world());
    }

    /** The view as {@link #draw()} shows it, at the view's own size. */
    public Bitmap screenshot() {
        return view.screenshot();
    }

    /** Shows or hides baselines, bands and ground. */
    public void toggleOverlay() {
        view.viewpoint.overlay(!view.viewpoint.overlay());
    }

    /** As {@link Game#reload}, for sounds too. */
    public void reload(Collection<FilePath> changed) {
        changed.forEach(sounds::forget);
        view.forgetBitmaps();
        game.reload(changed);
    }

    /** Makes the textures, buffers and shaders again, after the OpenGL context was lost and restored. */
    public void restoreGraphics() {
        view.restoreGraphics();
    }

    /** The texture memory that holds the scene's pictures. */
    public long textureBytes() {
        return view.textureBytes();
    }

    @Override
    public void dispose() {
        shell.autosave();
        shell.detach();
        game.removeListener(sounds);
        game.removeListener(sceneListener);
        if (preloader instanceof Disposable threads) {
            threads.dispose();
        }
        view.dispose();
        sounds.dispose();
    }

    private void setPaused(boolean wanted) {
        if (paused != wanted) {
            paused = wanted;
            controls.pause(wanted);
            shell.autosave();
            sounds.setPaused(wanted);
        }
    }
}
