package dev.groundline.editor.commands;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.tiles.CellSelection;
import dev.groundline.editor.document.tiles.TileStamp;
import dev.groundline.editor.tools.tiles.TileTarget;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.MenuName;
import dev.groundline.editor.workspace.TileToolState;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Words;
import dev.groundline.tiles.GridProjection;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** The clipboard for selected cells, and the commands that change the stamp. Pasted cells become the stamp. */
final class CellCommands {
    private final Workspace workspace;
    private final TileToolState state;

    /** What was last copied. It is pasted for as long as the system's clipboard holds its text. */
    private TileStamp copied = TileStamp.ERASER;

    CellCommands(Workspace workspace) {
        this.workspace = workspace;
        state = workspace.tools().tiles();
    }

    void register() {
        workspace.tools().active().subscribe(tool -> state.selection().set(null));
        workspace.activeProperty().subscribe(document -> {
            state.selection().set(null);
            state.layer().set(null);
        });
        stamp("flipX", "Flip Stamp Across", MaterialDesignF.FLIP_HORIZONTAL, TileStamp::flippedX)
                .withKeys("Y");
        stamp("flipY", "Flip Stamp Upside Down", MaterialDesignF.FLIP_VERTICAL, TileStamp::flippedY)
                .withKeys("Shift+Y");
        stamp("turn", "Turn Stamp", MaterialDesignR.ROTATE_RIGHT, TileStamp::turned)
                .withKeys("Z");
        workspace
                .commands()
                .add(Command.toggle("tiles.random", "Random Tiles", state.random())
                        .withIcon(MaterialDesignD.DICE_5_OUTLINE)
                        .withKeys("Shift+R")
                        .inSubmenu(MenuName.TOOLS, "Stamp")
                        .enabledWhen(holdsStamp()));
    }

    /** An action that takes the selected cells while there are any, and else is {@code otherwise}. */
    Consumer<SceneDocument> or(Consumer<SceneDocument> otherwise, boolean copies, boolean erases) {
        return document -> {
            CellSelection chosen = state.selection().get();
            if (chosen == null) {
                otherwise.accept(document);
                return;
            }
            chosen.surfaceIn(document.committed().scene(), new TileTarget(document, state).grid())
                    .ifPresent(surface -> {
                        if (copies) {
                            copied = TileStamp.ofMap(surface, chosen.block());
                            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, copied.text()));
                            workspace
                                    .status()
                                    .say("Copied " + Words.count(copied.cells().size(), "tile"));
                        }
                        if (erases && !document.viewState().isLocked(chosen.owner())) {
                            document.apply(copies ? "Cut tiles" : "Delete tiles", scene -> chosen.erasedFrom(surface)
                                    .scene());
                        }
                    });
        };
    }

    /** Takes up the copied cells, if the clipboard's text is theirs, and says whether it is. */
    boolean paste(SceneDocument document, String text) {
        if (copied.cells().isEmpty()
                || !text.lines().toList().equals(copied.text().lines().toList())) {
            return false;
        } else if (copied.suits(new TileTarget(document, state).palette().tileset())) {
            state.paint().set(copied);
            state.random().set(false);
            workspace.tools().active().set("brush");
            workspace.status().say("Click where the tiles go");
        } else {
            workspace.status().say("This scene's tileset lacks those tiles.");
        }
        return true;
    }

    private Command stamp(String id, String label, Ikon icon, BiFunction<TileStamp, GridProjection, TileStamp> change) {
        Runnable action = workspace.onActive(document -> {
            if (state.paint().get() instanceof TileStamp stamp) {
                state.paint().set(change.apply(stamp, new TileTarget(document, state).grid()));
            }
        });
        return workspace
                .commands()
                .add(new Command("tiles." + id, label, action)
                        .withIcon(icon)
                        .inSubmenu(MenuName.TOOLS, "Stamp")
                        .enabledWhen(holdsStamp()));
    }

    private ObservableValue<Boolean> holdsStamp() {
        return state.paint().map(TileStamp.class::isInstance).orElse(false);
    }
}
