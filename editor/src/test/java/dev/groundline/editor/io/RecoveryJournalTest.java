package dev.groundline.editor.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.ScriptedDialogs;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.tiles.TileEdits;
import dev.groundline.editor.io.repair.ConflictResolver;
import dev.groundline.editor.io.repair.ConflictSides;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.Tileset;
import dev.groundline.writing.DocumentWriter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

class RecoveryJournalTest extends FilesTest {
    @Test
    void unsavedWorkIsJournalledAndOfferedAfterACrash() throws IOException {
        SceneDocument document = openYard();
        FilePath tiles = FilePath.of(folder.resolve("new.tileset.json"));
        fx(() -> document.applyDraft(
                "Edit", draft -> draft.withScene(moved(YARD, "bush", 120)).withFile(tiles, Tileset.DEFAULT)));
        await(() -> !archives().isEmpty());
        byte[] journalled = Files.readAllBytes(archives().get(0));
        assertThat(fx(() -> new RecoveryJournal(
                                settings.resolve("recovery"),
                                workspace.notices(),
                                new TypedTextTracker(workspace.notices()))
                        .abandoned()))
                .as("the work of an editor that is running")
                .isEmpty();

        // A killed editor leaves what it had journalled, and no lock.
        Path left = archives().get(0);
        stop();
        Files.write(left, journalled);
        restart("Recover");
        await(() -> workspace.active().isPresent());

        assertThat(scene()).isEqualTo(moved(YARD, "bush", 120));
        assertThat(read(yardFile(), Scene.class)).isEqualTo(YARD);
        save();
        assertThat(read(tiles.toPath(), Tileset.class)).isEqualTo(Tileset.DEFAULT);
        await(() -> archives().isEmpty());
    }

    @Test
    void cancelKeepsTheWorkAndDiscardDropsIt() {
        openYard();
        move("bush", 120);
        stop();
        restart(ScriptedDialogs.CANCEL);
        assertThat(archives()).hasSize(1);

        stop();
        restart("Discard");
        await(() -> archives().isEmpty());
        assertThat(workspace.documents()).isEmpty();
    }

    @Test
    void aSceneThatWasNeverSavedComesBack() {
        open(picture("bare.png", 80, 60, GREEN));
        open(picture("yard.png", 80, 60, GREEN));
        fx(() -> document().apply("Name", scene -> scene.withName("Yard")));
        Scene unsaved = scene();
        stop();
        assertThat(archives()).as("a bare picture is no work to rescue").hasSize(1);
        restart("Recover");
        await(() -> workspace.active().isPresent());
        save();

        assertThat(read(folder.resolve("yard.scene.json"), Scene.class)).isEqualTo(unsaved);
    }

    @Test
    void recoveredWorkDoesNotSilentlyReplaceALaterSave() {
        openYard();
        move("bush", 120);
        stop();
        write("test.scene.json", moved(YARD, "rock", 350));
        restart("Recover");
        await(() -> workspace.active().isPresent());
        save();

        assertThat(read(yardFile(), Scene.class)).isEqualTo(moved(moved(YARD, "bush", 120), "rock", 350));
    }

    @Test
    void twoCopiesOfOneSceneAreMergedEvenAcrossASaveBetweenThem() throws IOException {
        Path tiles = write("walls.tileset.json", Tileset.DEFAULT);
        Tileset small = Tileset.DEFAULT.withSize(new Size(8, 8));
        SceneDocument first = openYard();
        fx(() -> first.applyDraft(
                "Edit", draft -> draft.withScene(moved(YARD, "bush", 120)).withFile(FilePath.of(tiles), small)));
        crash();
        SceneDocument second = open(write("test.scene.json", YARD.withName("Yard")));
        move("rock", 350);
        fx(() -> second.applyDraft(
                "Edit", draft -> draft.withFile(FilePath.of(tiles), TileEdits.addColor(Tileset.DEFAULT))));
        crash();

        recover(2);
        assertThat(dialogs.asked.get(1)).contains("merges them with the unsaved work that is open");
        save();

        assertThat(read(yardFile(), Scene.class))
                .isEqualTo(moved(moved(YARD, "bush", 120), "rock", 350).withName("Yard"));
        assertThat(read(tiles, Tileset.class)).isEqualTo(TileEdits.addColor(small));
        await(() -> archives().isEmpty());
    }

    @Test
    void whereTwoCopiesDisagreeTheQuestionsLeftOutliveAnotherCrash() throws IOException {
        openYard();
        move("bush", 120);
        move("rock", 320);
        crash();
        open(yardFile());
        move("bush", 150);
        move("rock", 350);
        crash();

        recover(2);
        accept(notice("2 conflicts to settle"), "Keep Mine");
        crash();
        assertThat(archives()).hasSize(1);
        recover(1);
        accept(notice("1 conflict to settle"), "Take Theirs");

        assertThat(scene()).isEqualTo(moved(moved(YARD, "bush", 150), "rock", 320));
    }

