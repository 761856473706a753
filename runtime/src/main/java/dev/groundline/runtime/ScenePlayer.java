package dev.groundline.runtime;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.InputProcessor;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.JsonReader;
import com.badlogic.gdx.utils.JsonValue;
import dev.groundline.art.Bitmap;
import dev.groundline.compose.Viewpoint;
import dev.groundline.frame.DrawList;
import dev.groundline.runtime.gl.Screen;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.JsonText;
import dev.groundline.scene.Notes;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.story.Game;
import dev.groundline.story.GameListener;
import dev.groundline.story.Pacer;
import dev.groundline.story.PlaythroughRunner;
import dev.groundline.world.World;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * Plays a {@link Game} in libGDX, with its sound: call {@link #update} and {@link #draw} on each frame. It belongs to the
 * rendering thread, and a steady frame allocates nothing. Whoever made it disposes of it.
 */
public final class ScenePlayer implements Disposable {
    private final Game game;
    private final Screen screen = new Screen();
    private final Viewpoint viewpoint = new Viewpoint().trim(true);
    private final DrawList list = new DrawList();
    private final Pacer pacer = new Pacer();
    private final Pointer pointer;
    private final Controls controls;
    private final Sounds sounds;
    private final OwnSprites sprites;
    private @Nullable PlaythroughRunner playthrough;
    private @Nullable Scene heard;

    /** Makes a player without an {@code AssetManager}, for a game from {@link SceneLoader#open}. */
    public ScenePlayer(Game game) {
        this.game = game;
        pointer = new Pointer(game);
        controls = new Controls(game, pointer);
        sounds = new Sounds(game.world().assets().files());
        sprites = new OwnSprites(game, list);
        screen.painter().onGuest(sprites::draw);
        game.addListener(new GameListener() {
            @Override
            public void sceneOpened(World world) {
                screen.painter().forgetBitmaps();
                sprites.keepThoseIn(world);
            }

            @Override
            public void sounded(FilePath file, double volume) {
                sounds.play(file, volume);
            }
        });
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

    /** The hotspot that a click would set off where {@link #input} last saw the pointer. */
    public @Nullable Hotspot hovered() {
        return pointer.isOnView() ? game.hotspotAt(pointer.sceneX(), pointer.sceneY()) : null;
    }

    /** The scene pixel under a point of the window as {@code Gdx.input} gives it, or null on a bar. */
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
        return sprites.add(width, height, look);
    }

    /** Lets a playthrough of this player's game do the clicking until it ends, as in an attract mode. */
    public void follow(PlaythroughRunner playthrough) {
        this.playthrough = playthrough;
    }

    /** Runs the ticks of 1/60 s that are due after this much real time. Frames between ticks show motion between them. */
    public void update(float seconds) {
        controls.pan(seconds);
        for (int due = pacer.ticksFor(seconds); due > 0; due--) {
            tick();
        }
        viewpoint.between(pacer.between());
    }

    /** Runs exactly one tick, for a game that keeps its own clock. */
    public void tick() {
        if (playthrough == null || !playthrough.tick()) {
            playthrough = null;
            controls.steer();
            game.tick();
        }
        viewpoint.between(1);
    }

    /** Draws the view as large as fits the window, with black bars round it. No batch may be open. */
    public void draw() {
        draw(Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
    }

    /** Draws into the bound frame buffer, which has the given size in pixels, and leaves the viewport covering it. */
    public void draw(int width, int height) {
        game.compose(viewpoint, list);
        screen.show(list, world().scene().view(), world().camera().zoom(), width, height);
        loopAmbient();
    }

    /** The view as {@link #draw} shows it, at the view's own size. */
    public Bitmap screenshot() {
        game.compose(viewpoint, list);
        Bitmap picture = screen.capture(list);
        int zoom = world().camera().zoom();
        return zoom == 1 ? picture : screen.scale(picture, zoom, world().scene().view());
    }

    /** Shows or hides baselines, bands and ground. */
    public void toggleOverlay() {
        viewpoint.overlay(!viewpoint.overlay());
    }

    /** As {@link Game#reload}, for sounds too. */
    public void reload(Collection<FilePath> changed) {
        changed.forEach(sounds::forget);
        screen.painter().forgetBitmaps();
        game.reload(changed);
    }

    /** The texture memory that holds the scene's pictures. */
    public long textureBytes() {
        return screen.painter().textureBytes();
    }

    @Override
    public void dispose() {
        screen.dispose();
        sounds.dispose();
        sprites.dispose();
    }

    @SuppressWarnings("ReferenceEquality") // Comparing whole scenes on every frame would be slow.
    private void loopAmbient() {
        Scene scene = world().scene();
        if (scene != heard) {
            heard = scene;
            FilePath ambient = scene.ambient();
            sounds.loop(ambient == null ? null : ambient.from(world().file()));
        }
    }
}
