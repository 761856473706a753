package dev.groundline.shell;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Sprite;
import dev.groundline.frame.DrawList;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.shell.InventoryBar.ItemSlot;
import org.jspecify.annotations.Nullable;

/** What follows the pointer or the focus from frame to frame: a label, the item in hand, the focus's icon and the game's own cursor. */
final class PointerMarks {
    /** A finger cannot hover, so what it taps shows its label for this many ticks. */
    private static final int FLASH_TICKS = 50;

    private final GameShell shell;
    private final ViewPlacement placement;

    private @Nullable String flashed;
    private double flashX, flashY;
    private long flashEnds;

    // Made when first needed, and kept until the next layout.
    private String label = "";
    private @Nullable Bitmap labelBitmap;
    private @Nullable Bitmap focusIcon;
    private @Nullable Bitmap focusIconEdge;
    private @Nullable Sprite cursor;
    private @Nullable Sprite hoverCursor;

    PointerMarks(GameShell shell, ViewPlacement placement) {
        this.shell = shell;
        this.placement = placement;
    }

    void forget() {
        labelBitmap = null;
        focusIcon = null;
        cursor = shell.sprite(shell.theme().cursor());
        hoverCursor = shell.sprite(shell.theme().hoverCursor());
    }

    void flash(@Nullable String text, double sceneX, double sceneY) {
        flashed = text;
        flashX = sceneX;
        flashY = sceneY;
        flashEnds = shell.ticks + FLASH_TICKS;
    }

    void draw(DrawList list, ShellLayout layout) {
        ShellPointer pointer = shell.pointer;
        SceneFocus focus = shell.focus;
        int lift = layout.skin.target / 2;
        if (shell.isFree() && shell.hasBar()) {
            drawItemName(list, layout);
        }
        if (focus.isShown()) {
            double x = placement.fromSceneX(focus.x());
            double y = placement.fromSceneY(focus.y());
            Hotspot hotspot = focus.hotspot();
            drawFocusIcon(list, layout.skin, x, y);
            drawHeld(list, layout, x, y);
            drawLabel(
                    list,
                    layout.skin,
                    hotspot != null
                            ? hotspot.label()
                            : shell.game.aim().labelAt(focus.x(), focus.y(), shell.bar.heldId()),
                    x,
                    y - lift);
        } else if (pointer.isShown() && shell.isFree()) {
            drawHeld(list, layout, pointer.screenX(), pointer.screenY());
            drawLabel(
                    list,
                    layout.skin,
                    pointer.label(),
                    pointer.screenX(),
                    pointer.screenY() - (shell.device == InputDevice.TOUCH ? 2 * lift : lift / 2.0));
        } else if (shell.ticks < flashEnds && shell.isFree()) {
            drawLabel(list, layout.skin, flashed, placement.fromSceneX(flashX), placement.fromSceneY(flashY) - lift);
        }
        if (shell.live && shell.device == InputDevice.MOUSE && pointer.isShown()) {
            drawCursor(list, layout.pictures, hoverCursor != null && pointer.offersClick() ? hoverCursor : cursor);
        }
    }

    /** That of the item with the focus, or for a finger that of the one in hand. */
    private void drawItemName(DrawList list, ShellLayout layout) {
        ScrollingList bar = shell.bar.list;
        ListEntry named = shell.device == InputDevice.TOUCH && !shell.pointer.isShown()
                ? shell.bar.inHand()
                : bar.entry(bar.focus());
        for (int i = 0; named != null && i < layout.widgets().size(); i++) {
            ShellWidget widget = layout.widgets().get(i);
            if (named.equals(widget.entry())) {
                drawLabel(
                        list,
                        layout.skin,
                        named.name(),
                        widget.box().x() + widget.box().width() / 2.0,
                        widget.box().y() - 2 * layout.skin.gap);
            }
        }
    }

    private void drawFocusIcon(DrawList list, Skin skin, double x, double y) {
        if (focusIcon == null || focusIconEdge == null) {
            focusIcon = skin.icon(ShellIcon.FOCUS, skin.target, 1);
            focusIconEdge = skin.icon(ShellIcon.FOCUS, skin.target, 1.9);
        }
        Skin.stamp(list, focusIconEdge, skin.panel, x, y);
        Skin.stamp(list, focusIcon, skin.accent, x, y);
    }

    private void drawHeld(DrawList list, ShellLayout layout, double x, double y) {
        ItemSlot held = shell.bar.inHand();
        if (held != null && held.sprite != null) {
            double side = 0.85 * layout.skin.target;
            layout.pictures.drawCentred(
                    list,
                    held.sprite,
                    layout.pictures.scaleToFit(held.sprite, side, side),
                    x + 0.7 * side,
                    y + 0.7 * side);
        }
    }

    /** Keeps it on the screen, with its bottom at {@code y} where it can. */
    private void drawLabel(DrawList list, Skin skin, @Nullable String text, double x, double y) {
        if (text == null || text.isEmpty() || !shell.drawsControls) {
            return;
        }
        Region screen = skin.screen;
        if (labelBitmap == null || !label.equals(text)) {
            label = text;
            labelBitmap = skin.text(
                    shell.game.translate(text),
                    0.9,
                    Math.min(16 * skin.textSize, screen.width() - 6 * skin.gap),
                    screen.height() / 3);
        }
        int width = labelBitmap.width() + 4 * skin.gap;
        int height = labelBitmap.height() + 2 * skin.gap;
        int left = (int) Pixels.clamp(x - width / 2.0, screen.x() + skin.gap, screen.right() - skin.gap - width);
        int top = (int) Pixels.clamp(y - height, screen.y() + skin.gap, screen.bottom() - skin.gap - height);
        skin.box(list, skin.panel, left, top, width, height, skin.radius);
        Skin.stamp(list, labelBitmap, skin.ink, left + width / 2.0, top + height / 2.0);
    }

    private void drawCursor(DrawList list, FittedPictures pictures, @Nullable Sprite picture) {
        if (picture != null) {
            Point tip = shell.theme().cursorTip();
            double scale = placement.scale() < 2 ? placement.scale() : Pixels.round(placement.scale());
            pictures.draw(
                    list,
                    picture,
                    scale,
                    tip.x() + 0.5,
                    tip.y() + 0.5,
                    shell.pointer.screenX(),
                    shell.pointer.screenY());
        }
    }
}
