package dev.groundline.editor.io;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignI.IMPORT;

import dev.groundline.editor.controls.DialogLayout;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.CommandRegistry;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.Jobs;
import dev.groundline.editor.workspace.MenuName;
import dev.groundline.editor.workspace.Notices;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Words;
import dev.groundline.pipeline.importing.ImportUnit;
import dev.groundline.pipeline.importing.Imported;
import dev.groundline.pipeline.importing.LayerImport;
import dev.groundline.pipeline.importing.LayerRole;
import dev.groundline.pipeline.importing.MapUpdate;
import dev.groundline.pipeline.maps.MapImport;
import dev.groundline.pipeline.maps.MapImport.MapScene;
import dev.groundline.pipeline.work.UniqueNames;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** File > Import: makes a scene from a layered painting or a map, or brings their changes into one. */
public final class ImportFlow {
    private static final String TOPIC = "import";
    private static final String DECISIONS_TOPIC = "import decisions";

    private final Workspace workspace;
    private final SceneOpener opening;
    private final Window owner;

    private ImportFlow(Workspace workspace, SceneOpener opening, Window owner) {
        this.workspace = workspace;
        this.opening = opening;
        this.owner = owner;
    }

    public static void addTo(Workspace workspace, SceneOpener opening, Window owner) {
        ImportFlow importing = new ImportFlow(workspace, opening, owner);
        CommandRegistry commands = workspace.commands();
        commands.add(new Command("file.import", "Import Painting or Map…", importing::choose)
                .withIcon(IMPORT)
                .withKeys("Shortcut+I")
                .inMenu(MenuName.FILE, "exchange"));
        commands.add(new Command("file.importAgain", "Import Again…", workspace.onActive(importing::again))
                .withKeys("Shortcut+Shift+I")
                .inMenu(MenuName.FILE, "exchange")
                .enabledWhen(workspace.hasDocument()));
    }

    private void choose() {
        workspace
                .dialogs()
                .chooseFile("Import", FileType.IMPORT, opening.nearbyFolder())
                .map(FilePath::of)
                .ifPresent(file -> {
                    if (MapImport.isWorld(file)) {
                        importWorld(file);
                    } else if (MapImport.handles(file)) {
                        FilePath name = opening.nameBeside(file);
                        create(name, progress -> MapImport.read(file, name, progress)
                                .get(0)
                                .into(null));
                    } else {
                        read(file, workspace.activeProperty().get());
                    }
                });
    }

    private void again(SceneDocument document) {
        Set<FilePath> paintings = paintingsOf(document);
        List<FilePath> maps = MapUpdate.sourcesOf(document.scene(), document.file());
        if (paintings.isEmpty() && maps.isEmpty()) {
            workspace.status().say("This scene came from no map, and shows no layer of a painting. Import one first.");
        }
        maps.forEach(file -> update(document, file));
        paintings.forEach(file -> read(file, document));
    }

    /** A world's scenes lead to each other, so all are saved. Those that are there keep their edits. */
    private void importWorld(FilePath file) {
        FilePath folder = new FilePath(UniqueNames.stem(file) + "-scenes").from(file);
        Jobs.Work<Runnable> work = progress -> {
            List<MapScene> maps = MapImport.read(file, folder, progress);
            List<Imported> scenes = MapImport.saveAll(maps, false).stream()
                    .map(MapImport.ImportedSceneFile::imported)
                    .toList();
            List<String> warnings = scenes.stream()
                    .flatMap(scene -> scene.warnings().stream())
                    .distinct()
                    .toList();
            FilePath name = maps.get(0).sceneFile();
            LoadedScene loaded = LoadedScene.from(name, Set.of());
            return () -> {
                report(opening.show(loaded), scenes.get(0).decisions(), warnings);
                workspace.status().say("Imported " + Words.count(maps.size(), "scene") + " into " + folder.fileName());
            };
        };
        workspace.jobs().start("Importing " + file.fileName(), work, Runnable::run);
    }

    /** Brings a map's changes into an open scene, as one step that can be undone. */
    private void update(SceneDocument document, FilePath file) {
        Scene before = document.committed().scene();
        FilePath output = MapImport.isWorld(file) ? new FilePath(".").from(document.file()) : document.file();
        Jobs.Work<Imported> work = progress -> {
            for (MapScene map : MapImport.read(file, output, progress)) {
                if (map.sceneFile().equals(document.file())) {
                    Imported imported = map.into(before);
                    imported.saveSidecars();
                    return imported;
                }
            }
            throw new IOException(Words.quote(file.fileName()) + " no longer has a map called "
                    + Words.quote(document.file().stem()) + ".");
        };
        workspace.jobs().start("Importing " + file.fileName(), work, imported -> {
            if (!document.committed().scene().equals(before)) {
                update(document, file);
                return;
            }
            document.apply("Import " + file.fileName(), scene -> imported.scene());
            workspace
                    .status()
                    .say(
                            imported.scene().equals(before)
                                    ? "Nothing is new in " + file.fileName()
                                    : "Took in the changes of " + file.fileName());
            report(document, imported);
        });
    }

