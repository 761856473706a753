package dev.groundline.desktop;

import dev.groundline.scene.FilePath;
import dev.groundline.story.Game;
import dev.groundline.story.PlaythroughRunner;
import dev.groundline.world.Assets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the window starts with. */
public sealed interface StartScreen {
    /** One game. A playthrough, if there is one, does the clicking until it ends. */
    record PlayGame(Game game, @Nullable PlaythroughRunner playthrough) implements StartScreen {}

    /** A menu of located scene files and game files. */
    record Choose(String title, List<FilePath> files, Assets assets) implements StartScreen {}
}
