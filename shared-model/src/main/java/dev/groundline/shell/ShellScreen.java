package dev.groundline.shell;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Sprite;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.ScreenMapping;
import dev.groundline.language.Localization;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.MenuSpec;
import dev.groundline.scene.Region;
import dev.groundline.scene.ThemeSpec;
import dev.groundline.shell.MenuPage.PageKind;
import dev.groundline.story.Game;
import dev.groundline.world.Walker;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lays the shell out on a screen, again after each change, and draws it. */
final class ShellScreen {
    private static final int DIMMED = 0x8c080a10;

    // In text sizes.
    private static final int NARROWEST_REPLIES = 18;
    private static final int WIDEST_REPLIES = 40;

    /** The bag, a slot, two arrows and their margins, in least targets. With less room, the bar gives way to Skip. */
    private static final int LEAST_BAR = 5;

    // A notice shows for the first count of ticks, and the second for each of its letters.
    private static final int NOTICE_TICKS = 75;
    private static final int NOTICE_TICKS_A_LETTER = 5;

    final ViewPlacement placement;

    private final GameShell shell;
    private final Game game;
    private final FittedPictures pictures = new FittedPictures();
    private final PointerMarks marks;
    private @Nullable ShellLayout layout;
    private boolean stale = true;

    // What the skin was made for.
    private double density = 1;
    private int textSize;
    private ThemeSpec theme = ThemeSpec.DEFAULT;
    private Localization words = Localization.NONE;

    /** It is settled once for each offer, so that the replies do not jump from under the pointer. */
    private @Nullable Boolean repliesAtTop;

    private @Nullable ShellWord notice;
    private long noticeEnds;

    ShellScreen(GameShell shell) {
        this.shell = shell;
        game = shell.game;
        placement = new ViewPlacement(game);
        marks = new PointerMarks(shell, placement);
    }

    void invalidate() {
        stale = true;
    }

    void placeRepliesAnew() {
        repliesAtTop = null;
    }

    void notice(ShellWord word) {
        notice = word;
        noticeEnds = shell.ticks
                + NOTICE_TICKS
                + (long) NOTICE_TICKS_A_LETTER * word.text().length();
        stale = true;
    }

    void flashLabel(@Nullable String label, double sceneX, double sceneY) {
        marks.flash(label, sceneX, sceneY);
    }

    /** The screen's pixels for each point. */
    double density() {
        return layout == null ? 1 : layout.skin.density;
    }

    int target() {
        return layout == null ? 1 : layout.skin.target;
    }

    List<ShellWidget> widgets() {
        return layout == null ? List.of() : List.copyOf(laidOut(layout).widgets());
    }

    @Nullable
    ShellWidget widgetAt(double x, double y) {
        return layout == null ? null : laidOut(layout).widgetAt(x, y);
    }

    void draw(DrawList list, ScreenMapping view, double pixelsPerPoint) {
        placement.follow(view);
        pictures.beginFrame(game.world().scene().smooth(), (double) shell.ticks);
        if (notice != null && shell.ticks >= noticeEnds) {
            notice = null;
            stale = true;
        }
        ShellLayout shown = laidOut(fitted(list, pixelsPerPoint));
        if (shell.hasInterface()) {
            game.composeSpeech(list, view, shown.skin.bubbles);
        }
        shown.drawTo(list);
        marks.draw(list, shown);
    }

    @SuppressWarnings("ReferenceEquality") // The game keeps the very objects until they change.
    private ShellLayout fitted(DrawList list, double pixelsPerPoint) {
        ShellLayout known = layout;
        Region area = known == null ? null : known.skin.screen;
        boolean sameArea = area != null
                && area.x() == list.left()
                && area.y() == list.top()
                && area.width() == list.width()
                && area.height() == list.height();
        if (known != null
                && sameArea
                && density == pixelsPerPoint
                && textSize == shell.settings().textSize()
                && theme == shell.theme()
                && words == game.localization()) {
            return known;
        }
        density = pixelsPerPoint;
        textSize = shell.settings().textSize();
        theme = shell.theme();
        words = game.localization();
        stale = true;
        placeRepliesAnew();
        MenuPage page = shell.menus.page();
        if (page != null) {
            page.list.reveal(page.list.focus());
        }
        area = new Region(list.left(), list.top(), list.width(), list.height());
        layout = new ShellLayout(new Skin(area, density, textSize / 100.0, theme, words), pictures);
        return layout;
    }

    private ShellLayout laidOut(ShellLayout layout) {
        if (stale) {
            stale = false;
            layout.clear();
            marks.forget();
            MenuPage page = shell.menus.page();
            if (page != null) {
                layOutMenu(layout, page);
            } else {
                layOutPlay(layout);
            }
            if (notice != null) {
                layOutNotice(layout, game.translate(notice.text()));
            }
        }
        return layout;
    }

    private void layOutMenu(ShellLayout layout, MenuPage page) {
        MenuSpec menu = Objects.requireNonNullElse(game.spec().menu(), MenuSpec.DEFAULT);
        Sprite background = shell.isPaused() ? null : shell.sprite(menu.background());
        Sprite logo = page.kind == PageKind.TITLE ? shell.sprite(menu.logo()) : null;
        if (background != null) {
            Region screen = layout.skin.screen;
            Bounds paint = background.painted();
            layout.picture(
                    background,
                    Math.max(
                            (screen.width() + 2) / Math.max(1, paint.width()),
                            (screen.height() + 2) / Math.max(1, paint.height())),
                    screen);
        }
        // The title is darkened only as far as white words on it need.
        layout.cover(page.kind != PageKind.TITLE ? DIMMED : Skin.faded(DIMMED, logo == null ? 0.6 : 0));
        if (page.kind == PageKind.PANEL) {
            page.layOutPanel(layout, shell.menus::back);
        } else {
            page.layOutBanner(layout, logo);
        }
    }