    @Test
    void conflictsInASceneWithNoEditsAreBackedUpAndAskedAboutOnClosing() throws IOException {
        SceneDocument document = openYard();
        fx(() -> ConflictResolver.start(
                workspace, document, new ConflictSides(document.file(), YARD, moved(YARD, "rock", 350))));
        run("file.close");
        await(() -> !dialogs.asked.isEmpty());
        assertThat(dialogs.asked.remove(0)).contains("test.scene.json has conflicts to settle");
        crash();

        recover(1);
        accept(notice("1 conflict to settle"), "Take Theirs");

        assertThat(scene()).isEqualTo(moved(YARD, "rock", 350));
    }

    @Test
    void recoveredWorkKeepsTheEditsOfATabThatIsOpen() throws IOException {
        openYard();
        move("bush", 120);
        crash();
        open(yardFile());
        move("rock", 350);

        recover(1);

        assertThat(scene()).isEqualTo(moved(moved(YARD, "bush", 120), "rock", 350));
    }

    @Test
    void workComesBackWhereItsFileIsGone() throws IOException {
        openYard();
        move("bush", 120);
        crash();
        Files.delete(yardFile());

        recover(1);
        save();

        assertThat(read(yardFile(), Scene.class)).isEqualTo(moved(YARD, "bush", 120));
    }

    @Test
    void recoveredWorkMergesWithWhatWasSavedSince() {
        SceneDocument document = openYard();
        Path tiles = write("walls.tileset.json", Tileset.DEFAULT);
        Tileset small = Tileset.DEFAULT.withSize(new Size(8, 8));
        fx(() -> document.applyDraft(
                "Edit", draft -> draft.withScene(moved(YARD, "bush", 120)).withFile(FilePath.of(tiles), small)));
        stop();
        write("test.scene.json", moved(YARD, "rock", 350));
        write("walls.tileset.json", TileEdits.addColor(Tileset.DEFAULT));

        restart("Recover");
        await(() -> workspace.active().isPresent());
        save();

        assertThat(read(yardFile(), Scene.class)).isEqualTo(moved(moved(YARD, "bush", 120), "rock", 350));
        assertThat(read(tiles, Tileset.class)).isEqualTo(TileEdits.addColor(small));
    }

    @Test
    void aCopyThatTheFirstReleaseLeftComesBack() throws IOException {
        write("test.scene.json", YARD);
        Path archive = Files.createDirectories(settings.resolve("recovery")).resolve("gone_1.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
            zip.putNextEntry(new ZipEntry("0f3a@" + FilePath.of(yardFile())));
            zip.write(DocumentWriter.write(moved(YARD, "bush", 120)));
            zip.putNextEntry(new ZipEntry("BASE-SCENE@" + FilePath.of(yardFile())));
            zip.write(DocumentWriter.write(YARD));
        }

        recover(1);

        assertThat(scene()).isEqualTo(moved(YARD, "bush", 120));
    }

    @Test
    void givingWorkUpLeavesNothingToRecover() {
        openYard();
        move("bush", 120);
        dialogs.answer("Don't Save");
        run("file.close");
        await(() -> workspace.documents().isEmpty());
        stop();

        assertThat(archives()).isEmpty();
    }

    @Test
    void aDamagedArchiveIsSetAsideOnce() throws IOException {
        Files.createDirectories(settings.resolve("recovery"));
        Files.writeString(settings.resolve("recovery/gone_1.zip"), "PK and nothing more");
        fx(files::offerRecovery);
        await(() -> !dialogs.errors.isEmpty());

        assertThat(dialogs.errors.remove(0)).contains("cannot be recovered", "gone_1.zip.unreadable");
        assertThat(archives()).isEmpty();
    }

    @Test
    void aBackupThatFailedIsTriedAgainAtTheEnd() throws IOException {
        Path obstacle = Files.createFile(settings.resolve("recovery"));
        openYard();
        move("bush", 120);
        notice("cannot be backed up");
        assertThat(files.unkept()).containsExactly(FilePath.of(yardFile()));

        Files.delete(obstacle);
        stop();

        assertThat(archives()).hasSize(1);
        assertThat(files.unkept()).isEmpty();
    }

    /** Starts again, with every copy made older than any that follows. */
    private void crash() throws IOException {
        stop();
        for (Path archive : archives()) {
            Files.setLastModifiedTime(
                    archive, FileTime.fromMillis(archive.toFile().lastModified() - 60_000));
        }
        start();
    }

    private void recover(int copies) {
        List<Path> old = archives();
        dialogs.asked.clear();
        dialogs.answer(Collections.nCopies(copies, "Recover").toArray());
        fx(files::offerRecovery);
        await(() -> old.stream().filter(Files::notExists).count() == copies);
    }

    private void restart(Object answer) {
        dialogs.asked.clear();
        dialogs.answer(answer);
        start();
        fx(files::offerRecovery);
        await(() -> !dialogs.asked.isEmpty());
    }

    private List<Path> archives() {
        File[] found = settings.resolve("recovery").toFile().listFiles((parent, name) -> name.endsWith(".zip"));
        return found == null
                ? List.of()
                : Arrays.stream(found).map(File::toPath).toList();
    }
}
