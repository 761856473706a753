package dev.groundline.editor.canvas;

import static dev.groundline.editor.workspace.CommandControls.menuItem;

import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.PlaneMoves;
import dev.groundline.editor.project.Icons;
import dev.groundline.editor.tools.Snapping;
import dev.groundline.editor.tools.StandIns;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.editor.workspace.CommandControls;
import dev.groundline.editor.workspace.CommandRegistry;
import dev.groundline.scene.Entry;
import dev.groundline.scene.Point;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.jspecify.annotations.Nullable;

/** The canvas's context menu. */
final class CanvasMenu {
    private static final int MOST_UNDER_POINTER = 12;
    private static final List<String> FOR_NOTHING =
            List.of("edit.paste", "edit.selectAll", "-", "view.fit", "view.actualSize");
    private static final List<String> FOR_ITEMS = List.of(
            "edit.cut",
            "edit.copy",
            "edit.paste",
            "edit.duplicate",
            "edit.delete",
            "-",
            "arrange.lock",
            "arrange.hide",
            "view.zoomToSelection");
    private static final List<String> FOR_ACTORS = List.of("-", "add.hotspot.actor");
    private static final List<String> FOR_PROPS = List.of(
            "-",
            "tool.suggestBaseline",
            "tool.suggestFootprint",
            "add.hotspot.prop",
            "add.item",
            "edit.saveProp",
            "-",
            "arrange.front",
            "arrange.back");

    private final ToolContext context;
    private final SceneDocument document;
    private final CommandRegistry commands;

    private CanvasMenu(ToolContext context) {
        this.context = context;
        this.document = context.document();
        this.commands = context.workspace().commands();
    }

    /** Selects what is at a point, unless it is selected already, and makes the menu. A key gives no point. */
    static ContextMenu at(ToolContext context, @Nullable Point point) {
        SceneDocument document = context.document();
        Optional.ofNullable(point)
                .flatMap(context.picker()::thingAt)
                .filter(ref ->
                        !StandIns.isStandIn(ref.id()) && !document.selection().contains(ref))
                .ifPresent(document::select);
        CanvasMenu maker = new CanvasMenu(context);
        ContextMenu menu = document.selection().isEmpty() ? maker.menuOf(FOR_NOTHING) : maker.forSelection();
        if (point != null) {
            menu.getItems().addAll(maker.forPlace(point));
        }
        return menu;
    }

    private ContextMenu forSelection() {
        boolean props = document.selection().refs().stream().anyMatch(ref -> ref.kind() == ItemKind.PROP);
        boolean actor = document.selection()
                .single()
                .filter(ref -> ref.kind() == ItemKind.ACTOR)
                .isPresent();
        List<String> own = props ? FOR_PROPS : actor ? FOR_ACTORS : List.of();
        ContextMenu menu =
                menuOf(Stream.concat(FOR_ITEMS.stream(), own.stream()).toList());
        if (document.selection().size() > 1) {
            menu.getItems()
                    .add(submenu(
                            "Align",
                            commands.all().stream()
                                    .filter(command -> command.id().matches("arrange\\.(align|distribute).*"))
                                    .map(CommandControls::menuItem)));
        }
        if (props && !context.scene().planes().isEmpty()) {
            menu.getItems()
                    .add(submenu(
                            "Move to Plane",
                            Stream.concat(
                                    Stream.of(menuItem("None (sorted with the actors)", () -> moveTo(null))),
                                    context.scene().planes().stream()
                                            .map(plane -> menuItem(plane.id(), () -> moveTo(plane.id()))))));
        }
        return menu;
    }

    private List<MenuItem> forPlace(Point point) {
        Menu select = submenu(
                "Select Here",
                context.picker().allAt(point, MOST_UNDER_POINTER).stream()
                        .map(ref -> Widgets.item(ref.id(), Icons.of(ref.kind()), () -> document.select(ref))));
        select.setDisable(select.getItems().isEmpty());
        Point whole = Snapping.whole(point);
        return List.of(
                new SeparatorMenuItem(),
                select,
                menuItem("Stand-In Here", () -> bringStandIn(whole)),
                menuItem("Add an Entry Here", () -> addEntry(whole)));
    }

    private void bringStandIn(Point feet) {
        context.options().standIn().set(true);
        context.standIns().moveTo(feet);
    }

    private void addEntry(Point at) {
        context.options().hotspots().set(true);
        context.editing()
                .add(Entry.DEFAULT
                        .withId(Edits.freshId(context.scene(), "entry"))
                        .withAt(at)
                        .withLevel(document.levelKey()));
    }

    private void moveTo(@Nullable String plane) {
        Selection moved = context.selected().allEditable();
        String label = "Move " + moved.describe() + " to " + (plane == null ? "the action layer" : plane);
        document.apply(label, scene -> PlaneMoves.move(context.world(), scene, moved.refs(), plane));
    }

    private ContextMenu menuOf(List<String> ids) {
        return CommandControls.contextMenu(commands, ids.toArray(String[]::new));
    }

    private static Menu submenu(String text, Stream<MenuItem> items) {
        return new Menu(text, null, items.toArray(MenuItem[]::new));
    }
}
