package dev.groundline.editor.outline;

import dev.groundline.editor.command.Command;
import dev.groundline.editor.command.CommandControls;
import dev.groundline.editor.command.Commands;
import dev.groundline.editor.edit.Kind;
import dev.groundline.editor.edit.Ref;
import dev.groundline.editor.widget.Controls;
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
record OutlineMenus(OpenScenes scenes, Commands commands, Signal<Ref> reveals, Solo solo) {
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
    private static final List<String> FOR_PROPS = List.of(
            "-",
            "tool.suggestBaseline",
            "tool.suggestFootprint",
            "add.hotspot.prop",
            "edit.saveProp",
            "edit.template",
            "edit.followTemplate");

    /** The tools that draw each kind. */
    private static final Map<Kind, List<String>> TOOLS = Map.of(
            Kind.AREA, List.of("tool.area", "tool.obstacle"),
            Kind.LINK, List.of("tool.link"),
            Kind.HOTSPOT, List.of("tool.hotspot"));

    /** The commands that add an item of a kind. */
    List<String> adders(Kind kind) {
        String stem = "add." + kind.name().toLowerCase(Locale.ROOT);
        Stream<String> adding =
                commands.all().stream().map(Command::id).filter(id -> id.equals(stem) || id.startsWith(stem + "."));
        return Stream.concat(TOOLS.getOrDefault(kind, List.of()).stream(), adding)
                .toList();
    }

    ContextMenu of(List<String> ids) {
        return CommandControls.contextMenu(commands, ids.toArray(String[]::new));
    }

    ContextMenu of(@Nullable Row row, @Nullable Ref ref) {
        if (ref == null) {
            return of(adders(row instanceof Row.Heading heading ? heading.kind() : Kind.PLANE));
        }
        ContextMenu menu =
                of(Stream.concat(FOR_ITEMS.stream(), ref.kind() == Kind.PROP ? FOR_PROPS.stream() : Stream.empty())
                        .toList());
        menu.getItems()
                .add(0, Controls.item("Show on Canvas", MaterialDesignC.CROSSHAIRS_GPS, () -> reveals.send(ref)));
        if (ref.kind() == Kind.PLANE) {
            Runnable toggle = scenes.onActive(document -> solo.toggle(document, ref.id()));
            menu.getItems().add(Controls.item("Solo", MaterialDesignA.ALPHA_S_BOX_OUTLINE, toggle));
        }
        return menu;
    }
}
