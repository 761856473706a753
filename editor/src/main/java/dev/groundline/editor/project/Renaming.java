package dev.groundline.editor.project;

import dev.groundline.editor.document.Marks;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.ViewState;
import dev.groundline.editor.edit.Kind;
import dev.groundline.editor.edit.Ref;
import dev.groundline.editor.edit.Renames;
import dev.groundline.editor.rewrite.Playthroughs;
import dev.groundline.editor.widget.Refusal;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Namespace;
import dev.groundline.scene.Condition.Term;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import java.util.Arrays;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Renames an item or a flag throughout its story, in files that are open or not. Each may throw a {@link Refusal}. */
public final class Renaming {
    private final Workspace workspace;

    Renaming(Workspace workspace) {
        this.workspace = workspace;
    }

    public void item(SceneDocument document, Ref item, String typed) {
        Rename rename = new Rename(workspace, document, item.id(), typed);
        if (rename.changesNothing()) {
            return;
        }
        String to = rename.to();
        Namespace names = Namespace.ofIdsIn(item.kind().type());
        rename.check(Arrays.stream(Kind.values())
                .filter(kind -> kind != Kind.BAND && Namespace.ofIdsIn(kind.type()) == names)
                .anyMatch(kind -> new Ref(kind, to).indexIn(document.scene()) >= 0));
        ViewState view = document.viewState();
        boolean selected = document.selection().contains(item);
        boolean viewed = item.kind() == Kind.LEVEL
                && item.id().equals(view.levelProperty().get());
        Scene scene = document.committed().scene();
        // Templates are filled in from the world, which only the JavaFX thread may read.
        IdentityHashMap<Prop, Prop> resolved = new IdentityHashMap<>();
        scene.props().forEach(prop -> resolved.put(prop, document.resolved(prop)));
        if (!rename.apply(() -> plan(rename, item, scene, prop -> resolved.getOrDefault(prop, prop)))) {
            return;
        }
        if (selected) {
            document.select(new Ref(item.kind(), to));
        }
        if (viewed) {
            view.levelProperty().set(to);
        } else if (item.kind() != Kind.LEVEL) {
            carry(view.hidden(), rename);
            carry(view.locked(), rename);
        }
    }

    public void flag(SceneDocument document, String from, String typed) {
        Rename rename = new Rename(workspace, document, from, typed);
        if (rename.changesNothing()) {
            return;
        } else if (rename.to().isEmpty() || !Term.parse(rename.to()).set()) {
            throw new Refusal("A flag needs a name that does not start with \"!\".");
        }
        Scene scene = document.committed().scene();
        Set<FilePath> reach = new HashSet<>(Set.of(document.file()));
        boolean done = rename.apply(() -> {
            Story story = Story.around(rename.files());
            rename.check(FlagUse.all(scene, story).stream()
                    .anyMatch(use -> use.name().equals(rename.to())));
            reach.addAll(story.files().keySet());
            return new Rename.Plan(reach, (file, content) -> Renames.flag(content, from, rename.to()));
        });
        workspace.documents().stream()
                .filter(tab -> done && reach.contains(tab.file()))
                .forEach(tab -> carry(tab.viewState().flags(), rename));
    }

    /** {@code resolved} gives a prop of the item's own scene with its template's keys filled in. */
    private static Rename.Plan plan(Rename rename, Ref item, Scene own, UnaryOperator<Prop> resolved) {
        FilePath home = rename.files().home();
        String to = rename.to();
        Story story = Story.around(rename.files());
        Set<FilePath> scenes = scenesThatKnow(item, home, own, story);
        Playthroughs playthroughs = rename.playthroughs();
        return new Rename.Plan(story.files().keySet(), (file, content) -> {
            if (content instanceof Playthrough playthrough) {
                return playthroughs.rewrite(file, playthrough, scenes, move -> Renames.item(move, item, to));
            } else if (content instanceof Scene scene) {
                Scene exits = item.kind() == Kind.ENTRY ? Renames.entry(scene, file, home, item.id(), to) : scene;
                if (file.equals(home)) {
                    return Renames.item(Renames.inherited(exits, resolved, item, to), item, to);
                }
                return scenes.contains(file) ? Renames.brought(exits, item.id(), to) : exits;
            }
            return content;
        });
    }

    /**
     * The scenes in which an id means this item: its own, and for a prop that is carried off, those with no such prop.
     */
    private static Set<FilePath> scenesThatKnow(Ref item, FilePath home, Scene own, Story story) {
        Set<FilePath> scenes = new HashSet<>(Set.of(home));
        if (item.kind() == Kind.PROP
                && own.effects(Effect.Carry.class).stream()
                        .anyMatch(carry -> carry.prop().equals(item.id()))) {
            story.files().forEach((file, content) -> {
                if (content instanceof Scene scene && item.indexIn(scene) < 0) {
                    scenes.add(file);
                }
            });
        }
        return scenes;
    }

    /** The old name stays marked, for an undo to come back to. */
    private static void carry(Marks marks, Rename rename) {
        marks.mark(List.of(rename.to()), marks.contains(rename.from()));
    }
}
