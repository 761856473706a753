package dev.groundline.shell;

import dev.groundline.scene.GameSpec;

/** The shell's own words. A game's language files translate them as they do its lines. */
public enum ShellWord {
    CONTINUE("Continue"),
    NEW_GAME("New Game"),
    SAVE("Save"),
    LOAD("Load"),
    SETTINGS("Settings"),
    QUIT("Quit"),
    PAUSED("Paused"),
    RESUME("Resume"),
    MAIN_MENU("Main Menu"),
    CANCEL("Cancel"),
    MUSIC("Music"),
    SOUNDS("Sounds"),
    VOICES("Voices"),
    LANGUAGE("Language"),
    TEXT_SIZE("Text size"),
    AUTOSAVE("Autosave"),
    EMPTY("Empty"),
    DAMAGED("Cannot be read"),
    SAVED("Saved"),
    REPLACE("Replace"),
    REPLACE_SAVE("Replace this saved game?"),
    REPLACE_AUTOSAVE("A new game replaces the autosave."),
    NOT_SAVED("The game could not be saved."),
    NOT_LOADED("This saved game could not be loaded. It has been kept."),
    AUTOSAVE_DAMAGED("The autosave cannot be read. It has been kept."),
    SKIP("Skip"),
    THE_END("The End"),
    PLAY_AGAIN("Play Again"),
    KEYS_HINT("Q, E: pick a thing  |  Enter: use  |  I: items  |  X: back or skip"),
    GAMEPAD_HINT("LB, RB: pick a thing  |  A: use  |  Y: items  |  B: back or skip");

    private final String text;

    ShellWord(String text) {
        this.text = text;
    }

    /** Whether a game can show it. One that {@code ends} has an {@code end} action. */
    public boolean isShownIn(GameSpec game, boolean ends) {
        return switch (this) {
            case THE_END -> ends;
            case PLAY_AGAIN -> ends && game.menu() == null;
            case SKIP, KEYS_HINT, GAMEPAD_HINT -> GameShell.hasInterface(game);
            default -> game.menu() != null;
        };
    }

    /** In English. */
    public String text() {
        return text;
    }
}
