package dev.groundline.shell;

import dev.groundline.api.Api;
import dev.groundline.art.Sprite;
import dev.groundline.compose.Viewpoint;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.ScreenMapping;
import dev.groundline.language.LanguageChoice;
import dev.groundline.language.Localization;
import dev.groundline.save.SaveStore;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Reply;
import dev.groundline.scene.ThemeSpec;
import dev.groundline.scene.Ticks;
import dev.groundline.shell.MenuPage.PageKind;
import dev.groundline.shell.MenuRows.TextRow;
import dev.groundline.story.Game;
import dev.groundline.story.GameListener;
import dev.groundline.world.World;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that stands between a player and a {@link Game}: replies, the inventory bar, labels and, where the game file asks
 * for them, the menus. A host gives it input, ticks it in place of the game, and draws it over the scene. It belongs to
 * the game's thread, and a steady frame allocates nothing.
 */
@Api({"start", "isMenuOpen", "openMenu", "autosave", "drawControls", "onQuit"})
public final class GameShell {
    /** A script that has run this long offers to be skipped. */
    private static final int CUTSCENE_TICKS = 5 * Ticks.PER_SECOND / 2;

    final Game game;
    final InventoryBar bar;
    final ScrollingList replies = new ScrollingList(true);
    final SceneFocus focus;
    final GameMenus menus;
    final ShellPointer pointer;
    final ShellScreen screen;

    /** Counts ticks, in menus too. */
    long ticks;

    /** The tick at which the replies that show were offered. */
    long offeredAt;

    InputDevice device = InputDevice.MOUSE;

    /** Whether somebody is playing it. It is false for a screenshot or a scripted run. */
    boolean live;

    boolean drawsControls = true;

    private boolean wholePixels;

    private final PlayerSettings settings = new PlayerSettings();
    private final SaveKeeper saves;
    private final ShellInput input;
    private final GameListener sceneListener;
    private final Set<InputDevice> hinted = EnumSet.of(InputDevice.MOUSE, InputDevice.TOUCH);
    private List<Reply> offered = List.of();
    private List<String> playersLanguages = List.of();
    private GameSpec spec;
    private Localization words;
    private int scriptTicks;
    private boolean skippable;

    /** Until it is {@linkplain #start started} it shows only what the story does: replies, items and the ending. */
    public GameShell(Game game) {
        this.game = game;
        spec = game.spec();
        words = game.localization();
        bar = new InventoryBar(game);
        focus = new SceneFocus(game);
        saves = new SaveKeeper(game);
        screen = new ShellScreen(this);
        menus = new GameMenus(game, settings, saves, screen::notice);
        pointer = new ShellPointer(this);
        input = new ShellInput(this);
        sceneListener = new GameListener() {
            @Override
            public void sceneOpened(World world) {
                focus.clear();
                bar.putAway();
                saves.sceneOpened();
                changed();
            }
        };
        game.addListener(sceneListener);
    }

    /** Stops following its game, which may go on under another shell. */
    public void detach() {
        game.removeListener(sceneListener);
    }

    /**
     * Hands the game to a player, before its first tick. With a {@code menu}, it opens at the title, and saves and
     * settings are kept in the store.
     */
    public void start(SaveStore store) {
        startPlaying(store);
        if (hasMenu()) {
            menus.showTitle();
        }
    }

    /** The same, but straight into the game as it stands. */
    public void startPlaying(SaveStore store) {
        live = true;
        saves.keepIn(store);
        if (hasMenu()) {
            settings.keepIn(store);
        }
        spec.languages().stream()
                .filter(language -> language.id().equals(settings.language()))
                .findFirst()
                .or(() -> LanguageChoice.among(spec.languages(), playersLanguages))
                .ifPresent(menus::switchLanguage);
        changed();
    }

    /** Takes the codes of the languages that the player reads, best first, before it starts. A choice in the menu overrides them. */
    public void preferLanguages(List<String> codes) {
        playersLanguages = List.copyOf(codes);
    }

    /** Has clicks land on whole pixels of the scene, as suits a recording. */
    public void clickWholePixels() {
        wholePixels = true;
    }

    /** Gives the title screen a Quit button. */
    public void onQuit(Runnable quit) {
        menus.quit = quit;
        changed();
    }

    /** Turns the built-in replies, inventory bar, labels and ending off or on, for a game that draws its own. */
    public void drawControls(boolean drawn) {
        drawsControls = drawn;
        changed();
    }

    public ShellInput input() {
        return input;
    }

    public ShellPointer pointer() {
        return pointer;
    }

    public PlayerSettings settings() {
        return settings;
    }

    /** Whether the title, the pause menu or an ending shows. */
    public boolean isMenuOpen() {
        return menus.page() != null;
    }

    /** Whether the pause menu has stopped the game. Behind the title and an ending, the scene goes on. */
    public boolean isPaused() {
        return menus.root() == PageKind.PANEL;
    }

    /** Opens the pause menu, in a game that has one. */
    public void openMenu() {
        if (hasMenu() && live && !isMenuOpen()) {
            menus.showPause();
            changed();
        }
    }

    /** Saves what has been played since the last autosave. Call it before the game closes or is hidden. */
    public void autosave() {
        saves.autosave();
    }

    /** Advances by 1/60 s. */
    public void tick() {
        if (!isPaused()) {
            input.steer();
            game.tick();
        }
        afterTick();
    }

