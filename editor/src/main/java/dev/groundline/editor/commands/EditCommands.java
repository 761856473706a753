package dev.groundline.editor.commands;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CONTENT_COPY;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CONTENT_CUT;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CONTENT_DUPLICATE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CONTENT_PASTE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignD.DELETE_OUTLINE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignR.REDO;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignS.SELECT_ALL;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignU.UNDO;

import dev.groundline.editor.document.History;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.ItemCopies;
import dev.groundline.editor.document.edit.ItemDeletion;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.document.edit.PlaneMoves;
import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.editor.project.ItemRemoval;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.MenuName;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.DocumentReader;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Axes;
import dev.groundline.scene.Identified;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.world.PlacedPlane;
import dev.groundline.world.PlacedProp;
import dev.groundline.writing.DocumentWriter;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** The Edit menu: history, the clipboard, and selecting. */
public final class EditCommands {
    /** How far a copy lands from an original that it would otherwise hide. */
    private static final Point ASIDE = new Point(16, 16);

    /** About what a prop takes on the clipboard. */
    private static final int CHARACTERS_AN_ITEM = 100;

    private final Workspace workspace;

    private final CellCommands cells;

    private EditCommands(Workspace workspace) {
        this.workspace = workspace;
        cells = new CellCommands(workspace);
    }

    public static void addTo(Workspace workspace) {
        new EditCommands(workspace).addAll();
    }

    private void addAll() {
        ObservableValue<Boolean> open = workspace.hasDocument();
        ObservableValue<Boolean> selected = workspace.hasSelection();
        ObservableValue<Boolean> takeable =
                workspace.tools().tiles().selection().isNotNull().flatMap(some -> some ? open : selected);
        cells.register();
        add("undo", "Undo", "history", this::undo, history(History::canUndo), "Shortcut+Z")
                .withIcon(UNDO);
        add("redo", "Redo", "history", this::redo, history(History::canRedo), "Shortcut+Shift+Z", "Shortcut+Y")
                .withIcon(REDO);
        add("cut", "Cut", "clipboard", cells.or(this::cut, true, true), takeable, "Shortcut+X")
                .withIcon(CONTENT_CUT);
        add("copy", "Copy", "clipboard", cells.or(this::copy, true, false), takeable, "Shortcut+C")
                .withIcon(CONTENT_COPY);
        add("paste", "Paste", "clipboard", this::paste, open, "Shortcut+V").withIcon(CONTENT_PASTE);
        add("duplicate", "Duplicate", "clipboard", this::duplicate, selected, "Shortcut+D")
                .withIcon(CONTENT_DUPLICATE);
        add(
                        "delete",
                        "Delete",
                        "clipboard",
                        cells.or(document -> delete(document, "Delete"), false, true),
                        takeable,
                        "Delete",
                        "Backspace")
                .withIcon(DELETE_OUTLINE);
        add("selectAll", "Select All", "select", this::selectAll, open, "Shortcut+A")
                .withIcon(SELECT_ALL);
        add("deselect", "Select None", "select", SceneDocument::select, selected, "Shortcut+Shift+A");
    }

    private Command add(
            String id,
            String label,
            String group,
            Consumer<SceneDocument> action,
            ObservableValue<Boolean> enabled,
            String... keys) {
        return workspace
                .commands()
                .add(new Command("edit." + id, label, workspace.onActive(action))
                        .withKeys(keys)
                        .inMenu(MenuName.EDIT, group)
                        .enabledWhen(enabled));
    }

    private ObservableValue<Boolean> history(Predicate<History> test) {
        return workspace.ofActive(
                document -> document.revisionProperty().map(revision -> test.test(document.history())));
    }

    private void undo(SceneDocument document) {
        if (!document.isInGesture()) {
            workspace.status().say("Undid: " + document.history().current().label());
        }
        document.undo();
    }

    private void redo(SceneDocument document) {
        document.redo();
        workspace.status().say("Redid: " + document.history().current().label());
    }

    private void copy(SceneDocument document) {
        toClipboard(document, () -> document.selection().refs());
        workspace.status().say("Copied " + document.selection().describe());
    }

