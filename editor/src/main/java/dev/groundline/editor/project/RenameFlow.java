package dev.groundline.editor.project;

import dev.groundline.editor.controls.InvalidInputException;
import dev.groundline.editor.document.LinkedFiles;
import dev.groundline.editor.document.ObservableNames;
import dev.groundline.editor.document.OpenProject;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Ticked;
import dev.groundline.editor.document.ViewState;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.workspace.Dialogs;
import dev.groundline.editor.workspace.Notices;
import dev.groundline.editor.workspace.Status;
import dev.groundline.format.Words;
import dev.groundline.references.Namespace;
import dev.groundline.rename.ItemName;
import dev.groundline.rename.Name;
import dev.groundline.rename.ProjectFiles;
import dev.groundline.rename.Rewrite;
import dev.groundline.rename.SharedName;
import dev.groundline.scene.FilePath;
import dev.groundline.world.Assets;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Renames things throughout their project, in files that are open or not. Each may throw an {@link InvalidInputException}. */
public record RenameFlow(OpenProject project, Dialogs dialogs, Status status, Notices notices) {
    /** The selection, the level in view and the marks follow the item. */
    public void item(SceneDocument document, ItemRef item, String typed) {
        String to = typed.strip();
        ViewState view = document.viewState();
        boolean selected = document.selection().contains(item);
        boolean viewed = item.kind() == ItemKind.LEVEL
                && item.id().equals(view.levelProperty().get());
        if (rename(document, new ItemName(item.kind().type(), item.id()), to).isEmpty()) {
            return;
        }
        if (selected) {
            document.select(new ItemRef(item.kind(), to));
        }
        if (viewed) {
            view.levelProperty().set(to);
        } else if (item.kind().isMarkable()) {
            String renamed = new ItemRef(item.kind(), to).markName();
            carry(view.hidden(), item.markName(), renamed);
            carry(view.locked(), item.markName(), renamed);
        }
    }

    /** Renames the flag, the item or the counter of a {@link Ticked} name. It stays ticked in every scene that shares it. */
    public void ticked(SceneDocument document, String name, String typed) {
        Namespace kind =
                Ticked.isFlag(name) ? Namespace.FLAGS : Ticked.isCounter(name) ? Namespace.COUNTERS : Namespace.ITEMS;
        project.tabsAmong(rename(document, new SharedName(kind, Ticked.subjectOf(name)), typed))
                .forEach(tab -> carry(tab.viewState().flags(), name, Ticked.about(name, typed.strip())));
    }

    /** Gives the located files in which the name counts, or none where nothing was renamed. */
    public Set<FilePath> rename(SceneDocument document, Name name, String typed) {
        String to = typed.strip();
        if (to.equals(name.text()) || document.isTryingOut()) {
            return Set.of();
        } else if (to.isEmpty()) {
            throw new InvalidInputException("Give it a name.");
        }
        ProjectFiles files = project.around(document);
        Assets assets = document.assets().withDocumentsFrom(LinkedFiles.over(files.inMemory()));
        Optional<Rewrite> rewrite;
        try {
            rewrite = dialogs.waitFor("Renaming " + Words.quote(name.text()), () -> name.renameTo(to, files, assets)
                    .preparedFor(files));
        } catch (Name.Unavailable unavailable) {
            throw new InvalidInputException(String.valueOf(unavailable.getMessage()));
        }
        rewrite.ifPresent(prepared -> {
            List<FilePath> changed = project.apply("Rename " + name.text(), prepared, document);
            status.say(
                    (changed.isEmpty() ? "Changed no other file" : "Also renamed in " + ProjectFiles.describe(changed))
                            + ". Looked under " + files.searched() + ".");
            files.doubtAbout(List.of(name.text())).ifPresent(doubt -> notices.post(document, "rename", doubt));
        });
        return rewrite.map(Rewrite::files).orElse(Set.of());
    }

    /** The old name stays marked, for an undo to come back to. */
    private static void carry(ObservableNames marks, String from, String to) {
        marks.mark(List.of(to), marks.contains(from));
    }
}
