package dev.groundline.editor.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.tiles.TileEdits;
import dev.groundline.editor.workspace.Notices;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.State;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.Variant;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.beans.value.ObservableValue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class SceneSaverTest extends FilesTest {
    private static final String NEWER = "{\"version\": 2, \"novelty\": true}";

    @Test
    void anEditWhoseListenerRunsOutOfMemoryIsNeitherShownNorSaved() {
        SceneDocument document = openYard();
        move("bush", 1);
        fx(() -> failOnce(document.sceneProperty()));

        assertThatThrownBy(() -> move("rock", 2)).hasCauseInstanceOf(OutOfMemoryError.class);

        assertThat(scene()).isEqualTo(moved(YARD, "bush", 1));
        save();
        assertThat(read(yardFile(), Scene.class)).isEqualTo(moved(YARD, "bush", 1));
    }

    @Test
    void aStepThatWasMadeBeforeMemoryRanOutIsUnsavedWorkThatTheNextEditKeeps() {
        SceneDocument document = openYard();
        fx(() -> {
            document.preview(moved(YARD, "bush", 1));
            failOnce(document.revisionProperty());
            failOnce(document.committedProperty());
        });

        assertThatThrownBy(() -> fx(() -> document.commit("Move bush"))).hasCauseInstanceOf(OutOfMemoryError.class);

        assertThat(fx(document::isModified)).isTrue();
        move("rock", 2);
        assertThat(scene()).isEqualTo(moved(moved(YARD, "bush", 1), "rock", 2));
    }

    private static void failOnce(ObservableValue<?> value) {
        AtomicBoolean failed = new AtomicBoolean();
        value.subscribe((before, now) -> {
            if (!failed.getAndSet(true)) {
                throw new OutOfMemoryError();
            }
        });
    }

    @Test
    void savingWithNoEditChangesNoByte() throws IOException {
        String untidy = "\ufeff{ \"version\":1,\r\n \"name\" : \"Yard\", }";
        open(write("test.scene.json", untidy.getBytes(StandardCharsets.UTF_8)));
        run("file.save");
        finishSaving();

        assertThat(Files.readString(yardFile())).isEqualTo(untidy);
    }

    @Test
    void movingOnePropChangesOneLine() throws IOException {
        openYard();
        List<String> before = Files.readAllLines(yardFile());
        move("bush", 120);
        save();

        List<String> after = new ArrayList<>(Files.readAllLines(yardFile()));
        assertThat(after).hasSameSizeAs(before);
        after.removeAll(before);
        assertThat(after).singleElement().asString().contains("\"bush\"", "[120, 200]");
    }

    @Test
    void saveUndoAndAnotherEditCountsAsModified() {
        SceneDocument document = openYard();
        move("bush", 120);
        save();
        fx(document::undo);
        assertThat(document.isModified()).isTrue();

        move("bush", 140);
        assertThat(document.isModified()).isTrue();
    }

    @Test
    void saveAsRewritesPathsAndKeepsTheHistory() {
        openYard();
        move("bush", 120);
        dialogs.answer(folder.resolve("levels/one/copy"));
        run("file.saveAs");
        await(() -> document().file().fileName().equals("copy.scene.json"));

        Prop saved = read(folder.resolve("levels/one/copy.scene.json"), Scene.class)
                .props()
                .get(0);
        assertThat(saved).isEqualTo(Prop.of("bush", "../../art/bush.png", new Point(120, 200)));
        assertThat(read(yardFile(), Scene.class)).isEqualTo(YARD);
        assertThat(workspace.documents()).hasSize(1);
        assertThat(document().isModified()).isFalse();

        fx(() -> document().undo());
        assertThat(scene().props().get(0)).isEqualTo(saved.withAt(BUSH.at()));
    }

    @Test
    void oneUndoAndOneSaveCoverALinkedFile() {
        PropTemplate template = PropTemplate.DEFAULT.withProp(BUSH.withId("").withAt(null));
        PropTemplate edited = template.withProp(template.prop().withBaseline(new Baseline.Flat(12)));
        picture("art/bush.png", 40, 30, GREEN);
        Path file = write("bush.prop.json", template);
        SceneDocument document = open(
                Scene.DEFAULT.withProps(List.of(Prop.DEFAULT.withId("bush").withUse(new FilePath("bush.prop.json")))));

        fx(() -> document.applyDraft("Baseline", draft -> draft.withFile(FilePath.of(file), edited)));
        assertThat(fx(() -> document.world().prop("bush").baseline().yAt(0))).isEqualTo(12);
        assertThat(read(file, PropTemplate.class)).isEqualTo(template);
        save();
        assertThat(read(file, PropTemplate.class)).isEqualTo(edited);

        fx(document::undo);
        assertThat(fx(() -> document.world().prop("bush").baseline().yAt(0))).isEqualTo(30);
        save();
        assertThat(read(file, PropTemplate.class)).isEqualTo(template);
    }

    @Test
    void aLinkedFileThatSomeoneElseSavedIsNotOverwrittenUnasked() {
        SceneDocument document = openYard();
        Path file = write("walls.tileset.json", Tileset.DEFAULT);
        fx(() -> document.applyDraft(
                "Size", draft -> draft.withFile(FilePath.of(file), Tileset.DEFAULT.withSize(new Size(8, 8)))));
        Tileset theirs = Tileset.DEFAULT.withSize(new Size(16, 16));
        write("walls.tileset.json", theirs);
        run("file.save");
        finishSaving();

        assertThat(dialogs.asked).singleElement().asString().contains("walls.tileset.json has changed on disk");
        assertThat(read(file, Tileset.class)).isEqualTo(theirs);
    }

    @Test
    void twoEditsToOneCharacterMerge() {
        SceneDocument document = openYard();
        State idle = State.DEFAULT.withPicture(Picture.of("art/bush.png"));
        CharacterSpec fox = CharacterSpec.DEFAULT.withVariants(
                List.of(Variant.DEFAULT.withId("near").withStates(Map.of("idle", idle))));
        Path file = write("fox.character.json", fox);
        fx(() -> document.applyDraft("Speed", draft -> draft.withFile(FilePath.of(file), fox.withSpeed(90))));
        write("fox.character.json", fox.withRadius(6));
        save();

        assertThat(dialogs.asked).isEmpty();
        assertThat(read(file, CharacterSpec.class)).isEqualTo(fox.withSpeed(90).withRadius(6));

        fx(document::undo);
        save();
        assertThat(read(file, CharacterSpec.class))
                .as("undo takes back only my own change")
                .isEqualTo(fox.withRadius(6));
    }

    @Test
    void aValueThatBothChangedInALinkedFileIsSettledBeforeItIsSaved() {
        SceneDocument document = openYard();
        Path file = write("walls.tileset.json", Tileset.DEFAULT);
        Tileset mine = Tileset.DEFAULT.withSize(new Size(8, 8));
        Tileset theirs = TileEdits.addColor(Tileset.DEFAULT.withSize(new Size(16, 16)));
        fx(() -> document.applyDraft("Size", draft -> draft.withFile(FilePath.of(file), mine)));
        write("walls.tileset.json", theirs);

        dialogs.answer("Merge");
        run("file.save");
        Notices.Notice conflict = notice("Size is [8, 8] in yours, and [16, 16] in theirs");
        assertThat(read(file, Tileset.class)).isEqualTo(theirs);
        accept(conflict, "Keep Mine");
        save();

        assertThat(read(file, Tileset.class)).isEqualTo(TileEdits.addColor(mine));
    }

    @Test
    void savingOverAnUnseenChangeCanMergeIt() {
        openYard();
        move("bush", 120);
        write("test.scene.json", moved(YARD, "rock", 350));

        dialogs.answer("Merge");
        save();

        assertThat(read(yardFile(), Scene.class)).isEqualTo(moved(moved(YARD, "bush", 120), "rock", 350));
    }

    @Test
    void aReadOnlyLinkedFileDoesNotKeepTheSceneFromBeingSaved() {
        SceneDocument document = openYard();
        Path file = write("walls.tileset.json", Tileset.DEFAULT);
        assumeTrue(file.toFile().setReadOnly());
        fx(() -> document.applyDraft(
                "Size", draft -> draft.withFile(FilePath.of(file), Tileset.DEFAULT.withSize(new Size(8, 8)))));
        move("bush", 120);
        run("file.save");
        await(() -> !dialogs.asked.isEmpty());

        assertThat(dialogs.asked.get(0)).contains("walls.tileset.json", "read-only");
        assertThat(read(yardFile(), Scene.class)).isEqualTo(moved(YARD, "bush", 120));
        assertThat(document.isModified()).isTrue();
    }

    @Test
    void anotherEditorsSaveIsOverwrittenOnlyOnRequest() {
        openYard();
        move("bush", 120);
        Scene theirs = moved(YARD, "rock", 350);
        write("test.scene.json", theirs);
        run("file.save");
        finishSaving();
        assertThat(dialogs.asked).singleElement().asString().contains("has changed on disk");
        assertThat(read(yardFile(), Scene.class)).isEqualTo(theirs);

        dialogs.answer("Overwrite");
        save();
        assertThat(read(yardFile(), Scene.class)).isEqualTo(moved(YARD, "bush", 120));
    }

    @Test
    void aNewerFileIsNeverRewritten() throws IOException {
        openYard();
        move("bush", 120);
        write("test.scene.json", NEWER.getBytes(StandardCharsets.UTF_8));
        Path other = write("other.scene.json", NEWER.getBytes(StandardCharsets.UTF_8));
        dialogs.answer("Save As…", other);
        run("file.save");
        await(() -> dialogs.asked.size() == 3);

        assertThat(dialogs.asked.get(0))
                .contains("test.scene.json is from a newer")
                .doesNotContain("Overwrite");
        assertThat(dialogs.asked.get(2)).contains("other.scene.json is from a newer");
        assertThat(List.of(Files.readString(yardFile()), Files.readString(other)))
                .containsOnly(NEWER);
        assertThat(document().isModified()).isTrue();
    }

    @Test
    void aReadOnlyFileStaysWholeAndTheWorkCanGoElsewhere() {
        openYard();
        move("bush", 120);
        assumeTrue(yardFile().toFile().setReadOnly());
        dialogs.answer("Save As…", folder.resolve("rescued.scene.json"));
        save();

        assertThat(dialogs.asked.get(0)).contains("could not be saved", "read-only");
        assertThat(read(yardFile(), Scene.class)).isEqualTo(YARD);
        assertThat(read(folder.resolve("rescued.scene.json"), Scene.class)).isEqualTo(moved(YARD, "bush", 120));
    }

    @Test
    void aReadOnlyFolderKeepsTheWorkOpen() {
        openYard();
        move("bush", 120);
        try {
            assumeTrue(folder.toFile().setWritable(false, false));
            run("file.save");
            finishSaving();
        } finally {
            folder.toFile().setWritable(true);
        }

        assertThat(dialogs.asked).singleElement().asString().contains("could not be saved", "its folder is read-only");
        assertThat(read(yardFile(), Scene.class)).isEqualTo(YARD);
        assertThat(document().isModified()).isTrue();
    }

    @Test
    void aFullDiskStopsTheSceneFromClosing() throws IOException {
        Path full = Path.of("/dev/full");
        assumeTrue(Files.isWritable(full));
        openYard();
        move("bush", 120);
        Files.delete(yardFile());
        Files.createSymbolicLink(yardFile(), full);
        dialogs.answer("Save");
        run("file.close");
        await(() -> dialogs.asked.size() == 2);

        assertThat(dialogs.asked.get(1)).contains("could not be saved", "no space left");
        assertThat(scene()).isEqualTo(moved(YARD, "bush", 120));
        assertThat(document().isModified()).isTrue();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "symbolic links need privileges on Windows")
    void aSymbolicLinkStaysOneAndOpensOnce() throws IOException {
        picture("art/bush.png", 40, 30, GREEN);
        Path real = write("real.scene.json", YARD);
        open(Files.createSymbolicLink(yardFile(), real.getFileName()));
        fx(() -> files.opening().open(FilePath.of(real)));
        move("bush", 120);
        save();

        assertThat(workspace.documents()).hasSize(1);
        assertThat(yardFile()).isSymbolicLink();
        assertThat(read(real, Scene.class)).isEqualTo(moved(YARD, "bush", 120));
    }

    @Test
    void closingAsksAboutUnsavedWork() {
        openYard();
        move("bush", 120);
        run("file.close");
        finishSaving();
        assertThat(dialogs.asked).singleElement().asString().contains("Save your changes to test.scene.json?");
        assertThat(workspace.documents()).hasSize(1);

        dialogs.answer("Don't Save");
        run("file.close");
        await(() -> workspace.documents().isEmpty());
        assertThat(read(yardFile(), Scene.class)).isEqualTo(YARD);

        open(yardFile());
        move("bush", 140);
        dialogs.answer("Save");
        run("file.close");
        await(() -> workspace.documents().isEmpty());
        assertThat(read(yardFile(), Scene.class)).isEqualTo(moved(YARD, "bush", 140));
    }
}
