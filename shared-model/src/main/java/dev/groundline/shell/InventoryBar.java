package dev.groundline.shell;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Sprite;
import dev.groundline.scene.InventoryItem;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Region;
import dev.groundline.story.Game;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The player's items along the bottom, beside a button that folds them away, and the one that is in hand. */
final class InventoryBar {
    /** A slot's side, in least targets. It is less on a screen that would not hold so many across. */
    private static final double SLOT = 1.25;

    private static final int SLOTS_ACROSS = 9;

    final ScrollingList list = new ScrollingList(false);

    /** Whether keys and the gamepad move along it, and not about the scene. */
    boolean hasFocus;

    private final Game game;
    private List<InventoryItem> items = List.of();
    private @Nullable ItemSlot inHand;
    private boolean folded;

    InventoryBar(Game game) {
        this.game = game;
    }

    boolean isEmpty() {
        return items.isEmpty();
    }

    @Nullable
    ItemSlot inHand() {
        return inHand;
    }

    @Nullable
    String heldId() {
        return inHand == null ? null : inHand.item.id();
    }

    void putAway() {
        inHand = null;
    }

    /** Takes in the game's items. False where they are as they were. */
    @SuppressWarnings("ReferenceEquality") // The game keeps the very list until it changes.
    boolean follow(boolean force) {
        List<InventoryItem> now = game.items();
        if (now == items && !force) {
            return false;
        }
        List<ItemSlot> slots = now.stream().map(ItemSlot::new).toList();
        String held = heldId();
        inHand = slots.stream()
                .filter(slot -> slot.item.id().equals(held))
                .findFirst()
                .orElse(null);
        list.setEntries(slots);
        if (!now.isEmpty() && !items.contains(now.get(now.size() - 1))) {
            folded = false;
            list.reveal(now.size() - 1);
        }
        items = now;
        hasFocus &= !now.isEmpty();
        return true;
    }

    void setFocus(boolean wanted) {
        hasFocus = wanted && !items.isEmpty();
        folded &= !hasFocus;
        list.focusOn(!hasFocus ? ScrollingList.NONE : inHand == null ? 0 : items.indexOf(inHand.item));
    }

    /** {@code right} is as far as it may reach. */
    void layOut(ShellLayout layout, int right) {
        Skin skin = layout.skin;
        int side = sideOf(skin);
        Region bag = new Region(
                skin.screen.x() + 3 * skin.gap, skin.screen.bottom() - 3 * skin.gap - side, skin.target, side);
        int left = bag.right() + skin.gap;
        int length = folded ? -skin.gap : list.measure(skin, side, right - left - 3 * skin.gap);
        layout.panel(new Region(bag.x(), bag.y(), left + length - bag.x(), side));
        layout.icon(ShellIcon.BAG, Skin.faded(skin.ink, folded ? 1 : 0.7), bag);
        layout.add(ShellWidget.button(ShellButton.ITEMS.name(), bag, () -> folded = !folded));
        if (!folded) {
            list.paint(layout, new Region(left, bag.y(), length, side));
        }
    }

    static int sideOf(Skin skin) {
        return (int) Pixels.clamp((double) skin.screen.width() / SLOTS_ACROSS, skin.target, SLOT * skin.target);
    }

    /** One item. The first press takes it in hand, and the next looks at it, or uses another on it. */
    final class ItemSlot implements ListEntry {
        final InventoryItem item;

        /** Null for an item with no picture, which shows as its name. */
        final @Nullable Sprite sprite;

        private ItemSlot(InventoryItem item) {
            this.item = item;
            sprite = item.picture().image() == null
                    ? null
                    : game.world().assets().sprites().get(item.picture().from(game.file()));
        }

        @Override
        public String name() {
            return item.title();
        }

        @Override
        public int length(Skin skin, int breadth, int room) {
            return sprite != null ? breadth : Math.max(breadth, title(skin).width() + 2 * skin.gap);
        }

        @Override
        public void paint(ShellLayout layout, Region box, boolean focused) {
            Skin skin = layout.skin;
            int ink = layout.face(box, equals(inHand));
            if (focused) {
                layout.box(
                        box,
                        Skin.faded(equals(inHand) ? skin.inkOnAccent : skin.accent, equals(inHand) ? 0.15 : 0.4),
                        skin.radius);
            }
            if (sprite == null) {
                layout.stamp(title(skin), ink, box);
            } else {
                int room = box.height() - 2 * skin.gap;
                layout.picture(sprite, layout.pictures.scaleToFit(sprite, room, room), box);
            }
        }

        @Override
        public void activate() {
            String held = heldId();
            if (game.isScriptRunning()) {
                game.skipSpeech();
            } else if (held == null) {
                take();
            } else if (equals(inHand)) {
                look();
            } else {
                putAway();
                game.combine(held, item.id());
            }
        }

        void take() {
            inHand = this;
        }

        void look() {
            putAway();
            game.look(item.id());
        }

        private Bitmap title(Skin skin) {
            return skin.text(game.translate(name()), 0.8, 2 * sideOf(skin), sideOf(skin));
        }
    }
}