    /** All that goes is on the clipboard, so that pasting brings a prop's hotspot back with it. */
    private void cut(SceneDocument document) {
        toClipboard(
                document,
                () -> ItemDeletion.withDependents(
                        document.scene(), document.selection().refs(), document::resolved));
        delete(document, "Cut");
    }

    /** The clipboard holds a small scene as text, so that it crosses to another editor, or to a text editor. */
    private static void toClipboard(SceneDocument document, Supplier<Set<ItemRef>> refs) {
        byte[] clipping = LongWork.compute(
                document.selection().size(),
                () -> DocumentWriter.write(ItemCopies.clipping(document.scene(), document.file(), refs.get())));
        String text = new String(clipping, StandardCharsets.UTF_8);
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    private void paste(SceneDocument document) {
        String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        if (cells.paste(document, text)) {
            return;
        }
        Scene scene = document.committed().scene();
        int items = scene.props().size() + text.length() / CHARACTERS_AN_ITEM;
        Scene clipping = LongWork.compute(
                items, () -> DocumentReader.read(document.file(), text.getBytes(StandardCharsets.UTF_8), Scene.class)
                        .value());
        if (clipping == null) {
            workspace.status().say("The clipboard holds nothing from a scene.");
            return;
        }
        Point middle = PlaneMoves.middleOfView(document.world());

        ItemCopies.Pasted pasted = LongWork.compute(
                items,
                () -> ItemCopies.paste(
                        scene, document.file(), clipping, ItemCopies.landing(scene, clipping, middle, ASIDE)));
        commit(document, "Paste", pasted);
        workspace.status().say("Pasted " + document.selection().describe());
        pasted.refs().stream().findFirst().ifPresent(workspace.reveals()::send);
    }

    private void duplicate(SceneDocument document) {
        Scene scene = document.committed().scene();
        boolean inPlace = document.world().planes().stream()
                .anyMatch(
                        plane -> document.selection().contains(ItemRef.of(plane.source())) && spansView(plane, scene));
        commit(
                document,
                "Duplicate",
                LongWork.compute(
                        scene.props().size(),
                        () -> ItemCopies.duplicate(scene, document.selection().refs(), inPlace ? Point.ZERO : ASIDE)));
    }

    /** Such a plane would leave a gap at the edge of the view if its copy were set aside. */
    private static boolean spansView(PlacedPlane plane, Scene scene) {
        PlaneContent content = plane.source().content();
        return content instanceof PlaneContent.Image
                ? plane.source().repeat() != Axes.NONE
                        || plane.size().width() >= scene.view().width()
                        || plane.size().height() >= scene.view().height()
                : !(content instanceof PlaneContent.Group);
    }

    private static void commit(SceneDocument document, String verb, ItemCopies.Pasted pasted) {
        Selection copies = Selection.of(pasted.refs());
        document.apply(verb + " " + copies.describe(), scene -> pasted.scene());
        document.select(copies);
    }

    private void delete(SceneDocument document, String verb) {
        Selection doomed = document.unlockedSelection();
        if (doomed.isEmpty()) {
            workspace.status().say("That is locked. Unlock it first.");
            return;
        }
        new ItemRemoval(workspace, document).remove(doomed, verb);
    }

    /** Takes what a marquee round the whole scene would: the props and actors that can be picked on this level. */
    private void selectAll(SceneDocument document) {
        Scene scene = document.scene();
        int level = document.level();
        Predicate<String> free = id -> !document.viewState().hidden().contains(id)
                && !document.viewState().locked().contains(id);
        Stream<Prop> props = document.world().props().stream()
                .map(PlacedProp::keys)
                .filter(prop ->
                        prop.plane() == null ? scene.levelIndex(prop.level()) == level : free.test(prop.plane()));
        Stream<Actor> actors = scene.actors().stream().filter(actor -> scene.levelIndex(actor.level()) == level);
        document.select(LongWork.compute(
                scene.props().size(),
                () -> Selection.of(Stream.<Identified>concat(props, actors)
                        .filter(item -> free.test(item.id()))
                        .map(ItemRef::of)
                        .toList())));
    }
}
