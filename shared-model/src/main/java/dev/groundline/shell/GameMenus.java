package dev.groundline.shell;

import dev.groundline.format.ProblemException;
import dev.groundline.save.SaveSlot;
import dev.groundline.save.SaveSlot.SlotStatus;
import dev.groundline.save.SavedGames;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Language;
import dev.groundline.scene.MenuSpec;
import dev.groundline.shell.MenuPage.PageContent;
import dev.groundline.shell.MenuPage.PageKind;
import dev.groundline.shell.MenuRows.ChoiceRow;
import dev.groundline.shell.MenuRows.SliderRow;
import dev.groundline.shell.MenuRows.SlotRow;
import dev.groundline.shell.MenuRows.TextRow;
import dev.groundline.story.Game;
import dev.groundline.story.SoundChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The title, the pause menu, the ending and the pages that they lead to. The game stands still while one is open. */
final class GameMenus {
    private final Game game;
    private final PlayerSettings settings;
    private final SaveKeeper saves;
    private final Consumer<ShellWord> notice;

    /** The one that shows is last. */
    private final List<MenuPage> pages = new ArrayList<>();

    @Nullable
    Runnable quit;

    GameMenus(Game game, PlayerSettings settings, SaveKeeper saves, Consumer<ShellWord> notice) {
        this.game = game;
        this.settings = settings;
        this.saves = saves;
        this.notice = notice;
    }

    @Nullable
    MenuPage page() {
        return pages.isEmpty() ? null : pages.get(pages.size() - 1);
    }

    /** What the open pages started from. */
    @Nullable
    PageKind root() {
        return pages.isEmpty() ? null : pages.get(0).kind;
    }

    void close() {
        pages.clear();
    }

    /** Leaves a panel. The title and the ending have nothing behind them. */
    boolean back() {
        MenuPage page = page();
        return page != null && page.kind == PageKind.PANEL && pages.remove(page);
    }

    void showTitle() {
        game.hold(true);
        pages.clear();
        SaveSlot latest = saves.latest();
        List<SaveSlot> slots = saves.slots();
        pages.add(new MenuPage(PageKind.TITLE, () -> {
            List<ListEntry> rows = new ArrayList<>();
            if (latest != null) {
                rows.add(button(ShellWord.CONTINUE, () -> load(latest)));
            }
            rows.add(button(ShellWord.NEW_GAME, this::askForNewGame));
            if (slots.stream().anyMatch(slot -> slot.status() != SlotStatus.EMPTY)) {
                rows.add(button(ShellWord.LOAD, () -> showSlots(false)));
            }
            rows.add(button(ShellWord.SETTINGS, this::showSettings));
            if (quit != null) {
                rows.add(button(ShellWord.QUIT, quit));
            }
            return new PageContent(game.title(), "", rows);
        }));
        // Continue then leads to an older save, and the player should know.
        if (!isUsable(slots.get(SavedGames.AUTOSAVE))) {
            notice.accept(ShellWord.AUTOSAVE_DAMAGED);
        }
    }

    void showPause() {
        saves.autosave();
        open(
                ShellWord.PAUSED,
                "",
                () -> List.of(
                        button(ShellWord.RESUME, this::close),
                        button(ShellWord.SAVE, () -> showSlots(true)),
                        button(ShellWord.LOAD, () -> showSlots(false)),
                        button(ShellWord.SETTINGS, this::showSettings),
                        button(ShellWord.MAIN_MENU, this::leaveToTitle)));
    }

    /** Shows an ending, or with null none. It leads on only where somebody is {@code playing}. */
    void showEnding(Effect.@Nullable EndGame ending, boolean playing) {
        pages.clear();
        if (ending == null) {
            return;
        }
        pages.add(new MenuPage(PageKind.ENDING, () -> {
            MenuSpec menu = game.spec().menu();
            String note = Stream.of(ending.text(), menu == null ? null : menu.credits())
                    .filter(Objects::nonNull)
                    .map(game::translate)
                    .collect(Collectors.joining("\n\n"));
            ListEntry next = menu != null
                    ? button(ShellWord.MAIN_MENU, this::leaveToTitle)
                    : button(ShellWord.PLAY_AGAIN, this::newGame);
            return new PageContent(word(ShellWord.THE_END), note, playing ? List.of(next) : List.of());
        }));
    }

    private void leaveToTitle() {
        if (play(saves::restart)) {
            showTitle();
        }
    }

    private void askForNewGame() {
        if (saves.slots().get(SavedGames.AUTOSAVE).status() == SlotStatus.SAVED) {
            confirm(ShellWord.NEW_GAME, ShellWord.REPLACE_AUTOSAVE, ShellWord.NEW_GAME, this::newGame);
        } else {
            newGame();
        }
    }

    private void newGame() {
        play(saves::restart);
    }

    private void load(SaveSlot slot) {
        play(() -> saves.load(slot));
    }

