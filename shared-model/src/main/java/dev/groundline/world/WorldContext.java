package dev.groundline.world;

import dev.groundline.frame.DrawList;
import dev.groundline.looks.LookPasses;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameState;
import dev.groundline.scene.Scene;
import dev.groundline.sorting.ActionLayer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the parts of a world share: the scene as it is now, its files, state and time, and each level's action layer. */
final class WorldContext {
    final FilePath file;
    final Assets assets;
    final Flags flags;
    final PropStates propStates;
    final Clock clock = new Clock();
    final LookPasses looks = new LookPasses();
    /** For trying what something covers. */
    final DrawList scratch = new DrawList();

    Scene scene;

    private final List<ActionLayer> layers = new ArrayList<>();

    WorldContext(FilePath file, Scene scene, Assets assets, GameState state, Runnable onFlagsChanged) {
        this.file = file;
        this.scene = scene;
        this.assets = assets;
        this.flags = new Flags(state, onFlagsChanged);
        this.propStates = new PropStates(file, state.props());
    }

    ActionLayer layer(int level) {
        while (layers.size() <= level) {
            layers.add(new ActionLayer());
        }
        return layers.get(level);
    }

    int levelCount() {
        return scene.allLevels().size();
    }

    /** A file that the scene names, or null where it cannot be used. */
    <T extends Document> @Nullable T read(FilePath located, Class<T> type) {
        return assets.documents().read(located, type).value();
    }
}
