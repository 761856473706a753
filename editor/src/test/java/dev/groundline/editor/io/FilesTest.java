package dev.groundline.editor.io;

import dev.groundline.editor.WorkspaceTest;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.workspace.Notices;
import dev.groundline.editor.workspace.Settings;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileSource;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A workspace with its files and checks, and no window. */
public abstract class FilesTest extends WorkspaceTest {
    protected static final int GREEN = 0xff40a040;
    protected static final Prop BUSH = Prop.of("bush", "art/bush.png", new Point(100, 200));
    protected static final Prop ROCK = Prop.of("rock", "art/bush.png", new Point(300, 200));
    protected static final Scene YARD = Scene.DEFAULT.withProps(List.of(BUSH, ROCK));

    protected FileCommands files;
    private LiveChecks checks;

    @BeforeEach
    void start() {
        fx(() -> {
            workspace = new Workspace(new Settings(settings), dialogs);
            files = new FileCommands(workspace);
            checks = new LiveChecks(workspace);
        });
    }

    @AfterEach
    void stop() {
        fx(() -> {
            checks.close();
            files.close();
        });
    }

    protected SceneDocument openYard() {
        picture("art/bush.png", 40, 30, GREEN);
        return open(YARD);
    }

    protected Path yardFile() {
        return folder.resolve("test.scene.json");
    }

    protected void move(String id, double x) {
        fx(() -> document().apply("Move " + id, scene -> moved(scene, id, x)));
    }

    protected static Scene moved(Scene scene, String id, double x) {
        return Edits.update(scene, new ItemRef(ItemKind.PROP, id), Prop.class, prop -> prop.withAt(new Point(x, 200)));
    }

    protected static <T extends Document> T read(Path file, Class<T> type) {
        return DocumentReader.read(FilePath.of(file), FileSource.DISK, type).orThrow();
    }

    /** Waits for a notice that has some words in it. */
    protected Notices.Notice notice(String words) {
        Supplier<Optional<Notices.Notice>> find = () -> workspace.notices().all().stream()
                .filter(notice -> notice.text().contains(words))
                .findFirst();
        await(() -> find.get().isPresent());
        return fx(() -> find.get().orElseThrow());
    }

    protected void accept(Notices.Notice notice, String label) {
        fx(() -> {
            workspace.notices().withdraw(notice.document(), notice.topic());
            notice.offers().stream()
                    .filter(offer -> offer.label().equals(label))
                    .findFirst()
                    .orElseThrow()
                    .action()
                    .run();
        });
    }

    /** Waits until every save, and every question that follows from it, is over. */
    protected void finishSaving() {
        for (int hop = 0; hop < 3; hop++) {
            CompletableFuture<Void> done = new CompletableFuture<>();
            fx(() -> files.saving().afterEarlierSaves(() -> done.complete(null)));
            await(done::isDone);
        }
    }
}
