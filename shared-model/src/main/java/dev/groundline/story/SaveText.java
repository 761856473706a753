package dev.groundline.story;

import dev.groundline.format.SaveData;
import dev.groundline.scene.Seeded;

/** The text of a saved game: its version, what it holds, and a checksum by which any damage is found before a load. */
public final class SaveText {
    /** A key may be added or left out within a version. */
    private static final int VERSION = 1;

    private SaveText() {}

    /** Whether a later version of the format is needed to read it. */
    public static boolean isNewer(String text) {
        try {
            return SaveData.parse(text).number("version", VERSION) > VERSION;
        } catch (IllegalArgumentException damaged) {
            return false;
        }
    }

    /**
     * What a save holds.
     *
     * @throws IllegalArgumentException where it is damaged or newer
     */
    public static SaveData read(String text) {
        if (isNewer(text)) {
            throw new IllegalArgumentException(
                    "This save is from a later version of the game. Update the game to load it.");
        }
        try {
            SaveData save = SaveData.parse(text);
            if (!save.text("checksum", "")
                    .equals(Seeded.digest(save.part("game").json()))) {
                throw new IllegalArgumentException("it is not as it was written");
            }
            return save.part("game");
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("This save is damaged: " + e.getMessage() + ".", e);
        }
    }

    static String write(SaveData game) {
        String json = game.json();
        return "{\"version\": " + VERSION + ", \"checksum\": \"" + Seeded.digest(json) + "\", \"game\": " + json
                + "}\n";
    }
}
