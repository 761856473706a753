package dev.groundline.desktop;

import dev.groundline.scene.FilePath;
import dev.groundline.story.Game;
import dev.groundline.story.PlaythroughRunner;
import dev.groundline.world.Assets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the window starts with. */
public sealed interface StartScreen {
    /**
     * One game.
     *
     * @param playthrough does the clicking until it ends
     * @param trial it starts from a pose or a playthrough, so it shows no title, and leaves the player's own saves alone
     * @param language one to use whatever the player's settings say
     */
    record PlayGame(Game game, @Nullable PlaythroughRunner playthrough, boolean trial, @Nullable String language)
            implements StartScreen {
        public PlayGame(Game game) {
            this(game, null, false, null);
        }
    }

    /** A menu of located scene files and game files. */
    record Choose(String title, List<FilePath> files, Assets assets) implements StartScreen {}
}
