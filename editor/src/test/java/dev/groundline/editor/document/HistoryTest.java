package dev.groundline.editor.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Artwork;
import dev.groundline.art.Bitmap;
import dev.groundline.art.ImageSource;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemCopies;
import dev.groundline.editor.document.edit.ItemDeletion;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemMoves;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.Rescale;
import dev.groundline.editor.document.edit.StackOrderEdits;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileSource;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Tileset;
import dev.groundline.world.World;
import dev.groundline.writing.DocumentWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private static final FilePath DEMO =
            FilePath.of(Path.of(System.getProperty("groundline.root"), "scenes", "playground.scene.json"));
    private static final ImageSource SQUARES =
            (image, layer) -> Artwork.of(new Bitmap(2, 2, new int[] {-1, -1, -1, -1}));
    private static final ItemRef BUSH = new ItemRef(ItemKind.PROP, "bush");

    @Property(tries = 20, seed = "5")
    void undoingRandomEditsGivesTheFirstBytesBack(@ForAll long seed) {
        Scene first = DocumentReader.read(DEMO, FileSource.DISK, Scene.class).orThrow();
        SceneDocument document = new SceneDocument(DEMO, first, SQUARES);
        Random random = new Random(seed);
        for (int step = 0; step < 40; step++) {
            act(document, random);
        }
        document.goTo(document.history().versions().size() - 1);
        byte[] last = DocumentWriter.write(document.scene());
        assertThat(DocumentReader.read(DEMO, last, Scene.class).value()).isEqualTo(document.scene());
        assertThat(document.world().order()).isEqualTo(freshOrder(document));

        while (document.history().canUndo()) {
            document.undo();
        }
        assertThat(DocumentWriter.write(document.scene())).isEqualTo(DocumentWriter.write(first));
        assertThat(document.linkedFiles().unsaved()).isEmpty();
        assertThat(document.isModified()).isFalse();
        assertThat(document.world().order()).isEqualTo(freshOrder(document));

        while (document.history().canRedo()) {
            document.redo();
        }
        assertThat(DocumentWriter.write(document.scene())).isEqualTo(last);
    }

    @Test
    void aGestureIsOneStepAndEscapeIsNone() {
        SceneDocument document = withProps(1);
        Scene first = document.scene();
        for (int x = 1; x <= 5; x++) {
            document.preview(ItemMoves.by(first, List.of(BUSH), new Point(x, 0)));
        }
        assertThat(document.isModified()).isFalse();
        document.cancel();
        assertThat(document.scene()).isSameAs(first);
        assertThat(document.history().canUndo()).isFalse();

        document.preview(ItemMoves.by(first, List.of(BUSH), new Point(1, 0)));
        document.preview(ItemMoves.by(first, List.of(BUSH), new Point(2, 0)));
        document.commit("Move");
        assertThat(document.history().versions())
                .extracting(HistoryEntry::label)
                .containsExactly("Open", "Move");
    }

    @Test
    void undoingADeletionSelectsWhatCameBack() {
        SceneDocument document = withProps(1);
        document.select(BUSH);
        document.apply("Delete", scene -> ItemDeletion.delete(scene, List.of(BUSH), document::resolved));
        assertThat(document.selection()).isEqualTo(Selection.NONE);

        document.undo();
        assertThat(document.selection()).isEqualTo(Selection.of(BUSH));
    }

    @Test
    void savingALinkedFileReloadsNothing() {
        SceneDocument document = withProps(1);
        FilePath tiles = new FilePath("new.tileset.json").from(DEMO);
        document.applyDraft("Add", draft -> draft.withFile(tiles, Tileset.DEFAULT));
        int reloads = document.assetRevisionProperty().get();

        document.saved().mark(tiles, Tileset.DEFAULT);

        assertThat(document.isModified()).isFalse();
        assertThat(document.assetRevisionProperty().get()).isEqualTo(reloads);
    }

    @Test
    void aMarkComesBackWithItsItemAndPassesToNoOther() {
        SceneDocument document = withProps(1);
        ObservableNames hidden = document.viewState().hidden();
        hidden.toggle("bush");
        document.apply("Delete", scene -> ItemDeletion.delete(scene, List.of(BUSH), document::resolved));
        document.undo();
        assertThat(hidden.get()).containsExactly("bush");

        document.redo();
        document.apply("Add", scene -> scene.withProps(props(1)));
        assertThat(hidden.get()).isEmpty();
    }

    @Test
    void aLargeScenesHistoryIsBoundedByWhatChanged() {
        Scene scene = withProps(1).scene().withProps(props(50_000));
        History history = new History(new HistoryEntry("Open", SceneDraft.of(scene), DEMO, Selection.NONE));
        for (int step = 0; step < 100; step++) {
            scene = ItemMoves.by(scene, List.of(BUSH), new Point(1, 0));
            history.add(new HistoryEntry("One", SceneDraft.of(scene), DEMO, Selection.NONE), false);
        }
        assertThat(history.position()).isEqualTo(100);

        for (int step = 0; step < 15; step++) {
            scene = scene.withProps(scene.props().stream()
                    .map(prop -> prop.withAt(prop.position().plus(1, 0)))
                    .toList());
            history.add(new HistoryEntry("All", SceneDraft.of(scene), DEMO, Selection.NONE), false);
        }
        assertThat(history.position()).isEqualTo(10);
        assertThat(history.current().draft().scene()).isSameAs(scene);
    }

    private static void act(SceneDocument document, Random random) {
        Scene scene = document.scene();
        List<ItemRef> refs = new ArrayList<>();
        for (ItemKind kind : ItemKind.values()) {
            IntStream.range(0, kind.items(scene).size())
                    .filter(index -> random.nextInt(8) == 0)
                    .forEach(index -> refs.add(ItemRef.at(scene, kind, index)));
        }
        Point offset = new Point(random.nextInt(81) - 40, random.nextInt(81) - 40);
        document.select(Selection.of(refs));
        switch (random.nextInt(10)) {
            case 0 -> document.apply("Delete", old -> ItemDeletion.delete(old, refs, document::resolved));
            case 1 ->
                document.apply("Duplicate", old -> ItemCopies.duplicate(old, refs, offset)
                        .scene());
            case 2 ->
                document.apply("Paste", old -> ItemCopies.paste(old, DEMO, ItemCopies.clipping(old, DEMO, refs), offset)
                        .scene());
            case 3 ->
                document.apply(
                        "Order", old -> StackOrderEdits.shift(old, refs, random.nextBoolean(), random.nextBoolean()));
            case 4 -> document.apply("Rescale", new Rescale(1.1, 1.1)::scene);
            case 5 ->
                document.apply(
                        "Baseline",
                        old -> Edits.update(
                                old, refs, Prop.class, prop -> prop.withBaseline(new Baseline.Flat(offset.y()))));
            case 6 -> {
                FilePath fox = new FilePath("fox.character.json").from(DEMO);
                document.previewLinked(
                        fox, document.linked(fox, CharacterSpec.class).withSpeed(1 + random.nextInt(500)));
                document.commit("Speed");
            }
            case 7 -> document.undo();
            case 8 -> {
                document.preview(ItemMoves.by(scene, refs, offset));
                document.cancel();
            }
            default -> {
                document.preview(ItemMoves.by(scene, refs, offset));
                document.commitMerging("Nudge");
            }
        }
    }

    private static List<String> freshOrder(SceneDocument document) {
        World fresh = new World(DEMO, document.scene(), document.assets());
        fresh.lookAt(document.world().viewLevel());
        return fresh.order();
    }

    private static SceneDocument withProps(int count) {
        return new SceneDocument(DEMO, Scene.DEFAULT.withProps(props(count)), SQUARES);
    }

    private static List<Prop> props(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> Prop.of(i == 0 ? "bush" : "bush-" + i, "bush.png", new Point(i, 0)))
                .toList();
    }
}
