package dev.groundline.runtime;

import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.utils.IntSet;
import dev.groundline.scene.Size;
import dev.groundline.shell.GameShell;
import dev.groundline.shell.InputDevice;
import dev.groundline.shell.ShellButton;
import dev.groundline.story.Game;
import dev.groundline.world.Camera;
import dev.groundline.world.World;

/** Hands libGDX's mouse and keys to a game's shell, and moves a free camera with them. */
final class InputControls extends InputAdapter {
    /** Under a free camera, a press that moves further than this many view pixels pans, and does not click. */
    private static final double SLOP = 5;

    /** What moves the pointer. libGDX does not tell a finger from a mouse. */
    InputDevice device;

    private final Game game;
    private final GameShell shell;
    private final Pointer pointer;
    private final IntSet held = new IntSet();
    private boolean paused;
    private boolean pressed;
    private boolean panning;
    private double grabX;
    private double grabY;

    /** A touchpad scrolls by fractions of a notch. */
    private double scrolled;

    InputControls(Game game, GameShell shell, Pointer pointer, InputDevice device) {
        this.game = game;
        this.shell = shell;
        this.pointer = pointer;
        this.device = device;
    }

    /** While it is paused, keys and clicks pass it by. Keys that were held are let go, since their release may go elsewhere. */
    void pause(boolean paused) {
        this.paused = paused;
        held.clear();
        holdKeys();
        touchCancelled(0, 0, 0, 0);
    }

    @Override
    public boolean keyDown(int key) {
        if (paused) {
            return false;
        }
        World world = game.world();
        ShellButton button = key < 0 || key > Keys.MAX_KEYCODE ? null : ShellButton.ofKey(Keys.toString(key));
        if (button != null) {
            return shell.input().press(button, InputDevice.KEYBOARD);
        }
        switch (key) {
            case Keys.LEFT,
                    Keys.RIGHT,
                    Keys.UP,
                    Keys.DOWN,
                    Keys.A,
                    Keys.D,
                    Keys.W,
                    Keys.S,
                    Keys.SHIFT_LEFT,
                    Keys.SHIFT_RIGHT -> {
                held.add(key);
                holdKeys();
            }
            case Keys.PAGE_UP -> world.lookAt(world.viewLevel() + 1);
            case Keys.PAGE_DOWN -> world.lookAt(world.viewLevel() - 1);
            case Keys.HOME -> world.levels().followPlayer();
            default -> {
                return false;
            }
        }
        return !isShift(key);
    }

    @Override
    public boolean keyUp(int key) {
        boolean wasHeld = held.remove(key);
        holdKeys();
        return wasHeld && !isShift(key);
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
        return (!paused && shell.pointer().scroll(-steps)) || zoom(steps, pointer.viewX(), pointer.viewY());
    }

    @Override
    public boolean mouseMoved(int x, int y) {
        moveTo(x, y);
        return false;
    }

    @Override
    public boolean touchDown(int x, int y, int finger, int button) {
        moveTo(x, y);
        pressed = false;
        panning = false;
        if (paused || !pointer.isInArea()) {
            return false;
        }
        if (button == Buttons.LEFT
                ? shell.pointer().press()
                : button == Buttons.RIGHT && shell.pointer().pressOther()) {
            return true;
        }
        pressed = camera().isFree() && pointer.isOnView();
        grabX = pointer.viewX();
        grabY = pointer.viewY();
        return pressed || click(button);
    }

    @Override
    public boolean touchDragged(int x, int y, int finger) {
        moveTo(x, y);
        double dx = grabX - pointer.viewX();
        double dy = grabY - pointer.viewY();
        panning |= pressed && Math.hypot(dx, dy) > SLOP;
        if (panning) {
            shell.pointer().cancel();
            camera().panBy(dx / camera().scale(), dy / camera().scale());
            grabX = pointer.viewX();
            grabY = pointer.viewY();
        }
        return panning;
    }

    @Override
    public boolean touchUp(int x, int y, int finger, int button) {
        moveTo(x, y);
        boolean clicked =
                (button == Buttons.LEFT && shell.pointer().release()) || (pressed && !panning && click(button));
        pressed = false;
        panning = false;
        return clicked;
    }

    /** The system has taken the finger, or a second has come down to pinch. */
    @Override
    public boolean touchCancelled(int x, int y, int finger, int button) {
        shell.pointer().cancel();
        pressed = false;
        panning = false;
        return false;
    }

    void moveTo(int x, int y) {
        pointer.moveTo(x, y);
        shell.pointer().moveTo(pointer.viewX(), pointer.viewY(), pointer.isOnView(), device);
    }

    private boolean click(int button) {
        boolean counts = !paused && button == Buttons.LEFT && pointer.isOnView();
        if (counts) {
            shell.pointer().clickScene();
        }
        return counts;
    }

    private boolean zoom(int steps, double viewX, double viewY) {
        boolean zooms = !paused && steps != 0 && camera().isFree() && !shell.isMenuOpen();
        if (zooms) {
            camera().zoomBy(steps, viewX, viewY);
        }
        return zooms;
    }

    private void holdKeys() {
        shell.input()
                .holdKeys(
                        holding(Keys.RIGHT, Keys.D) - holding(Keys.LEFT, Keys.A),
                        holding(Keys.DOWN, Keys.S) - holding(Keys.UP, Keys.W),
                        holding(Keys.SHIFT_LEFT, Keys.SHIFT_RIGHT) > 0);
    }

    private int holding(int one, int other) {
        return held.contains(one) || held.contains(other) ? 1 : 0;
    }

    private static boolean isShift(int key) {
        return key == Keys.SHIFT_LEFT || key == Keys.SHIFT_RIGHT;
    }

    private Camera camera() {
        return game.world().camera();
    }
}
