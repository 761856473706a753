package dev.groundline.editor.document;

import dev.groundline.art.ImageSource;
import dev.groundline.format.FileSource;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.world.Assets;
import dev.groundline.world.World;
import java.util.Set;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;

/** The paused world that shows a draft, kept up to date by what changed. */
final class LiveWorld {
    private final LinkedFiles linked = new LinkedFiles();
    private final FileStamps stamps = new FileStamps();
    private final ArtSource art;
    private final Assets assets;
    private final World world;
    private final ReadOnlyIntegerWrapper revision = new ReadOnlyIntegerWrapper();
    private final ReadOnlyIntegerWrapper assetRevision = new ReadOnlyIntegerWrapper();
    private Scene shown;

    LiveWorld(FilePath file, Scene scene, ImageSource images) {
        FileSource files = read -> {
            stamps.note(read);
            return linked.read(read);
        };
        art = new ArtSource(images, stamps);
        assets = new Assets(files, art);
        world = new World(file, scene, assets);
        shown = scene;
    }

    LinkedFiles linked() {
        return linked;
    }

    FileStamps stamps() {
        return stamps;
    }

    ArtSource art() {
        return art;
    }

    Assets assets() {
        return assets;
    }

    World world() {
        return world;
    }

    ReadOnlyIntegerProperty revision() {
        return revision.getReadOnlyProperty();
    }

    ReadOnlyIntegerProperty assetRevision() {
        return assetRevision.getReadOnlyProperty();
    }

    /** Updates the world, and says whether a linked file changed. The caller then publishes the change. */
    @SuppressWarnings("ReferenceEquality") // Comparing content would cost more than the update that it saves.
    boolean show(Draft draft) {
        Set<FilePath> changed = linked.show(draft);
        changed.forEach(assets::forget);
        if (draft.scene() != shown) {
            shown = draft.scene();
            world.update(shown);
        }
        if (!changed.isEmpty()) {
            world.reloadAssets();
        }
        return !changed.isEmpty();
    }

    void publish(boolean assetsChanged) {
        if (assetsChanged) {
            assetRevision.set(assetRevision.get() + 1);
        }
        revision.set(revision.get() + 1);
    }
}
