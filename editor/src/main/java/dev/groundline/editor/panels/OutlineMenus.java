package dev.groundline.editor.panels;

import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.CommandControls;
import dev.groundline.editor.workspace.CommandRegistry;
import dev.groundline.editor.workspace.OpenScenes;
import dev.groundline.editor.workspace.Signal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.ContextMenu;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The outline's menus, made of the window's commands. */
record OutlineMenus(OpenScenes scenes, CommandRegistry commands, Signal<ItemRef> reveals, SoloPlane solo) {
    private static final List<String> FOR_ITEMS = List.of(
            "edit.rename",
            "edit.duplicate",
            "edit.copy",
            "edit.delete",
            "-",
            "arrange.raise",
            "arrange.lower",
            "arrange.lock",
            "arrange.hide");
    private static final List<String> FOR_ACTORS = List.of("-", "add.hotspot.actor");
    private static final List<String> FOR_PROPS = List.of(
            "-",
            "arrange.attach",
            "arrange.detach",
            "arrange.folder",
            "-",
            "tool.suggestBaseline",
            "tool.suggestFootprint",
            "add.hotspot.prop",
            "add.item",
            "edit.saveProp",
            "edit.template",
            "edit.followTemplate");

    /** The tools that draw each kind. */
    private static final Map<ItemKind, List<String>> TOOLS = Map.of(
            ItemKind.AREA,
            List.of("tool.area", "tool.obstacle"),
            ItemKind.LINK,
            List.of("tool.link"),
            ItemKind.SHADE,
            List.of("tool.shade"),
            ItemKind.MIRROR,
            List.of("tool.mirror"),
            ItemKind.LIGHT,
            List.of("tool.light"),
            ItemKind.EMITTER,
            List.of("tool.smoke", "tool.sparks", "tool.fireflies"),
            ItemKind.HOTSPOT,
            List.of("tool.hotspot"));

    /** The commands that add an item of a kind. */
    private List<String> adders(ItemKind kind) {
        String stem = "add." + kind.name().toLowerCase(Locale.ROOT);
        Stream<String> adding =
                commands.all().stream().map(Command::id).filter(id -> id.equals(stem) || id.startsWith(stem + "."));
        return Stream.concat(TOOLS.getOrDefault(kind, List.of()).stream(), adding)
                .toList();
    }

    /** The commands that a row offers for adding: a heading those of its kind, and the scene those that it starts with. */
    List<String> adders(@Nullable OutlineRow row) {
        return row instanceof OutlineRow.Heading heading
                ? adders(heading.kind())
                : Stream.of(
                                List.of("add.prop", "add.actor", "add.band", "tool.area", "tool.hotspot", "-"),
                                adders(ItemKind.PLANE))
                        .flatMap(List::stream)
                        .toList();
    }

    ContextMenu of(List<String> ids) {
        return CommandControls.contextMenu(commands, ids.toArray(String[]::new));
    }

    ContextMenu of(@Nullable OutlineRow row, @Nullable ItemRef ref) {
        if (row instanceof OutlineRow.Folder) {
            return of(List.of(
                    "arrange.folder",
                    "edit.duplicate",
                    "edit.copy",
                    "edit.delete",
                    "-",
                    "arrange.lock",
                    "arrange.hide"));
        } else if (ref == null) {
            return of(adders(row));
        }
        List<String> own =
                ref.kind() == ItemKind.PROP ? FOR_PROPS : ref.kind() == ItemKind.ACTOR ? FOR_ACTORS : List.of();
        ContextMenu menu = of(Stream.concat(FOR_ITEMS.stream(), own.stream()).toList());
        menu.getItems().add(0, Widgets.item("Show on Canvas", MaterialDesignC.CROSSHAIRS_GPS, () -> reveals.send(ref)));
        if (ref.kind() == ItemKind.PLANE) {
            Runnable toggle = scenes.onActive(document -> solo.toggle(document, ref.id()));
            menu.getItems().add(Widgets.item("Solo", MaterialDesignA.ALPHA_S_BOX_OUTLINE, toggle));
        }
        return menu;
    }
}
