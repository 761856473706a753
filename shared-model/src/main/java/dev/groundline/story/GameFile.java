package dev.groundline.story;

import dev.groundline.format.Problem;
import dev.groundline.format.ProblemException;
import dev.groundline.format.Words;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.text.Typeface;
import dev.groundline.world.Assets;
import dev.groundline.world.World;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A located game file, with the font that it names. */
record GameFile(FilePath file, GameSpec spec, @Nullable Typeface font) {
    /**
     * Reads both.
     *
     * @throws ProblemException where either has an error
     */
    static GameFile read(FilePath file, Assets assets) {
        GameSpec spec = assets.documents().read(file, GameSpec.class).orThrow();
        FilePath font = spec.font();
        return new GameFile(file, spec, font == null ? null : readFont(font.from(file), assets));
    }

    /** Reads it again. Starting flags that it has gained are set in the world, and those that it has lost are cleared. */
    GameFile reloadedInto(World world) {
        GameFile edited = read(file, world.assets());
        List<String> before = spec.flags();
        List<String> after = edited.spec.flags();
        before.stream().filter(flag -> !after.contains(flag)).forEach(world.flags()::clear);
        after.stream().filter(flag -> !before.contains(flag)).forEach(world.flags()::set);
        return edited;
    }

    private static Typeface readFont(FilePath file, Assets assets) {
        try {
            return Typeface.read(assets.files().read(file));
        } catch (IOException e) {
            String message = "The font cannot be used: " + Words.cause(e) + ". Name another.";
            throw new ProblemException(Problem.inFile(file, "bad-font", message));
        }
    }
}
