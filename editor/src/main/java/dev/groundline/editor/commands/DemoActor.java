package dev.groundline.editor.commands;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignP.PAW;

import dev.groundline.disk.SafeFiles;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.project.ItemAdder;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.MenuName;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileSource;
import dev.groundline.references.References;
import dev.groundline.scene.Actor;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Size;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Lends the demos' fox to a scene, so that a newcomer can walk through a painting before drawing anyone. */
public final class DemoActor {
    private static final String CHARACTER = "fox.character.json";
    private static final String FOLDER = "demo-fox/";

    /** The fox is about three such tiles tall. */
    private static final double SUITED_TILE_WIDTH = 40;

    private DemoActor() {}

    public static void addTo(Workspace workspace, Path demos) {
        FilePath original = FilePath.of(demos.resolve(CHARACTER));
        workspace
                .commands()
                .add(new Command(
                                "add.actor.demo",
                                "Add the Demo Fox",
                                workspace.onActive(document -> add(workspace, document, original)))
                        .withIcon(PAW)
                        .inMenu(MenuName.ADD, "things")
                        .enabledWhen(workspace.hasDocument()));
    }

    private static void add(Workspace workspace, SceneDocument document, FilePath original) {
        FilePath copy = new FilePath(FOLDER + CHARACTER).from(document.file());
        Size view = document.scene().view();
        Point lowInView = new Point(Pixels.round(view.width() * 0.4), Pixels.round(view.height() * 0.85));
        workspace.jobs().start("Copying the fox", progress -> copy(original, copy), written -> {
            workspace.diskChanges().send(written);
            String id = Edits.freshId(document.scene(), "fox");
            document.add(Actor.of(id, FOLDER + CHARACTER, ItemAdder.onGround(document, lowInView))
                    .withScale(scaleIn(document))
                    .withLevel(document.levelKey()));
        });
    }

    /** Among small tiles the fox shrinks with them, in steps of a twentieth. */
    private static double scaleIn(SceneDocument document) {
        if (document.scene().tileset() == null) {
            return 1;
        }
        double tile = document.world().tiles().palette().tileset().size().width();
        return Math.min(1, Math.ceil(20 * tile / SUITED_TILE_WIDTH) / 20);
    }

    /** Copies a character and its sheets into one folder. Files that are there already stay, painted over or not. */
    private static Set<FilePath> copy(FilePath original, FilePath copy) throws IOException {
        CharacterSpec character = DocumentReader.read(original, FileSource.DISK, CharacterSpec.class)
                .orThrow();
        Map<FilePath, FilePath> sheets = new HashMap<>();
        CharacterSpec local = References.rewritePaths(character, path -> {
            FilePath name = new FilePath(path.fileName());
            sheets.put(name.from(copy), path.from(original));
            return name;
        });
        for (Map.Entry<FilePath, FilePath> sheet : sheets.entrySet()) {
            writeIfAbsent(sheet.getKey(), FileSource.DISK.read(sheet.getValue()));
        }
        writeIfAbsent(copy, DocumentWriter.write(local.withSchema(null)));
        return Set.of(copy);
    }

    private static void writeIfAbsent(FilePath file, byte[] bytes) throws IOException {
        if (Files.notExists(file.toPath())) {
            SafeFiles.write(file.toPath(), bytes);
        }
    }
}
