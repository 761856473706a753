package dev.groundline.editor.canvas;

import dev.groundline.editor.tools.ToolContext;
import dev.groundline.editor.tools.ToolOptions;
import dev.groundline.editor.tools.depth.BaseSuggestions;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.MenuName;
import dev.groundline.editor.workspace.ToolState;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.Pixels;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The commands that act on the canvas. */
final class CanvasCommands {
    private final Workspace workspace;
    private final ObservableValue<SceneCanvas> canvas;
    private final ObservableValue<Boolean> editing;

    private CanvasCommands(Workspace workspace, ObservableValue<SceneCanvas> canvas) {
        this.workspace = workspace;
        this.canvas = canvas;
        this.editing = canvas.flatMap(any -> workspace.tools().previewing().not());
    }

    /** Registers them, to act on whichever canvas is in front. */
    static void register(Workspace workspace, ObservableValue<SceneCanvas> canvas) {
        CanvasCommands commands = new CanvasCommands(workspace, canvas);
        commands.addTools();
        commands.addZoom();
        commands.addOptions(ToolOptions.in(workspace.settings()));
        commands.addMotion();
    }

    private void addTools() {
        ToolState tools = workspace.tools();
        for (ToolChoice choice : ToolChoice.ALL) {
            Command command = new Command(choice.commandId(), choice.label(), () -> take(choice))
                    .withIcon(choice.icon())
                    .checkedWhen(tools.active().isEqualTo(choice.id()));
            if (choice.family() == ToolChoice.Family.TILES) {
                command.withKeys(choice.key()).inSubmenu(MenuName.TOOLS, "Paint Tiles");
            } else if (choice.isListed()) {
                command.withKeys(choice.key())
                        .inMenu(MenuName.TOOLS, choice.family().name());
            }
            add(command);
        }
        tools.active().subscribe((before, now) -> {
            if (ToolChoice.of(now).family() == ToolChoice.Family.LIGHT) {
                workspace.panelRequests().send("moods");
            }
            // The two panels share a dock.
            boolean paints = ToolChoice.of(now).family() == ToolChoice.Family.TILES;
            if (paints != (ToolChoice.of(before).family() == ToolChoice.Family.TILES)) {
                workspace.panelRequests().send(paints ? "tiles" : "inspector");
            }
        });
        suggest("tool.suggestBaseline", "Suggest Baseline", "Shift+D", BaseSuggestions::baselines);
        suggest("tool.suggestFootprint", "Suggest Footprint", "Shift+F", BaseSuggestions::footprints);
    }

    /** The tool may be in hand already, with its panel gone since another scene came to the front. */
    private void take(ToolChoice choice) {
        workspace.tools().active().set(choice.id());
        if (choice.family() == ToolChoice.Family.TILES) {
            workspace.panelRequests().send("tiles");
        }
    }

    private void suggest(String id, String label, String keys, Consumer<ToolContext> action) {
        add(on(id, label, front -> action.accept(front.context()))
                .withIcon(MaterialDesignA.AUTO_FIX)
                .withKeys(keys)
                .inMenu(MenuName.TOOLS, "suggest"));
    }

    private void addZoom() {
        zoom(
                on("view.zoomIn", "Zoom In", front -> front.navigator()
                                .step(true, front.input().focus()))
                        .withIcon(MaterialDesignP.PLUS),
                "Shortcut+Equals",
                "Shortcut+Plus",
                "Shortcut+Add");
        zoom(
                on("view.zoomOut", "Zoom Out", front -> front.navigator()
                                .step(false, front.input().focus()))
                        .withIcon(MaterialDesignM.MINUS),
                "Shortcut+Minus",
                "Shortcut+Subtract");
        zoom(
                on("view.fit", "Zoom to Fit", front -> front.navigator().fit())
                        .withIcon(MaterialDesignF.FIT_TO_SCREEN_OUTLINE),
                "Shortcut+0");
        zoom(
                on("view.actualSize", "Actual Size", front -> front.navigator()
                        .zoomTo(1, front.input().focus())),
                "Shortcut+1");
        zoom(on("view.zoomToSelection", "Zoom to Selection", CanvasCommands::zoomToSelection), "Shortcut+2");
    }

