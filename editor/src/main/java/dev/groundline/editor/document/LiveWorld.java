package dev.groundline.editor.document;

import dev.groundline.art.ImageSource;
import dev.groundline.disk.FileStamps;
import dev.groundline.format.FileSource;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.world.Assets;
import dev.groundline.world.World;
import java.util.Collection;
import java.util.Set;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The paused world that shows a draft as the user looks at it, kept up to date by what changed. */
public final class LiveWorld {
    /** Well under the tenth of a heap that the collector keeps free, since asking for it forces a full collection. */
    private static final int SPARE_BYTES = 16 << 20;

    private final LinkedFiles linked = new LinkedFiles();
    private final FileStamps stamps = new FileStamps();
    private final ArtSource art;
    private final Assets assets;
    private final World world;
    private final ViewState view;
    private final ReadOnlyObjectWrapper<Scene> scene;
    private final ReadOnlyIntegerWrapper revision = new ReadOnlyIntegerWrapper();
    private final ReadOnlyIntegerWrapper assetRevision = new ReadOnlyIntegerWrapper();
    private SceneDraft draft;

    LiveWorld(FilePath file, SceneDraft first, ImageSource images, ViewState view) {
        FileSource files = read -> {
            stamps.note(read);
            return linked.read(read);
        };
        this.view = view;
        draft = first;
        art = new ArtSource(images, stamps);
        assets = new Assets(files, art);
        world = new World(file, first.scene(), assets);
        scene = new ReadOnlyObjectWrapper<>(first.scene());
        view.levelProperty().set(first.scene().levelIds().get(world.viewLevel()));
        view.levelProperty().addListener((property, before, after) -> refresh());
        view.hidden().property().addListener((property, before, after) -> publish(false));
        view.unlitProperty().addListener((property, before, after) -> publish(false));
        view.trialMoodProperty().addListener((property, before, after) -> publish(false));
        view.flags().property().addListener((property, before, after) -> {
            world.flags().setState(Ticked.stateOf(after));
            view.trialMoodProperty().set(null);
            publish(false);
        });
    }

    /** What each file that has been read looked like on disk at the time. */
    public FileStamps stamps() {
        return stamps;
    }

    public ArtSource art() {
        return art;
    }

    /** Shows these located files as they now are. */
    public void reload(Collection<FilePath> changed) {
        changed.forEach(assets::forget);
        updateWorld(draft.scene(), true);
        publish(true);
    }

    LinkedFiles linked() {
        return linked;
    }

    Assets assets() {
        return assets;
    }

    World world() {
        return world;
    }

    SceneDraft draft() {
        return draft;
    }

    ReadOnlyObjectProperty<Scene> scene() {
        return scene.getReadOnlyProperty();
    }

    ReadOnlyIntegerProperty revision() {
        return revision.getReadOnlyProperty();
    }

    ReadOnlyIntegerProperty assetRevision() {
        return assetRevision.getReadOnlyProperty();
    }

    @SuppressWarnings("ReferenceEquality") // Comparing content would cost more than the update that it saves.
    void show(SceneDraft next) {
        Scene before = draft.scene();
        next.files().keySet().forEach(stamps::note);
        Set<FilePath> changed = linked.show(next);
        changed.forEach(assets::forget);
        if (next.scene() != before || !changed.isEmpty()) {
            updateWorld(next.scene(), !changed.isEmpty());
        }
        draft = next;
        if (!next.scene().moods().equals(before.moods())) {
            view.trialMoodProperty().set(null);
        }
        world.lookAt(next.scene().levelIndex(view.levelProperty().get()));
        scene.set(next.scene());
        publish(!changed.isEmpty());
    }

    void refresh() {
        show(draft);
    }

    /** Where that fails, the world goes back to the draft that it showed. */
    private void updateWorld(Scene next, boolean newAssets) {
        try {
            WorldSlices.update(world, next, newAssets, LiveWorld::requireSpareMemory);
        } catch (RuntimeException | OutOfMemoryError e) {
            linked.show(draft).forEach(assets::forget);
            WorldSlices.update(world, draft.scene(), newAssets, () -> {});
            throw e;
        }
    }

    /** Runs out of memory now, while the world is whole and there is room to save, if it soon would. */
    private static void requireSpareMemory() {
        Runtime heap = Runtime.getRuntime();
        if (heap.maxMemory() - heap.totalMemory() + heap.freeMemory() < SPARE_BYTES) {
            var unused = new byte[SPARE_BYTES];
        }
    }

    private void publish(boolean assetsChanged) {
        if (assetsChanged) {
            assetRevision.set(assetRevision.get() + 1);
        }
        revision.set(revision.get() + 1);
    }
}
