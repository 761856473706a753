package dev.groundline.editor.project;

import dev.groundline.editor.document.Draft;
import dev.groundline.editor.document.Marks;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.edit.Kind;
import dev.groundline.editor.edit.Ref;
import dev.groundline.editor.edit.Renames;
import dev.groundline.editor.widget.Refusal;
import dev.groundline.format.Documents;
import dev.groundline.format.Namespace;
import dev.groundline.format.Words;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.world.PlacedProp;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Renames an item or a flag throughout its story: in the open scene, in other tabs and in files that are not open. */
public final class Renaming {
    private final Project project;

    Renaming(Project project) {
        this.project = project;
    }

    /** Renames an item of a scene, or throws a {@link Refusal}. */
    public void item(SceneDocument document, Ref item, String typed) {
        String to = typed.strip();
        if (to.equals(item.id())) {
            return;
        }
        Namespace names = Namespace.ofIdsIn(item.kind().type());
        boolean taken = Arrays.stream(Kind.values())
                .filter(kind -> kind != Kind.BAND && Namespace.ofIdsIn(kind.type()) == names)
                .anyMatch(kind -> new Ref(kind, to).indexIn(document.scene()) >= 0);
        if (to.isEmpty() || taken) {
            throw new Refusal(to.isEmpty() ? "Give it a name." : Words.quote(to) + " is already in use.");
        }
        boolean selected = document.selection().contains(item);
        boolean viewed = item.kind() == Kind.LEVEL
                && item.id().equals(document.viewState().levelProperty().get());
        rewrite(document, "Rename " + item.id(), (file, content) -> {
            Document whole = content instanceof Scene scene && file.equals(document.file())
                    ? Renames.inherited(scene, prop -> resolved(document, prop), item, to)
                    : content;
            return Renames.item(whole, file, document.file(), item, to);
        });
        if (selected) {
            document.select(new Ref(item.kind(), to));
        }
        if (viewed) {
            document.viewState().levelProperty().set(to);
        } else if (names == Namespace.THINGS) {
            carry(document.viewState().hidden(), item.id(), to);
            carry(document.viewState().locked(), item.id(), to);
        }
    }

    /** Renames a flag, or throws a {@link Refusal}. */
    public void flag(SceneDocument document, String from, String typed) {
        String to = typed.strip();
        if (to.isEmpty() || Condition.isNegated(to)) {
            throw new Refusal("A flag needs a name that does not start with \"!\".");
        } else if (!to.equals(from)
                && project.flags(document).stream().anyMatch(use -> use.name().equals(to))) {
            throw new Refusal("The story already has a flag called " + Words.quote(to) + ".");
        }
        rewrite(document, "Rename flag " + from, (file, content) -> Renames.flag(content, from, to));
        carry(document.viewState().flags(), from, to);
    }

    private static Prop resolved(SceneDocument document, Prop prop) {
        PlacedProp placed = document.world().prop(prop.id());
        return placed == null ? prop : placed.keys();
    }

    /** The old name stays marked, for an undo to come back to. */
    private static void carry(Marks marks, String from, String to) {
        marks.mark(List.of(to), marks.contains(from));
    }

    private void rewrite(SceneDocument document, String label, BiFunction<FilePath, Document, Document> rename) {
        Draft draft = document.committed();
        Documents fresh = new Documents(document.linkedFiles());
        int others = 0;
        for (FilePath file : project.storyProperty().get().files().keySet()) {
            Optional<SceneDocument> tab = project.workspace().documents().stream()
                    .filter(open -> open.file().equals(file))
                    .findFirst();
            Document content = tab.isPresent() ? tab.get().scene() : Story.read(file, fresh);
            Document renamed = content == null ? null : rename.apply(file, content);
            if (renamed != null && !renamed.equals(content)) {
                others++;
                if (tab.isPresent()) {
                    tab.get().apply(label, scene -> (Scene) renamed);
                } else {
                    draft = draft.withFile(file, renamed);
                }
            }
        }
        document.previewDraft(draft.withScene((Scene) rename.apply(document.file(), draft.scene())));
        document.commit(label);
        if (others > 0) {
            project.workspace().status().say("Also renamed in " + Words.count(others, "other file") + ".");
        }
    }
}
