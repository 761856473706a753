package dev.groundline.story;

import dev.groundline.format.SaveData;
import dev.groundline.scene.GameState;
import dev.groundline.world.SavedProps;
import dev.groundline.world.SceneNames;
import java.util.Set;

/** A {@link GameState} in a saved game. */
final class SavedFacts {
    private SavedFacts() {}

    static GameState keep(SaveData data, GameState state, SceneNames names) {
        return state.withFlags(Set.copyOf(data.texts("flags", state.flags())))
                .withProps(SavedProps.keep(data, state.props(), names));
    }
}