    /** Takes the place of {@link #tick} where something else has ticked the game, as a playthrough does. */
    public void afterTick() {
        ticks++;
        if (!isMenuOpen()) {
            saves.tick();
            scriptTicks = game.isScriptRunning() && game.replies().isEmpty() ? scriptTicks + 1 : 0;
        }
        if (saves.takeFailure()) {
            screen.notice(ShellWord.NOT_SAVED);
        }
        follow();
        input.tick();
        pointer.tick();
    }

    /** Fills a list with the game's view, for {@link #draw} to go over. */
    public void compose(Viewpoint viewpoint, DrawList list) {
        game.start();
        follow();
        game.compose(viewpoint, list, !hasInterface());
    }

    /**
     * Adds itself to a list whose window is the part of the screen that it may use.
     *
     * @param view where the game's view lies on that screen
     * @param density the screen's pixels for each CSS pixel
     */
    public void draw(DrawList list, ScreenMapping view, double density) {
        screen.draw(list, view, density);
    }

    /** Adds itself to a list that holds a picture of the whole view, at any size. */
    public void drawOver(DrawList picture) {
        ScreenMapping view = new ScreenMapping();
        view.x.set(0, game.world().camera().viewWidth(), picture.left(), picture.width());
        view.y.set(0, game.world().camera().viewHeight(), picture.top(), picture.height());
        draw(picture, view, 1);
    }

    /** What can be pressed, as it was last drawn. */
    public List<ShellWidget> widgets() {
        return screen.widgets();
    }

    boolean hasMenu() {
        return spec.menu() != null;
    }

    /** Whether the game file asks for more than a scene has by itself. Speech is then drawn with the shell, at its resolution. */
    boolean hasInterface() {
        return hasInterface(spec);
    }

    static boolean hasInterface(GameSpec spec) {
        return spec.menu() != null || spec.theme() != null || !spec.items().isEmpty();
    }

    /** Whether it may add hints and a button to skip, which a plain scene is without. */
    boolean offersHelp() {
        return live && drawsControls && hasInterface();
    }

    boolean hasReplies() {
        return drawsControls && replies.size() > 0;
    }

    boolean hasBar() {
        return drawsControls && !bar.isEmpty();
    }

    boolean isSkippable() {
        return skippable;
    }

    /** Whether the player may act in the scene. */
    boolean isFree() {
        return !isMenuOpen() && !game.isScriptRunning();
    }

    ThemeSpec theme() {
        return spec.theme() == null ? ThemeSpec.DEFAULT : spec.theme();
    }

    @Nullable
    Sprite sprite(@Nullable FilePath image) {
        return image == null
                ? null
                : game.world().assets().sprites().get(Picture.DEFAULT.withImage(image.from(game.file())));
    }

    void changed() {
        screen.invalidate();
    }

    void use(InputDevice used) {
        if (used != device) {
            device = used;
            focus.clear();
            bar.setFocus(false);
            replies.focusOn(used.points() || replies.size() == 0 ? ScrollingList.NONE : Math.max(0, replies.focus()));
            changed();
        }
    }

    /** The hotspot that an item fits at a point, or else any that it can be tried on. */
    @Nullable
    Hotspot thingAt(double x, double y, @Nullable String item) {
        Hotspot fitting = game.aim().at(x, y, item);
        return fitting != null || item == null ? fitting : game.aim().at(x, y, null);
    }

    /** Clicks a point of the scene, or uses the item in hand there. */
    void act(double exactX, double exactY) {
        double x = wholePixels ? Math.floor(exactX) : exactX;
        double y = wholePixels ? Math.floor(exactY) : exactY;
        String item = game.isScriptRunning() ? null : bar.heldId();
        if (item != null) {
            bar.putAway();
            changed();
        }
        if (item != null && thingAt(x, y, item) != null) {
            game.use(item, x, y);
        } else {
            game.click(x, y);
        }
    }

    /** Catches up with what the story, or a reload, has changed. */
    @SuppressWarnings("ReferenceEquality") // The game keeps the very objects until they change.
    void follow() {
        // A change of language counts too.
        boolean reloaded = game.spec() != spec || game.localization() != words;
        spec = game.spec();
        words = game.localization();
        boolean changes = bar.follow(reloaded) || reloaded;
        if (reloaded || game.replies() != offered) {
            offer(game.replies());
            changes = true;
        }
        Effect.EndGame ending = game.ended();
        if (drawsControls
                && menus.root() != PageKind.TITLE
                && !game.isLoading()
                && (ending != null) != (menus.root() == PageKind.ENDING)) {
            menus.showEnding(ending, live);
            changes = true;
        }
        if (skippable != (scriptTicks >= CUTSCENE_TICKS && offersHelp())) {
            skippable = !skippable;
            changes = true;
        }
        if (!isFree()) {
            focus.clear();
        } else if (offersHelp() && !hinted.contains(device)) {
            hinted.add(device);
            screen.notice(device == InputDevice.GAMEPAD ? ShellWord.GAMEPAD_HINT : ShellWord.KEYS_HINT);
        }
        if (changes) {
            changed();
        }
    }

    private void offer(List<Reply> now) {
        offered = now;
        offeredAt = ticks;
        screen.placeRepliesAnew();
        replies.setEntries(now.stream()
                .map(reply -> new TextRow(reply.text(), game.translate(reply.text()), () -> game.choose(reply)))
                .toList());
        replies.focusOn(device.points() || now.isEmpty() ? ScrollingList.NONE : 0);
        replies.reveal(0);
    }
}