    private void zoom(Command command, String... keys) {
        add(command.withKeys(keys).inMenu(MenuName.VIEW, "zoom"));
    }

    private static void zoomToSelection(SceneCanvas front) {
        ToolContext context = front.context();
        front.navigator()
                .fit(context.shapes()
                        .boundsOf(context.document().selection().refs())
                        .orElse(context.shapes().cameraFrame()));
    }

    private void addOptions(ToolOptions options) {
        option("view.guides", "Bands and Camera Frame", options.guides(), MaterialDesignR.RULER_SQUARE, "Q", "marks");
        option("view.standIn", "Stand-In Actor", options.standIn(), MaterialDesignH.HUMAN_HANDSDOWN, "A", "marks");
        option("view.xray", "Depth X-Ray", options.xray(), MaterialDesignR.RADIOLOGY_BOX_OUTLINE, "X", "marks");
        option("view.ground", "Ground", options.ground(), MaterialDesignT.TEXTURE_BOX, "Shift+W", "marks");
        option(
                "view.hotspots",
                "Hotspots and Entries",
                options.hotspots(),
                MaterialDesignG.GESTURE_TAP_BOX,
                "Shift+H",
                "marks");
        add(on("view.unlit", "Unlit", front -> unlit(front).set(!unlit(front).get()))
                .checkedWhen(canvas.flatMap(CanvasCommands::unlit))
                .withIcon(MaterialDesignL.LIGHTBULB_OFF_OUTLINE)
                .withKeys("N")
                .inMenu(MenuName.VIEW, "marks"));
        option("view.minimap", "Minimap", options.minimap(), MaterialDesignM.MAP_OUTLINE, "M", "marks");
        option("view.grid", "Snap to Grid", options.grid(), MaterialDesignG.GRID, "Shift+G", "snap");
        option("view.snap", "Snap to Things", options.snapToThings(), MaterialDesignM.MAGNET, "Shift+S", "snap");
    }

    private static BooleanProperty unlit(SceneCanvas front) {
        return front.context().document().viewState().unlitProperty();
    }

    private void option(String id, String label, BooleanProperty state, Ikon icon, String keys, String group) {
        add(Command.toggle(id, label, state).withIcon(icon).withKeys(keys).inMenu(MenuName.VIEW, group));
    }

    private void addMotion() {
        add(motion("view.time", "Run Time", TimeControls::playing)
                .withIcon(MaterialDesignP.PLAY_PAUSE)
                .withKeys("T"));
        add(motion("view.sweep", "Sweep the Camera", TimeControls::sweeping)
                .withIcon(MaterialDesignP.PAN_HORIZONTAL)
                .withKeys("K"));
        add(on("view.levelUp", "Level Above", front -> changeLevel(front.context(), 1))
                .withKeys("Page Up")
                .inMenu(MenuName.VIEW, "levels"));
        add(on("view.levelDown", "Level Below", front -> changeLevel(front.context(), -1))
                .withKeys("Page Down")
                .inMenu(MenuName.VIEW, "levels"));
        workspace
                .commands()
                .add(Command.toggle("play.preview", "Preview", workspace.tools().previewing())
                        .withIcon(MaterialDesignM.MOTION_PLAY_OUTLINE)
                        .withKeys("F6", "P")
                        .inMenu(MenuName.PLAY, "play")
                        .enabledWhen(workspace.hasDocument()));
    }

    private Command motion(String id, String label, Function<TimeControls, BooleanProperty> state) {
        return on(id, label, front -> state.apply(front.time())
                        .set(!state.apply(front.time()).get()))
                .checkedWhen(canvas.flatMap(front -> state.apply(front.time())))
                .inMenu(MenuName.VIEW, "motion");
    }

    private static void changeLevel(ToolContext context, int by) {
        int level = (int) Pixels.clamp(
                context.reach().level() + by, 0, context.scene().allLevels().size() - 1);
        context.document().viewState().levelProperty().set(context.reach().levelId(level));
    }

    private Command on(String id, String label, Consumer<SceneCanvas> action) {
        return new Command(id, label, () -> action.accept(canvas.getValue()));
    }

    private void add(Command command) {
        workspace.commands().add(command.enabledWhen(editing));
    }
}
