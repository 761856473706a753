package dev.groundline.shell;

import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Point;
import dev.groundline.scene.ThemeSpec;
import dev.groundline.shell.InventoryBar.ItemSlot;
import dev.groundline.story.Game;
import org.jspecify.annotations.Nullable;

/** What the mouse and a finger do: they press the shell's widgets, or else click the scene. Places are in view pixels. */
public final class ShellPointer {
    // In points: a thing that is smaller than this is taken to be this large.
    private static final double MOUSE_REACH = 20;
    private static final double FINGER_REACH = 44;

    /** Points that a finger may slip and still tap. */
    private static final double SLOP = 10;

    /** A press that is held this long on a running script skips it. */
    private static final int LONG_PRESS = 45;

    private final GameShell shell;
    private final Game game;
    private double viewX, viewY;
    private boolean present;
    private boolean onView;

    /** What the pointer went down on, until it lifts. */
    private @Nullable ShellWidget pressed;

    private double pressX, pressY;

    /** The press has scrolled a list, moved a slider or pulled an item, so it is no tap. */
    private boolean dragged;

    private int heldTicks;

    /** Set by {@link #aim}, in scene pixels. They are fields so that a steady frame allocates nothing. */
    private double aimX, aimY;

    /** What the system's pointer is to look like. */
    public enum PointerShape {
        ARROW,
        HAND,
        /** The shell draws the game's own. */
        HIDDEN
    }

    ShellPointer(GameShell shell) {
        this.shell = shell;
        game = shell.game;
    }

    /** The point may lie outside the view, on the bars round it. */
    public void moveTo(double x, double y, boolean onView, InputDevice device) {
        viewX = x;
        viewY = y;
        this.onView = onView;
        present = true;
        shell.use(device);
        if (pressed != null) {
            drag(pressed);
        } else if (device == InputDevice.MOUSE) {
            hover(widget());
        }
    }

    /** It has left the window. */
    public void leave() {
        present = false;
        if (pressed == null) {
            hover(null);
        }
    }

    /** False where the press is on the scene. The host then calls {@link #clickScene}, at once or once it knows that this is no drag. */
    public boolean press() {
        ShellWidget widget = widget();
        pressed = widget;
        pressX = screenX();
        pressY = screenY();
        dragged = false;
        heldTicks = widget == null && onView && !shell.isMenuOpen() && game.isScriptRunning() ? 1 : 0;
        if (widget != null) {
            hover(widget);
            drag(widget);
        }
        return widget != null || shell.isMenuOpen();
    }

    /** False where the press was not the shell's. */
    public boolean release() {
        ShellWidget widget = pressed;
        ShellWidget under = widget();
        cancel();
        if (widget == null) {
            return false;
        }
        ListEntry entry = under == null ? null : under.entry();
        if (dragged && widget.entry() instanceof ItemSlot slot) {
            drop(slot, under);
        } else if (!dragged
                && under != null
                && under.box().equals(widget.box())
                && under.name().equals(widget.name())) {
            if (entry != null) {
                entry.tap(partOf(under, screenX()));
            } else if (under.action() != null) {
                under.action().run();
            }
        }
        shell.changed();
        return true;
    }

    /** The press has ended with no click. */
    public void cancel() {
        pressed = null;
        heldTicks = 0;
        if (shell.device == InputDevice.TOUCH) {
            hover(null);
        }
    }

    /** Clicks the scene, or uses the item in hand on it. */
    public void clickScene() {
        aim();
        if (shell.device == InputDevice.TOUCH) {
            shell.screen.flashLabel(game.aim().labelAt(aimX, aimY, shell.bar.heldId()), aimX, aimY);
        }
        shell.act(aimX, aimY);
    }

    /** The other button looks at an item, or else goes back. False where it means nothing now. */
    public boolean pressOther() {
        ShellWidget widget = widget();
        shell.changed();
        if (widget != null && widget.entry() instanceof ItemSlot slot && shell.isFree()) {
            slot.look();
            return true;
        }
        return (onView || widget != null) && shell.input().back();
    }

    /** Scrolls the list under the pointer. False where the shell has nothing there. */
    public boolean scroll(int steps) {
        ShellWidget widget = widget();
        if (widget != null && widget.list() != null) {
            widget.list().scroll(steps);
            shell.changed();
        }
        return widget != null;
    }