    private void read(FilePath file, @Nullable SceneDocument document) {
        workspace.jobs().start("Reading " + file.fileName(), progress -> LayerImport.read(file, progress), painting -> {
            SceneDocument target = workspace.documents().contains(document) ? document : null;
            boolean linked = target != null && paintingsOf(target).contains(file);
            if (target == null || !linked) {
                ask(file, painting, new ImportForm(painting.pieces(), painting.suggestedRoles()), target, false);
                return;
            }
            List<ImportUnit> absent = painting.absentFrom(target.scene(), target.file());
            if (absent.isEmpty()) {
                add(target, file, painting, Map.of());
            } else {
                ask(
                        file,
                        painting,
                        new ImportForm(absent, painting.suggestedRoles(target.scene(), target.file())),
                        target,
                        true);
            }
        });
    }

    private void ask(
            FilePath file, LayerImport painting, ImportForm form, @Nullable SceneDocument target, boolean linked) {
        ButtonType create = new ButtonType("Make a New Scene", ButtonBar.ButtonData.OK_DONE);
        List<ButtonType> buttons = new ArrayList<>(linked ? List.of() : List.of(create));
        if (target != null) {
            String label = "Add to " + target.file().stem();
            buttons.add(new ButtonType(label, linked ? ButtonBar.ButtonData.OK_DONE : ButtonBar.ButtonData.LEFT));
        }
        buttons.add(ButtonType.CANCEL);
        String heading = (linked ? "More layers from " : "Import ") + file.fileName();
        DialogLayout.show(
                DialogLayout.create(owner, heading, form.node(), buttons.toArray(ButtonType[]::new)), pressed -> {
                    Map<String, LayerRole> roles = form.roles();
                    if (target != null && !pressed.equals(create)) {
                        add(target, file, painting, roles);
                    } else {
                        FilePath name = opening.nameBeside(file);
                        create(name, progress -> painting.into(null, name, roles));
                    }
                });
    }

    private void create(FilePath name, Jobs.Work<Imported> work) {
        record Made(LoadedScene loaded, Imported imported) {}
        workspace
                .jobs()
                .start(
                        "Importing",
                        progress -> {
                            Imported imported = work.run(progress);
                            imported.saveSidecars();
                            return new Made(LoadedScene.unsaved(name, imported.scene()), imported);
                        },
                        made -> report(opening.show(made.loaded()), made.imported()));
    }

    private void add(SceneDocument document, FilePath file, LayerImport painting, Map<String, LayerRole> roles) {
        Imported imported = painting.into(document.committed().scene(), document.file(), roles);
        document.apply("Import " + file.fileName(), scene -> imported.scene());
        document.select(Selection.of(imported.added().stream()
                .map(id -> new ItemRef(document.world().prop(id) != null ? ItemKind.PROP : ItemKind.PLANE, id))
                .toList()));
        workspace
                .status()
                .say("Added " + Words.count(imported.added().size(), "new layer") + " from " + file.fileName());
        report(document, imported);
    }

    private void report(SceneDocument document, Imported imported) {
        report(document, imported.decisions(), imported.warnings());
    }

    private void report(SceneDocument document, List<String> decisions, List<String> warnings) {
        if (!decisions.isEmpty()) {
            workspace
                    .notices()
                    .inform(
                            document,
                            DECISIONS_TOPIC,
                            decisions.get(0),
                            new Notices.Offer(
                                    "Exits and Foreground…",
                                    () -> DialogLayout.list(owner, "How the map was read", decisions)));
        }

        if (warnings.size() == 1) {
            workspace.notices().post(document, TOPIC, warnings.get(0));
        } else if (!warnings.isEmpty()) {
            String text = warnings.size() + " things could not be carried over as they are.";
            workspace
                    .notices()
                    .post(
                            document,
                            TOPIC,
                            text,
                            new Notices.Offer(
                                    "List Them",
                                    () -> DialogLayout.list(owner, "What the import could not carry over", warnings)));
        }
    }

    /** The located files that the scene shows single layers of. */
    private static Set<FilePath> paintingsOf(SceneDocument document) {
        Scene scene = document.scene();
        Stream<Picture> planes = scene.planes().stream()
                .flatMap(plane -> plane.content() instanceof PlaneContent.Image image
                        ? Stream.of(image.picture())
                        : Stream.empty());
        return Stream.concat(planes, scene.props().stream().map(Prop::picture))
                .filter(picture -> picture.layer() != null)
                .flatMap(picture -> Stream.ofNullable(picture.image()))
                .distinct()
                .map(image -> image.from(document.file()))
                .collect(Collectors.toSet());
    }
}
