package dev.groundline.editor.viewport;

import dev.groundline.editor.command.CommandControls;
import dev.groundline.editor.command.Commands;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.edit.Edits;
import dev.groundline.editor.edit.Kind;
import dev.groundline.editor.edit.PlaneMoves;
import dev.groundline.editor.edit.Ref;
import dev.groundline.editor.tool.Snapping;
import dev.groundline.editor.tool.StandIns;
import dev.groundline.editor.tool.ToolContext;
import dev.groundline.scene.Entry;
import dev.groundline.scene.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import org.jspecify.annotations.Nullable;

/** The canvas's context menu. */
final class CanvasMenu {
    private CanvasMenu() {}

    /** Selects what is at a point, unless it is selected already, and makes the menu. A key gives no point. */
    static ContextMenu at(ToolContext context, @Nullable Point point) {
        SceneDocument document = context.document();
        Optional<Ref> thing = Optional.ofNullable(point)
                .flatMap(context.picker()::thingAt)
                .filter(ref -> !StandIns.isStandIn(ref.id()));
        thing.filter(ref -> !document.selection().contains(ref)).ifPresent(document::select);
        Commands commands = context.workspace().commands();
        if (document.selection().isEmpty()) {
            ContextMenu menu = CommandControls.contextMenu(
                    commands, "edit.paste", "edit.selectAll", "-", "view.fit", "view.actualSize", "-");
            if (point != null) {
                menu.getItems().addAll(placeItems(context, point));
            }
            return menu;
        }
        boolean props = document.selection().refs().stream().anyMatch(ref -> ref.kind() == Kind.PROP);
        List<String> ids = new ArrayList<>(List.of(
                "edit.cut",
                "edit.copy",
                "edit.paste",
                "edit.duplicate",
                "edit.delete",
                "-",
                "arrange.lock",
                "arrange.hide",
                "view.zoomToSelection"));
        if (props) {
            ids.addAll(List.of(
                    "-",
                    "tool.suggestBaseline",
                    "tool.suggestFootprint",
                    "edit.saveProp",
                    "-",
                    "arrange.front",
                    "arrange.back"));
        }
        ContextMenu menu = CommandControls.contextMenu(commands, ids.toArray(String[]::new));
        if (document.selection().size() > 1) {
            Menu align = new Menu("Align");
            commands.all().stream()
                    .filter(command -> command.id().matches("arrange\\.(align|distribute).*"))
                    .forEach(command -> align.getItems().add(CommandControls.menuItem(command)));
            menu.getItems().add(align);
        }
        if (props && !context.scene().planes().isEmpty()) {
            menu.getItems().add(planeMenu(context));
        }
        return menu;
    }

    private static List<MenuItem> placeItems(ToolContext context, Point point) {
        List<MenuItem> items = new ArrayList<>();
        items.add(item("Stand-In Here", () -> {
            context.options().standIn().set(true);
            context.standIns().moveTo(Snapping.whole(point));
        }));
        items.add(item("Add an Entry Here", () -> {
            context.options().hotspots().set(true);
            context.add(Entry.DEFAULT
                    .withId(Edits.freshId(context.scene(), "entry"))
                    .withAt(Snapping.whole(point))
                    .withLevel(context.document().levelKey()));
        }));
        context.picker()
                .planeAt(point, any -> true)
                .ifPresent(plane -> items.add(
                        item("Select " + plane.id(), () -> context.document().select(Ref.of(plane)))));
        return items;
    }

    private static Menu planeMenu(ToolContext context) {
        Menu menu = new Menu("Move to Plane");
        menu.getItems().add(item("None (sorted with the actors)", () -> moveTo(context, null)));
        context.scene().planes().forEach(plane -> menu.getItems()
                .add(item(plane.id(), () -> moveTo(context, plane.id()))));
        return menu;
    }

    private static void moveTo(ToolContext context, @Nullable String plane) {
        Selection moved = context.editableSelection();
        String label = "Move " + moved.describe() + " to " + (plane == null ? "the action layer" : plane);
        context.document().apply(label, scene -> PlaneMoves.move(context.world(), scene, moved.refs(), plane));
    }

    private static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }
}