    /** Leaves the menus for the game that {@code opening} loads. False where that fails. */
    private boolean play(Runnable opening) {
        try {
            opening.run();
        } catch (IllegalArgumentException | ProblemException unusable) {
            notice.accept(ShellWord.NOT_LOADED);
            return false;
        }
        game.hold(false);
        pages.clear();
        return true;
    }

    private void showSlots(boolean saving) {
        List<SaveSlot> slots = saves.slots();
        open(saving ? ShellWord.SAVE : ShellWord.LOAD, "", () -> slots.stream()
                .filter(slot -> slot.number() != SavedGames.AUTOSAVE || !saving)
                .map(slot -> rowFor(
                        slot,
                        saving
                                ? () -> askToSave(slot)
                                : slot.status() == SlotStatus.EMPTY ? () -> {} : () -> load(slot)))
                .toList());
    }

    private ListEntry rowFor(SaveSlot slot, Runnable action) {
        boolean saved = slot.status() == SlotStatus.SAVED;
        boolean auto = slot.number() == SavedGames.AUTOSAVE;
        String name = auto ? ShellWord.AUTOSAVE.text() : Integer.toString(slot.number());
        String content =
                saved ? game.translate(slot.scene()) : word(isUsable(slot) ? ShellWord.EMPTY : ShellWord.DAMAGED);
        long minutes = slot.seconds() / 60;
        String time = (minutes < 60 ? "" + minutes : minutes / 60 + ":" + twoDigits(minutes % 60)) + ":"
                + twoDigits(slot.seconds() % 60);
        return new SlotRow(
                name, (auto ? word(ShellWord.AUTOSAVE) : name) + ":  " + content, saved ? time : "", !saved, action);
    }

    private static boolean isUsable(SaveSlot slot) {
        return slot.status() == SlotStatus.SAVED || slot.status() == SlotStatus.EMPTY;
    }

    private static String twoDigits(long number) {
        return (number < 10 ? "0" : "") + number;
    }

    private void askToSave(SaveSlot slot) {
        Runnable save = () -> {
            saves.save(slot.number());
            close();
            notice.accept(ShellWord.SAVED);
        };
        if (slot.status() == SlotStatus.SAVED) {
            confirm(ShellWord.SAVE, ShellWord.REPLACE_SAVE, ShellWord.REPLACE, save);
        } else {
            save.run();
        }
    }

    /** Cancel comes first, so that a press too many loses nothing. */
    private void confirm(ShellWord heading, ShellWord question, ShellWord yes, Runnable action) {
        open(heading, word(question), () -> List.of(button(ShellWord.CANCEL, this::back), button(yes, action)));
    }

    private void showSettings() {
        open(ShellWord.SETTINGS, "", () -> {
            List<ListEntry> rows = new ArrayList<>();
            rows.add(volume(ShellWord.MUSIC, SoundChannel.MUSIC));
            rows.add(volume(ShellWord.SOUNDS, SoundChannel.EFFECTS));
            rows.add(volume(ShellWord.VOICES, SoundChannel.VOICES));
            rows.add(choice(
                    ShellWord.TEXT_SIZE,
                    settings.textSize() + "%",
                    PlayerSettings.TEXT_SIZES,
                    settings.textSize(),
                    settings::setTextSize));
            Language language = game.localization().language();
            if (language != null && game.spec().languages().size() > 1) {
                rows.add(
                        choice(ShellWord.LANGUAGE, language.label(), game.spec().languages(), language, next -> {
                            if (switchLanguage(next)) {
                                settings.setLanguage(next.id());
                            }
                        }));
            }
            return rows;
        });
    }

    /** False, after a notice, where the language's files cannot be used. */
    boolean switchLanguage(Language language) {
        try {
            game.setLanguage(language.id());
            return true;
        } catch (ProblemException unusable) {
            notice.accept(ShellWord.DAMAGED);
            return false;
        }
    }

    private ListEntry volume(ShellWord name, SoundChannel channel) {
        return new SliderRow(
                name.text(),
                word(name),
                settings.volume(channel),
                PlayerSettings.LOUDEST,
                volume -> settings.setVolume(channel, volume));
    }

    private <T> ListEntry choice(ShellWord name, String shown, List<T> all, T now, Consumer<T> change) {
        return new ChoiceRow(
                name.text(),
                word(name),
                shown,
                step -> change.accept(all.get(Math.floorMod(all.indexOf(now) + step, all.size()))));
    }

    private void open(ShellWord heading, String note, Supplier<List<ListEntry>> rows) {
        pages.add(new MenuPage(PageKind.PANEL, () -> new PageContent(word(heading), note, rows.get())));
    }

    private ListEntry button(ShellWord name, Runnable action) {
        return new TextRow(name.text(), word(name), action);
    }

    private String word(ShellWord word) {
        return game.translate(word.text());
    }
}
