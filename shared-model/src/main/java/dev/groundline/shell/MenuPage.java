package dev.groundline.shell;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Sprite;
import dev.groundline.scene.Region;
import dev.groundline.scene.Rgba;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One screen of the menus: a panel with a heading, or for the title and the ending, large words over the scene. */
final class MenuPage {
    // In text sizes.
    private static final int PANEL_WIDTH = 23;
    private static final int BUTTONS_WIDTH = 13;
    private static final double BANNER_SIZE = 3;

    final ScrollingList list = new ScrollingList(true);
    final PageKind kind;

    private final Supplier<PageContent> content;

    enum PageKind {
        TITLE,
        ENDING,
        PANEL
    }

    /** Texts are as they show. {@code note} may be empty. */
    record PageContent(String heading, String note, List<ListEntry> rows) {}

    /** The content is asked for at each layout, so it follows the language and the settings. */
    MenuPage(PageKind kind, Supplier<PageContent> content) {
        this.kind = kind;
        this.content = content;
        list.setEntries(content.get().rows());
        list.focusOn(0);
    }

    void layOutPanel(ShellLayout layout, Runnable back) {
        Skin skin = layout.skin;
        PageContent page = content.get();
        list.setEntries(page.rows());
        int width = Math.min(PANEL_WIDTH * skin.textSize, skin.screen.width() - 6 * skin.gap);
        int room = skin.screen.height() - 4 * skin.gap;
        Bitmap note = page.note().isEmpty() ? null : skin.text(page.note(), 1, width - 4 * skin.gap, room / 2);
        int above = skin.target + skin.gap + (note == null ? 0 : note.height() + 3 * skin.gap);
        int height = above + list.measure(skin, width, room - above);
        Region box = centred(skin, width, skin.screen.y() + (skin.screen.height() - height) / 2, height);
        layout.panel(box);
        Region arrow = new Region(box.x(), box.y(), skin.target, skin.target);
        layout.icon(ShellIcon.LEFT, skin.ink, arrow);
        layout.add(ShellWidget.button(ShellButton.BACK.name(), arrow, back));
        Bitmap heading = skin.text(page.heading(), 1.25, width - 2 * skin.target, skin.target);
        layout.stamp(heading, skin.ink, centred(skin, width, box.y(), skin.target));
        if (note != null) {
            layout.stamp(note, skin.ink, centred(skin, width, box.y() + skin.target, above - skin.target - skin.gap));
        }
        list.paint(layout, centred(skin, width, box.y() + above, height - above));
    }

    /** A logo takes the place of the heading. */
    void layOutBanner(ShellLayout layout, @Nullable Sprite logo) {
        Skin skin = layout.skin;
        PageContent page = content.get();
        list.setEntries(page.rows());
        int width = skin.screen.width() - 8 * skin.gap;
        int buttonsWidth = Math.min(BUTTONS_WIDTH * skin.textSize, width);
        int buttons = list.measure(skin, buttonsWidth, skin.screen.height() * 7 / 10);
        int room = Math.max(1, skin.screen.height() - buttons - 14 * skin.gap);
        Bitmap note = page.note().isEmpty()
                ? null
                : skin.text(page.note(), 1.1, Math.min(width, 32 * skin.textSize), room * 2 / 3);
        int noteHeight = note == null ? 0 : note.height() + 2 * skin.gap;
        Bitmap heading = skin.text(page.heading(), BANNER_SIZE, width, room - noteHeight);
        double scale = logo == null
                ? 0
                : layout.pictures.scaleToFit(
                        logo, Math.min(width, 28 * skin.textSize), Math.min(room, skin.screen.height() / 3));
        int headingHeight = logo == null
                ? heading.height()
                : (int) Math.ceil(scale * logo.painted().height());
        int spare = skin.screen.height() - headingHeight - noteHeight - buttons;
        int between = Math.min(spare / 3, skin.target);
        int top = skin.screen.y() + (spare - between) / 2;
        if (logo != null) {
            layout.picture(logo, scale, centred(skin, width, top, headingHeight));
        } else {
            shadowed(layout, heading, centred(skin, width, top, headingHeight));
        }
        if (note != null) {
            shadowed(layout, note, centred(skin, width, top + headingHeight, noteHeight));
        }
        Region box = centred(skin, buttonsWidth, top + headingHeight + noteHeight + between, buttons);
        if (list.size() > 0) {
            layout.panel(box);
            list.paint(layout, box);
        }
    }

    /** These words lie on the darkened scene, so they are white in any theme. */
    private static void shadowed(ShellLayout layout, Bitmap text, Region box) {
        int drop = Math.max(1, Math.min(layout.skin.gap / 2, text.height() / 24));
        layout.stamp(text, 0x90000000, new Region(box.x(), box.y() + drop, box.width(), box.height()));
        layout.stamp(text, Rgba.WHITE.argb(), box);
    }

    private static Region centred(Skin skin, int width, int top, int height) {
        return new Region(skin.screen.x() + (skin.screen.width() - width) / 2, top, width, height);
    }
}
