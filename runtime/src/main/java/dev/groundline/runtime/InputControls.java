package dev.groundline.runtime;

import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.utils.IntSet;
import dev.groundline.scene.Size;
import dev.groundline.story.Game;
import dev.groundline.world.Camera;
import dev.groundline.world.World;

/** What the mouse and the keys do to a game. */
final class InputControls extends InputAdapter {
    /** View pixels a second. */
    private static final double PAN_SPEED = 700;

    /** Under a free camera, a press that moves further than this many view pixels pans, and does not click. */
    private static final double SLOP = 5;

    private final Game game;
    private final Pointer pointer;
    private final IntSet held = new IntSet();
    private boolean paused;
    private boolean steering;
    private boolean pressed;
    private boolean panning;
    private double grabX;
    private double grabY;

    /** A touchpad scrolls by fractions of a notch. */
    private double scrolled;

    InputControls(Game game, Pointer pointer) {
        this.game = game;
        this.pointer = pointer;
    }

    /** While it is paused, keys and clicks pass it by. Keys that were held are let go, since their release may go elsewhere. */
    void pause(boolean paused) {
        this.paused = paused;
        held.clear();
        pressed = false;
    }

    /** Before each tick. While no key is held, the player is left to clicks and to the game's own code. */
    void steer() {
        boolean wanted = across() != 0 || down() != 0;
        if (wanted || steering) {
            game.steer(across(), down());
        }
        steering = wanted;
    }

    /** On each frame. With nobody to walk, the arrow keys move a free camera. */
    void pan(float seconds) {
        if (game.world().player() == null && (across() != 0 || down() != 0)) {
            double distance = PAN_SPEED * seconds / camera().zoom();
            camera().panBy(across() * distance, down() * distance);
        }
    }

    @Override
    public boolean keyDown(int key) {
        if (paused) {
            return false;
        }
        World world = game.world();
        switch (key) {
            case Keys.LEFT, Keys.RIGHT, Keys.UP, Keys.DOWN, Keys.A, Keys.D, Keys.W, Keys.S -> held.add(key);
            case Keys.SPACE, Keys.ENTER, Keys.NUMPAD_ENTER -> game.skipSpeech();
            case Keys.PAGE_UP -> world.lookAt(world.viewLevel() + 1);
            case Keys.PAGE_DOWN -> world.lookAt(world.viewLevel() - 1);
            case Keys.HOME -> world.levels().followPlayer();
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean keyUp(int key) {
        return held.remove(key);
    }

    /** Plus and minus lie on different keys in each layout, so they are known by what they type. */
    @Override
    public boolean keyTyped(char typed) {
        int steps = typed == '+' || typed == '=' ? 1 : typed == '-' ? -1 : 0;
        Size view = game.world().scene().view();
        return zoom(steps, view.width() / 2.0, view.height() / 2.0);
    }

    @Override
    public boolean scrolled(float sideways, float towardsUser) {
        scrolled -= towardsUser;
        int steps = (int) scrolled;
        scrolled -= steps;
        return zoom(steps, pointer.viewX(), pointer.viewY());
    }

    @Override
    public boolean mouseMoved(int x, int y) {
        pointer.moveTo(x, y);
        return false;
    }

    @Override
    public boolean touchDown(int x, int y, int finger, int button) {
        pointer.moveTo(x, y);
        pressed = !paused && camera().isFree() && pointer.isOnView();
        panning = false;
        grabX = pointer.viewX();
        grabY = pointer.viewY();
        return pressed || click(button);
    }

    @Override
    public boolean touchDragged(int x, int y, int finger) {
        pointer.moveTo(x, y);
        double dx = grabX - pointer.viewX();
        double dy = grabY - pointer.viewY();
        panning |= pressed && Math.hypot(dx, dy) > SLOP;
        if (panning) {
            camera().panBy(dx / camera().zoom(), dy / camera().zoom());
            grabX = pointer.viewX();
            grabY = pointer.viewY();
        }
        return panning;
    }

    @Override
    public boolean touchUp(int x, int y, int finger, int button) {
        pointer.moveTo(x, y);
        boolean clicked = pressed && !panning && click(button);
        pressed = false;
        panning = false;
        return clicked;
    }

    /** The system has taken the finger, or a second has come down to pinch. */
    @Override
    public boolean touchCancelled(int x, int y, int finger, int button) {
        pressed = false;
        panning = false;
        return false;
    }

    private boolean click(int button) {
        boolean counts = !paused && button == Buttons.LEFT && pointer.isOnView();
        if (counts) {
            game.click(pointer.sceneX(), pointer.sceneY());
        }
        return counts;
    }

    private boolean zoom(int steps, double viewX, double viewY) {
        boolean zooms = !paused && steps != 0 && camera().isFree();
        if (zooms) {
            camera().zoomBy(steps, viewX, viewY);
        }
        return zooms;
    }

    private int across() {
        return holding(Keys.RIGHT, Keys.D) - holding(Keys.LEFT, Keys.A);
    }

    private int down() {
        return holding(Keys.DOWN, Keys.S) - holding(Keys.UP, Keys.W);
    }

    private int holding(int arrow, int letter) {
        return held.contains(arrow) || held.contains(letter) ? 1 : 0;
    }

    private Camera camera() {
        return game.world().camera();
    }
}
