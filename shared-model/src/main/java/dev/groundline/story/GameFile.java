package dev.groundline.story;

import dev.groundline.format.FileKind;
import dev.groundline.format.ProblemException;
import dev.groundline.language.Localization;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Language;
import dev.groundline.world.Assets;
import dev.groundline.world.World;
import java.util.List;

/** A located game file, in one of its languages. A scene that is played by itself stands as one that starts in it. */
record GameFile(FilePath file, GameSpec spec, Localization localization) {
    /**
     * Reads it, in the language that it starts in.
     *
     * @throws ProblemException where it, its font or its translations have an error
     */
    static GameFile read(FilePath file, Assets assets) {
        if (!FileKind.GAME.names(file)) {
            return ofScene(file);
        }
        GameSpec spec = assets.documents().read(file, GameSpec.class).orThrow();
        return new GameFile(file, spec, Localization.read(file, spec, null, assets.files()));
    }

    static GameFile ofScene(FilePath file) {
        return new GameFile(file, GameSpec.DEFAULT.withScene(file), Localization.NONE);
    }

    GameFile inLanguage(String id, Assets assets) {
        if (!FileKind.GAME.names(file)) {
            throw new IllegalArgumentException("Only a game file has languages, and this is a scene.");
        }
        return new GameFile(file, spec, Localization.read(file, spec, id, assets.files()));
    }

    /** Reads it again. Starting flags that it has gained are set in the world, and those that it has lost are cleared. */
    GameFile reloadedInto(World world) {
        GameFile edited = read(file, world.assets());
        List<String> before = spec.flags();
        List<String> after = edited.spec.flags();
        before.stream().filter(flag -> !after.contains(flag)).forEach(world.flags()::clear);
        after.stream().filter(flag -> !before.contains(flag)).forEach(world.flags()::set);
        Language language = localization.language();
        boolean stays = language != null
                && edited.spec.languages().stream().anyMatch(each -> each.id().equals(language.id()));
        return language != null && stays ? edited.inLanguage(language.id(), world.assets()) : edited;
    }
}