    /** The hotspot that a click would set off. */
    public @Nullable Hotspot hovered() {
        if (!present || !onView || !shell.isFree() || widget() != null) {
            return null;
        }
        aim();
        return shell.thingAt(aimX, aimY, shell.bar.heldId());
    }

    public PointerShape shape() {
        boolean active = offersClick();
        ThemeSpec theme = shell.theme();
        boolean own = theme.cursor() != null || (active && theme.hoverCursor() != null);
        return own && shell.live ? PointerShape.HIDDEN : active ? PointerShape.HAND : PointerShape.ARROW;
    }

    void tick() {
        if (shell.isMenuOpen()) {
            heldTicks = 0;
        } else if (heldTicks > 0 && ++heldTicks > LONG_PRESS) {
            heldTicks = 0;
            game.skip();
        }
    }

    boolean offersClick() {
        ShellWidget widget = widget();
        return widget != null ? widget.action() != null : hovered() != null;
    }

    /** Whether it is somewhere: a finger is only while it drags. */
    boolean isShown() {
        return present
                && (shell.device == InputDevice.MOUSE
                        || (shell.device == InputDevice.TOUCH && pressed != null && dragged));
    }

    @Nullable
    String label() {
        return hovered() == null ? null : game.aim().labelAt(aimX, aimY, shell.bar.heldId());
    }

    double screenX() {
        return shell.screen.placement.fromViewX(viewX);
    }

    double screenY() {
        return shell.screen.placement.fromViewY(viewY);
    }

    @Nullable
    ShellWidget widget() {
        return present ? shell.screen.widgetAt(screenX(), screenY()) : null;
    }

    private void hover(@Nullable ShellWidget widget) {
        MenuPage page = shell.menus.page();
        if (page == null) {
            hover(shell.replies, widget);
            hover(shell.bar.list, widget);
        } else if (widget != null && widget.entry() != null) {
            hover(page.list, widget);
        }
    }

    private void hover(ScrollingList list, @Nullable ShellWidget widget) {
        int index = widget != null && widget.list() == list ? widget.index() : ScrollingList.NONE;
        if (index != list.focus() && shell.device.points()) {
            list.focusOn(index);
            shell.changed();
        }
    }

    private void drag(ShellWidget widget) {
        ListEntry entry = widget.entry();
        ScrollingList list = widget.list();
        double dx = screenX() - pressX;
        double dy = screenY() - pressY;
        double slop = SLOP * shell.screen.density();
        int row = shell.screen.target();
        if (entry instanceof ItemSlot slot) {
            if (!dragged && dx * dx + dy * dy > slop * slop && shell.isFree() && !widget.equals(widget())) {
                dragged = true;
                slot.take();
                shell.changed();
            }
        } else if (entry != null && entry.slidesFrom(partOf(widget, pressX))) {
            entry.slide(partOf(widget, screenX()));
            dragged = true;
            shell.changed();
        } else if (list != null && list.isVertical() && Math.abs(dy) >= row) {
            dragged = true;
            list.scroll(dy > 0 ? -1 : 1);
            pressY = screenY();
            pressed = new ShellWidget("", widget.box(), list, ScrollingList.NONE, null);
            shell.changed();
        }
    }

    /** An item that was pulled from the bar is used on what it is let go over. */
    private void drop(ItemSlot slot, @Nullable ShellWidget under) {
        if (under != null && under.entry() instanceof ItemSlot other && other != slot) {
            other.activate();
        } else if (hovered() != null) {
            clickScene();
        } else {
            shell.bar.putAway();
        }
    }

    private static double partOf(ShellWidget widget, double x) {
        return (x - widget.box().x()) / widget.box().width();
    }

    /** Finds where a click would land: on a small thing nearby, or else under the pointer. */
    private void aim() {
        double x = game.world().camera().toSceneX(viewX);
        double y = game.world().camera().toSceneY(viewY);
        double reach = (shell.device == InputDevice.TOUCH ? FINGER_REACH : MOUSE_REACH) * shell.screen.density();
        double size =
                reach / shell.screen.placement.scale() / game.world().camera().scale();
        String item = shell.bar.heldId();
        Point near = game.aim().near(x, y, item, size);
        if (near == null && item != null && game.aim().at(x, y, item) == null) {
            near = game.aim().near(x, y, null, size);
        }
        aimX = near == null ? x : near.x();
        aimY = near == null ? y : near.y();
    }
}
