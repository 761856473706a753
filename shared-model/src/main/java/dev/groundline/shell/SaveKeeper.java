package dev.groundline.shell;

import dev.groundline.save.SaveSlot;
import dev.groundline.save.SaveStore;
import dev.groundline.save.SavedGames;
import dev.groundline.scene.GameState;
import dev.groundline.scene.Ticks;
import dev.groundline.story.Game;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The shell's use of saved games: the slots, the game as it began, and when to autosave. */
final class SaveKeeper {
    /** A player who only walks about, or watches a long script, loses no more than this. */
    private static final int LONGEST_UNSAVED = 60 * Ticks.PER_SECOND;

    private final Game game;
    private SaveStore store = SaveStore.inMemory();
    private SavedGames games = new SavedGames(store);
    private String beginning = "";

    /** The story has moved on since the last autosave. */
    private boolean changed;

    private @Nullable GameState seen;
    private int unsavedTicks;
    private boolean automatic;

    SaveKeeper(Game game) {
        this.game = game;
    }

    /** Takes the game as it is now for the start of a new one. */
    void keepIn(SaveStore store) {
        this.store = store;
        games = new SavedGames(store);
        beginning = game.save();
        automatic = true;
    }

    /** The autosave, and then the player's own, as they are now: another window may share the store. */
    List<SaveSlot> slots() {
        return IntStream.rangeClosed(SavedGames.AUTOSAVE, SavedGames.SLOTS)
                .mapToObj(games::slot)
                .toList();
    }

    @Nullable
    SaveSlot latest() {
        return games.latest();
    }

    void save(int slot) {
        games.save(slot, game);
    }

    void load(SaveSlot slot) {
        games.load(slot.number(), game);
        changed = false;
        unsavedTicks = 0;
    }

    void restart() {
        game.load(beginning);
        unsavedTicks = 0;
    }

    /** An ended game is not saved, so Continue leads to the last moment before the end. */
    void autosave() {
        if (automatic && unsavedTicks > 0 && game.spec().menu() != null && game.ended() == null) {
            save(SavedGames.AUTOSAVE);
        }
        changed = false;
        unsavedTicks = 0;
    }

    void sceneOpened() {
        changed = true;
    }

    /** After each tick of play. */
    @SuppressWarnings("ReferenceEquality") // The state is one object until it changes.
    void tick() {
        GameState state = game.world().flags().state();
        changed |= state != seen || (game.isScriptRunning() && game.replies().isEmpty());
        seen = state;
        if (++unsavedTicks >= LONGEST_UNSAVED || (changed && game.settled())) {
            autosave();
        }
    }

    boolean takeFailure() {
        return store.takeFailure() != null;
    }
}
