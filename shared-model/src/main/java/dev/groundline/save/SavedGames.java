package dev.groundline.save;

import dev.groundline.api.Api;
import dev.groundline.format.SaveData;
import dev.groundline.save.SaveSlot.SlotStatus;
import dev.groundline.scene.Ticks;
import dev.groundline.story.Game;
import dev.groundline.story.SaveText;
import java.io.IOException;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A game's autosave and slots. A save that cannot be used is never written over: its slot goes on under the next name,
 * as {@code slot-1}, {@code slot-1-2}, {@code slot-1-3}.
 */
@Api({"new", "AUTOSAVE", "SLOTS", "slot", "latest", "save", "load"})
public final class SavedGames {
    /** The slot that the game fills by itself. */
    public static final int AUTOSAVE = 0;

    /** How many slots a player has, counted from 1. */
    public static final int SLOTS = 3;

    /** Holds the number of the slot that was written last. The engine has no clock to tell that by. */
    private static final String LATEST = "latest";

    /** Where this many in a row cannot be read, it is the store that has failed. */
    private static final int MOST_NAMES = 1000;

    private final SaveStore store;

    public SavedGames(SaveStore store) {
        this.store = store;
    }

    public SaveSlot slot(int number) {
        String text = read(name(number, turnOf(number)));
        if (text == null) {
            return new SaveSlot(number, SlotStatus.EMPTY, "", 0, false);
        }
        try {
            SaveData game = SaveText.read(text);
            return new SaveSlot(
                    number,
                    SlotStatus.SAVED,
                    game.text("title", ""),
                    game.count("played", 0) / Ticks.PER_SECOND,
                    game.bool("ended", false));
        } catch (IllegalArgumentException unusable) {
            return new SaveSlot(number, SaveText.isNewer(text) ? SlotStatus.NEWER : SlotStatus.DAMAGED, "", 0, false);
        }
    }

    /** The slot to continue from: that which was written last, or else the longest played that can be loaded. */
    public @Nullable SaveSlot latest() {
        String last = read(LATEST);
        return IntStream.rangeClosed(AUTOSAVE, SLOTS)
                .mapToObj(this::slot)
                .filter(slot -> slot.status() == SlotStatus.SAVED)
                .max(Comparator.comparing((SaveSlot slot) ->
                                Integer.toString(slot.number()).equals(last))
                        .thenComparingLong(SaveSlot::seconds))
                .orElse(null);
    }

    /** Saves a game as it is at this tick. The store tells of a {@link SaveStore#takeFailure failure}. */
    public void save(int number, Game game) {
        SlotStatus status = slot(number).status();
        boolean kept = status == SlotStatus.DAMAGED || status == SlotStatus.NEWER;
        store.write(name(number, turnOf(number) + (kept ? 1 : 0)), game.save());
        store.write(LATEST, Integer.toString(number));
    }

    /**
     * Has a game {@link Game#load load} a slot.
     *
     * @throws IllegalArgumentException where the slot is empty, damaged or newer
     */
    public void load(int number, Game game) {
        String text = read(name(number, turnOf(number)));
        if (text == null) {
            throw new IllegalArgumentException("Nothing is saved in slot " + number + ".");
        }
        game.load(text);
    }

    /** Which of a slot's names is in use, counted from 1. */
    private int turnOf(int number) {
        int turn = 1;
        while (turn < MOST_NAMES && read(name(number, turn + 1)) != null) {
            turn++;
        }
        return turn;
    }

    private static String name(int number, int turn) {
        return (number == AUTOSAVE ? "autosave" : "slot-" + number) + (turn == 1 ? "" : "-" + turn);
    }

    /** One that is there but cannot be read is empty, which counts as damaged. */
    private @Nullable String read(String name) {
        try {
            return store.read(name);
        } catch (IOException unreadable) {
            return "";
        }
    }
}
