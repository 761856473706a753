package dev.groundline.shell;

import dev.groundline.scene.Point;
import dev.groundline.story.Game;
import dev.groundline.world.Camera;
import dev.groundline.world.World;
import org.jspecify.annotations.Nullable;

/** What keys and a gamepad do: they move through a menu, the replies or the bar, or else walk and pick things in the scene. */
public final class ShellInput {
    /** View pixels a second. */
    private static final double PAN_SPEED = 700;

    /** Heights of the view a second. */
    private static final double FOCUS_SPEED = 0.7;

    // A direction that is held in a list repeats, first after one count of ticks and then after the other.
    private static final int FIRST_REPEAT = 24;
    private static final int NEXT_REPEAT = 7;

    /** For this many ticks, a press that was meant to end a line does not pick a reply. */
    private static final int REPLY_GUARD = 12;

    /** A stick that leans this far counts as a direction. */
    private static final double FIRM = 0.5;

    private final GameShell shell;
    private final Game game;
    private int keysX, keysY;
    private boolean keysAim;
    private double leftX, leftY, rightX, rightY;

    /** The one direction that is held most, and the ticks until it repeats, or 0. */
    private int stepX, stepY, repeatIn;

    private boolean steering;

    ShellInput(GameShell shell) {
        this.shell = shell;
        game = shell.game;
    }

    /** Takes the direction that keys hold. With {@code aim} it moves the focus over the scene, and nobody walks. */
    public void holdKeys(int across, int down, boolean aim) {
        keysX = across;
        keysY = down;
        keysAim = aim;
        if (across != 0 || down != 0) {
            shell.use(InputDevice.KEYBOARD);
        }
        followDirection();
    }

    void holdSticks(double leftX, double leftY, double rightX, double rightY) {
        this.leftX = leftX;
        this.leftY = leftY;
        this.rightX = rightX;
        this.rightY = rightY;
        if (leftX != 0 || leftY != 0 || rightX != 0 || rightY != 0) {
            shell.use(InputDevice.GAMEPAD);
        }
        followDirection();
    }

    /** False where the button means nothing now, so that the host may give it another use. */
    public boolean press(ShellButton button, InputDevice device) {
        shell.follow();
        shell.use(device);
        shell.changed();
        ScrollingList list = focusedList();
        return switch (button) {
            case ACCEPT -> accept(list);
            case BACK -> back();
            case MENU -> menu();
            case ITEMS -> {
                boolean wanted = shell.hasBar() && shell.isFree();
                shell.bar.setFocus(wanted && !shell.bar.hasFocus);
                shell.focus.clear();
                yield wanted;
            }
            case PREVIOUS -> step(list, -1);
            case NEXT -> step(list, 1);
        };
    }

    /** On each frame: moves the focus over the scene and, with nobody to walk, a free camera. */
    public void pass(double seconds) {
        if (focusedList() != null) {
            return;
        }
        Camera camera = game.world().camera();
        double aimX = rightX + (keysAim ? keysX : 0);
        double aimY = rightY + (keysAim ? keysY : 0);
        if ((aimX != 0 || aimY != 0) && shell.isFree()) {
            double distance = FOCUS_SPEED * camera.viewHeight() * seconds;
            shell.focus.move(aimX * distance, aimY * distance);
        }
        if (game.world().player() == null && (walkX() != 0 || walkY() != 0)) {
            double distance = PAN_SPEED * seconds / camera.scale();
            camera.panBy(walkX() * distance, walkY() * distance);
        }
    }

    /** Before each tick. While nothing is held, the player is left to clicks and to the game's own code. */
    void steer() {
        boolean wanted = (walkX() != 0 || walkY() != 0)
                && focusedList() == null
                && game.world().player() != null;
        if (wanted) {
            shell.focus.clear();
            game.steer(walkX(), walkY());
        } else if (steering) {
            game.steer(0, 0);
            if (shell.isFree()
                    && !shell.device.points()
                    && (shell.offersHelp() || shell.device == InputDevice.GAMEPAD)) {
                shell.focus.pickNearest(shell.bar.heldId(), true);
            }
        }
        steering = wanted;
    }

    void tick() {
        if (repeatIn > 0 && --repeatIn == 0 && navigate()) {
            repeatIn = NEXT_REPEAT;
        }
    }

    /** Undoes the latest thing that can be, or else skips a script. */
    boolean back() {
        if (shell.isMenuOpen()) {
            return shell.menus.back();
        }
        if (!game.isScriptRunning()) {
            return letGo();
        }
        game.skip();
        return true;
    }

    private boolean menu() {
        if (shell.isMenuOpen()) {
            return shell.menus.back();
        }
        boolean held = letGo();
        if (!held || shell.device == InputDevice.GAMEPAD) {
            shell.openMenu();
        }
        return held || shell.isMenuOpen();
    }

    private boolean letGo() {
        boolean held = shell.bar.hasFocus || shell.bar.heldId() != null;
        shell.bar.setFocus(false);
        shell.bar.putAway();
        shell.focus.clear();
        return held;
    }

    private boolean accept(@Nullable ScrollingList list) {
        if (list != null) {
            ListEntry entry = list.entry(list.focus());
            if (entry != null && (list != shell.replies || shell.ticks - shell.offeredAt >= REPLY_GUARD)) {
                entry.activate();
            }
            if (list == shell.bar.list) {
                shell.bar.setFocus(false);
                if (shell.bar.heldId() != null) {
                    shell.focus.pickNearest(shell.bar.heldId(), false);
                }
            }
        } else if (shell.focus.isShown()) {
            Point point = shell.focus.take(shell.bar.heldId());
            if (point != null) {
                shell.act(point.x(), point.y());
            }
        } else {
            game.skipSpeech();
        }
        return true;
    }

    private boolean step(@Nullable ScrollingList list, int step) {
        if (list != null) {
            list.moveFocus(step);
        } else if (shell.isFree()) {
            shell.focus.step(step, shell.bar.heldId());
        }
        return list != null || shell.focus.isShown();
    }

    private void followDirection() {
        double across = keysX + leftX;
        double down = keysY + leftY;
        boolean sideways = Math.abs(across) > Math.abs(down);
        int x = sideways && Math.abs(across) >= FIRM ? (int) Math.signum(across) : 0;
        int y = !sideways && Math.abs(down) >= FIRM ? (int) Math.signum(down) : 0;
        if (x != stepX || y != stepY) {
            stepX = x;
            stepY = y;
            repeatIn = (x != 0 || y != 0) && navigate() ? FIRST_REPEAT : 0;
        }
    }

    /** Takes one step in the direction that is held. False where that walks or pans instead. */
    private boolean navigate() {
        ScrollingList list = focusedList();
        World world = game.world();
        if (list == null && (world.player() != null || world.camera().isFree() || keysAim)) {
            return false;
        }
        ListEntry entry = list == null ? null : list.entry(list.focus());
        if (list == null || list.isVertical() == (stepY != 0)) {
            step(list, stepX + stepY);
        } else if (entry != null && list.isVertical()) {
            entry.adjust(stepX);
        }
        shell.changed();
        return true;
    }

    private @Nullable ScrollingList focusedList() {
        MenuPage page = shell.menus.page();
        return page != null
                ? page.list
                : shell.hasReplies() ? shell.replies : shell.bar.hasFocus && shell.isFree() ? shell.bar.list : null;
    }

    private double walkX() {
        return leftX + (keysAim ? 0 : keysX);
    }

    private double walkY() {
        return leftY + (keysAim ? 0 : keysY);
    }
}