    private void layOutPlay(ShellLayout layout) {
        Skin skin = layout.skin;
        Region screen = skin.screen;
        if (shell.hasMenu() && shell.live) {
            Region corner = new Region(screen.x() + 2 * skin.gap, screen.y() + 2 * skin.gap, skin.target, skin.target);
            layout.box(corner, skin.panel, skin.radius);
            layout.icon(ShellIcon.MENU, skin.ink, corner);
            layout.add(ShellWidget.button(ShellButton.MENU.name(), corner, shell::openMenu));
        }
        if (shell.hasReplies()) {
            layOutReplies(layout);
            return;
        }
        int right = shell.isSkippable() ? layOutSkip(layout) : screen.right();
        if (shell.hasBar() && (!shell.isSkippable() || right - screen.x() >= LEAST_BAR * (skin.target + skin.gap))) {
            shell.bar.layOut(layout, right);
        }
    }

    /** At the bottom, unless they would hide more of the player there than at the top. */
    private void layOutReplies(ShellLayout layout) {
        Skin skin = layout.skin;
        Region screen = skin.screen;
        int edge = 3 * skin.gap;
        int widest = Math.min(WIDEST_REPLIES * skin.textSize, screen.width() - 2 * edge);
        int longest = game.replies().stream()
                .mapToInt(reply -> skin.text(game.translate(reply.text()), 1, widest, screen.height())
                        .width())
                .max()
                .orElse(0);
        int width = Math.min(widest, Math.max(NARROWEST_REPLIES * skin.textSize, longest + 10 * skin.gap));
        int left = screen.x() + (screen.width() - width) / 2;
        int height = shell.replies.measure(
                skin,
                width,
                Math.max(screen.height() / 2, Math.min(screen.height() - 2 * edge, 3 * (skin.target + skin.gap))));
        Region low = new Region(left, screen.bottom() - edge - height, width, height);
        Region high = new Region(left, screen.y() + edge, width, height);
        boolean clearOfMenu = left - screen.x() >= skin.target + 2 * edge;
        if (repliesAtTop == null) {
            repliesAtTop = playerUnder(high) < playerUnder(low);
        }
        Region box = repliesAtTop && clearOfMenu ? high : low;
        layout.panel(box);
        shell.replies.paint(layout, box);
    }

    /** How many pixels of the player's box a part of the screen covers. */
    private double playerUnder(Region box) {
        Walker player = game.world().player();
        if (player == null) {
            return 0;
        }
        Bounds body = player.bounds();
        double across = Math.min(box.right(), placement.fromSceneX(body.right()))
                - Math.max(box.x(), placement.fromSceneX(body.left()));
        double down = Math.min(box.bottom(), placement.fromSceneY(body.bottom()))
                - Math.max(box.y(), placement.fromSceneY(body.top()));
        return Math.max(0, across) * Math.max(0, down);
    }

    /** Returns its left edge. */
    private int layOutSkip(ShellLayout layout) {
        Skin skin = layout.skin;
        String key = shell.device == InputDevice.KEYBOARD ? " (X)" : shell.device == InputDevice.GAMEPAD ? " (B)" : "";
        Bitmap text = skin.text(game.translate(ShellWord.SKIP.text()) + key, 1, skin.screen.width() / 2, skin.target);
        int width = text.width() + skin.target + 3 * skin.gap;
        Region box = new Region(
                skin.screen.right() - 2 * skin.gap - width,
                skin.screen.bottom() - 2 * skin.gap - skin.target,
                width,
                skin.target);
        layout.box(box, skin.panel, skin.radius);
        layout.stamp(text, skin.ink, new Region(box.x() + 3 * skin.gap, box.y(), text.width(), skin.target));
        layout.icon(ShellIcon.SKIP, skin.ink, new Region(box.right() - skin.target, box.y(), skin.target, skin.target));
        layout.add(ShellWidget.button(ShellWord.SKIP.text(), box, game::skip));
        return box.x();
    }

    /** At the top, unless the replies are there. */
    private void layOutNotice(ShellLayout layout, String words) {
        Skin skin = layout.skin;
        Bitmap text =
                skin.text(words, 0.9, skin.screen.width() - 2 * skin.target - 12 * skin.gap, skin.screen.height() / 3);
        int width = text.width() + 6 * skin.gap;
        int height = Math.max(skin.target, text.height() + 2 * skin.gap);
        Region box = new Region(
                skin.screen.x() + (skin.screen.width() - width) / 2, skin.screen.y() + 2 * skin.gap, width, height);
        if (layout.widgetAt(box.x() + width / 2.0, box.bottom() - 1) != null && !shell.isMenuOpen()) {
            box = new Region(box.x(), skin.screen.bottom() - 2 * skin.gap - height, width, height);
        }

        layout.box(box, skin.panel, skin.radius);
        layout.stamp(text, skin.ink, box);
    }
}
