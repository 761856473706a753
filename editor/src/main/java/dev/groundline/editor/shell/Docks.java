package dev.groundline.editor.shell;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CHEVRON_DOWN;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CHEVRON_UP;

import dev.groundline.editor.controls.Panel;
import dev.groundline.editor.workspace.Command;
import dev.groundline.editor.workspace.CommandControls;
import dev.groundline.editor.workspace.CommandRegistry;
import dev.groundline.editor.workspace.MenuName;
import dev.groundline.editor.workspace.Settings;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Words;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The panels round the canvas. Their sizes, and which of them show, are remembered. */
final class Docks {
    private static final double LEFT_WIDTH = 256;
    private static final double RIGHT_WIDTH = 312;
    private static final double ASSETS_HEIGHT = 264;
    private static final double LIST_HEIGHT = 130;
    private static final double WORKBENCH_HEIGHT = 270;

    private final Workspace workspace;
    private final Settings settings;
    private final List<Panel> panels;
    private final Map<Panel.Dock, DockPane> panes = new EnumMap<>(Panel.Dock.class);
    private final BooleanProperty shown = new SimpleBooleanProperty(true);
    private final BooleanProperty filled = new SimpleBooleanProperty();
    private final BooleanProperty bottomOpen;
    private final HBox root = new HBox();

    Docks(Workspace workspace, List<Panel> panels, Region centre) {
        this.workspace = workspace;
        this.settings = workspace.settings();
        this.panels = panels;
        bottomOpen = settings.flag("dock.bottom.open", false);
        for (Panel.Dock dock : Panel.Dock.values()) {

            panes.put(
                    dock,
                    new DockPane(
                            panels.stream()
                                    .filter(panel -> panel.dock() == dock)
                                    .toList(),
                            settings.text("dock." + Words.word(dock), ""),
                            dock == Panel.Dock.BOTTOM ? filled.and(bottomOpen) : filled,
                            this::pick));
        }
        VBox middle = middle(centre);
        HBox.setHgrow(middle, Priority.ALWAYS);
        VBox left = left();
        VBox right = pane(Panel.Dock.RIGHT).node();
        root.getChildren().addAll(left, side(Side.RIGHT, left, middle, leftWidth()), middle);
        root.getChildren().addAll(side(Side.LEFT, right, middle, rightWidth()), right);
        workspace.panelRequests().listen(this::show);
        workspace.activeProperty().subscribe((before, now) -> panes.values().forEach(DockPane::leaveUnneeded));
        addCommands();
    }

    Node node() {
        return root;
    }

    /** Builds the panels that show. Until then the docks only keep their places. */
    void fill() {
        filled.set(true);
    }

    private VBox left() {
        VBox upper = pane(Panel.Dock.LEFT_TOP).node();
        VBox lower = pane(Panel.Dock.LEFT_BOTTOM).node();
        VBox.setVgrow(upper, Priority.ALWAYS);
        lower.prefHeightProperty().bind(assetsHeight());
        return new VBox(upper, SplitHandle.along(Side.TOP, lower, upper, assetsHeight()::set), lower);
    }

    private VBox middle(Region centre) {
        DockPane bottom = pane(Panel.Dock.BOTTOM);
        Region content = bottom.content();
        content.prefHeightProperty()
                .bind(bottomOpen
                        .flatMap(open -> open ? bottom.chosen().flatMap(this::bottomHeight) : null)
                        .orElse(0));
        Region sash = SplitHandle.along(Side.TOP, content, centre, height -> {
            bottomOpen.set(true);
            bottomHeight(bottom.chosen().get()).set(height);
        });
        Region gap = new Region();
        HBox.setHgrow(gap, Priority.ALWAYS);
        ButtonBase fold = CommandControls.button(
                new Command("window.fold", "Show or Hide This Panel", () -> bottomOpen.set(!bottomOpen.get())));
        fold.setText(null);
        fold.graphicProperty().bind(bottomOpen.map(open -> new FontIcon(open ? CHEVRON_DOWN : CHEVRON_UP)));
        bottom.header().getChildren().addAll(gap, fold);
        centre.setMinSize(0, 0);
        centre.setPrefSize(0, 0);
        VBox.setVgrow(centre, Priority.ALWAYS);
        hideWithPanels(sash, bottom.node());
        VBox middle = new VBox(centre, sash, bottom.node());
        middle.setMinWidth(0);
        middle.setPrefWidth(0);
        return middle;
    }

    private Region side(Side side, Region part, Region middle, DoubleProperty width) {
        part.setMinWidth(0);
        part.prefWidthProperty().bind(width);
        Region sash = SplitHandle.along(side, part, middle, width::set);
        hideWithPanels(part, sash);
        return sash;
    }

    private void hideWithPanels(Node... nodes) {
        for (Node node : nodes) {
            node.visibleProperty().bind(shown);
            node.managedProperty().bind(shown);
        }
    }

    /** A click on the open tab of the bottom dock folds it away. */
    private void pick(Panel panel) {
        if (panel.dock() == Panel.Dock.BOTTOM && bottomOpen.get() && isChosen(panel)) {
            bottomOpen.set(false);
        } else {
            show(panel.id());
        }
    }

    private boolean isChosen(Panel panel) {
        return pane(panel.dock()).chosen().get().equals(panel.id());
    }

    private void show(String id) {
        shown.set(true);
        panes.values().stream().filter(pane -> pane.holds(id)).forEach(pane -> pane.chosen()
                .set(id));
        bottomOpen.set(bottomOpen.get() || pane(Panel.Dock.BOTTOM).holds(id));
    }

    private void reset() {
        shown.set(true);
        bottomOpen.set(false);
        leftWidth().set(LEFT_WIDTH);
        rightWidth().set(RIGHT_WIDTH);
        assetsHeight().set(ASSETS_HEIGHT);
        for (int i = panels.size() - 1; i >= 0; i--) {
            Panel panel = panels.get(i);
            pane(panel.dock()).chosen().set(panel.id());
            if (panel.dock() == Panel.Dock.BOTTOM) {
                bottomHeight(panel.id()).set(usualHeight(panel.id()));
            }
        }
    }

    private void addCommands() {
        CommandRegistry commands = workspace.commands();
        for (Panel panel : panels) {
            commands.add(new Command("window." + panel.id(), panel.title(), () -> show(panel.id()))
                    .withIcon(panel.icon())
                    .inMenu(MenuName.WINDOW, "panels")
                    .enabledWhen(workspace.hasDocument()));
        }
        commands.add(Command.toggle("window.panels", "Show Panels", shown)
                .withKeys("F4")
                .inMenu(MenuName.WINDOW, "layout"));
        commands.add(new Command("window.reset", "Reset Layout", this::reset).inMenu(MenuName.WINDOW, "layout"));
    }

    private DockPane pane(Panel.Dock dock) {
        return Objects.requireNonNull(panes.get(dock));
    }

    private DoubleProperty leftWidth() {
        return settings.number("dock.left.width", LEFT_WIDTH);
    }

    private DoubleProperty rightWidth() {
        return settings.number("dock.right.width", RIGHT_WIDTH);
    }

    private DoubleProperty assetsHeight() {
        return settings.number("dock.left.height", ASSETS_HEIGHT);
    }

    private DoubleProperty bottomHeight(String id) {
        return settings.number("dock.height." + id, usualHeight(id));
    }

    private static double usualHeight(String id) {
        return id.equals(StatusBar.PROBLEMS_PANEL) ? LIST_HEIGHT : WORKBENCH_HEIGHT;
    }
}
