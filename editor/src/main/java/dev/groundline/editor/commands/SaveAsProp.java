package dev.groundline.editor.commands;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignP.PACKAGE_VARIANT_CLOSED;

import dev.groundline.disk.SafeFiles;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.IdAllocator;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.ErrorMessages;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.MenuName;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.references.References;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTemplate;
import dev.groundline.world.PlacedProp;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;

/** Turns the selected prop into a {@code .prop.json} file that other props can use. */
public final class SaveAsProp {
    private SaveAsProp() {}

    public static void addTo(Workspace workspace) {
        workspace
                .commands()
                .add(new Command(
                                "edit.saveProp",
                                "Save as Reusable Prop…",
                                workspace.onActive(document -> save(workspace, document)))
                        .withIcon(PACKAGE_VARIANT_CLOSED)
                        .inMenu(MenuName.EDIT, "reuse")
                        .enabledWhen(workspace
                                .ofActive(SceneDocument::selectionProperty)
                                .map(chosen -> chosen.single()
                                        .filter(ref -> ref.kind() == ItemKind.PROP)
                                        .isPresent())));
    }

    private static void save(Workspace workspace, SceneDocument document) {
        ItemRef ref = document.selection().single().orElseThrow();
        PlacedProp placed = Objects.requireNonNull(document.world().prop(ref.id()));
        String name = IdAllocator.stemOf(new FilePath(ref.id().replace('/', '-') + FileKind.PROP.ending()));
        Path suggestion = document.file().toPath().resolveSibling(name + FileKind.PROP.ending());
        workspace
                .dialogs()
                .chooseNewFile("Save as Reusable Prop", FileType.PROP, suggestion)
                .ifPresent(path -> {
                    FilePath file = FilePath.of(path);
                    PropTemplate template = PropTemplate.DEFAULT.withProp(
                            References.rebase(lookOf(placed.keys()), document.file(), file));
                    if (ErrorMessages.isNewer(DocumentReader.read(file, FileSource.DISK, PropTemplate.class))) {
                        workspace
                                .dialogs()
                                .error(
                                        file.fileName() + " is from a newer Groundline",
                                        "This version will not replace it.");
                        return;
                    }
                    Prop use = useOf(document.resolved(placed.source()), file.relativeTo(document.file()));
                    document.applyDraft("Save " + file.fileName(), draft -> draft.withFile(file, template)
                            .withScene(Edits.replace(draft.scene(), ref, use)));
                    try {
                        // It is written at once, so that the asset browser and other scenes can have it.
                        SafeFiles.write(path, DocumentWriter.write(template));
                        document.saved().mark(file, template);
                        workspace.diskChanges().send(Set.of(file));
                        workspace.status().say("Saved " + file.fileName() + ". Drag it from Assets to place more.");
                    } catch (IOException e) {
                        document.undo();
                        workspace.dialogs().error(file.fileName() + " could not be saved", ErrorMessages.explain(e));
                    }
                });
    }

    /** What all uses share: the picture, and what is drawn in its pixels. */
    private static Prop lookOf(Prop prop) {
        return Prop.DEFAULT
                .with()
                .picture(prop.picture())
                .baseline(prop.baseline())
                .pivot(prop.pivot())
                .cut(prop.cut())
                .mask(prop.mask())
                .footprint(prop.footprint())
                .build();
    }

    /** What is this prop's alone: its place, its pose, its part in the story and its notes. */
    private static Prop useOf(Prop prop, FilePath template) {
        return prop.with()
                .use(template)
                .picture(Picture.DEFAULT)
                .baseline(null)
                .pivot(null)
                .cut(null)
                .mask(null)
                .footprint(null)
                .build();
    }
}
