package dev.groundline.editor.viewport;

import atlantafx.base.theme.Styles;
import dev.groundline.editor.command.CommandControls;
import dev.groundline.editor.tool.ToolOptions;
import dev.groundline.editor.ui.Tooltips;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.control.Slider;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** The controls round the canvas: the tool strip, the bar beneath, and the settings of the tool in hand. */
final class CanvasBars {
    /** The scrubber's length in seconds, which doubles whenever time runs past it. */
    private static final double FIRST_SPAN = 30;

    private final Workspace workspace;
    private final ObservableValue<SceneCanvas> canvas;
    private final ToolOptions options;

    CanvasBars(Workspace workspace, ObservableValue<SceneCanvas> canvas) {
        this.workspace = workspace;
        this.canvas = canvas;
        this.options = ToolOptions.in(workspace.settings());
    }

    /** It takes a second column in a window that is too low for one. */
    Node toolStrip() {
        FlowPane strip = new FlowPane(Orientation.VERTICAL);
        ToolChoice.Family family = ToolChoice.ALL.get(0).family();
        for (ToolChoice choice : ToolChoice.ALL) {
            if (choice.family() != family) {
                strip.getChildren().add(styled(new Region(), "tool-gap"));
                family = choice.family();
            }
            strip.getChildren().add(button(choice.commandId()));
        }
        strip.setMinHeight(0);
        return styled(strip, "tool-strip");
    }

    Node bottomBar() {
        ButtonBase zoom = button("view.actualSize");
        zoom.textProperty()
                .bind(canvas.flatMap(front -> front.navigator().lensProperty()).map(lens -> percent(lens.zoom())));
        HBox bar = new HBox(
                button("view.zoomOut"), styled(zoom, "zoom-figure"), button("view.zoomIn"), button("view.fit"), line());
        Stream.of("guides", "standIn", "xray", "ground", "hotspots", "grid", "snap")
                .forEach(name -> bar.getChildren().add(button("view." + name)));
        Label time = styled(new Label(), "time-figure");
        time.textProperty()
                .bind(canvas.flatMap(front -> front.playback().seconds())
                        .map(seconds -> String.format(Locale.ROOT, "%.1f s", seconds.doubleValue())));
        bar.getChildren().addAll(line(), button("view.sweep"), button("view.time"), scrubber(), time);
        bar.setMinWidth(0);
        return styled(bar, "canvas-bar");
    }

    /** Floats over the canvas while there is something to set. */
    Node settingsBar() {
        HBox scatter = new HBox(
                number("Radius", options.scatterRadius(), 1, 4000, 10),
                number("Spacing %", options.scatterSpacing(), 10, 2000, 10),
                number("Vary %", options.scatterVariation(), 0, 90, 5),
                number("Seed", options.scatterSeed(), 0, 999_999, 1));
        HBox grid = new HBox(number("Grid", options.gridSize(), 1, 4096, 1));
        scatter.visibleProperty().bind(workspace.tools().active().isEqualTo("scatter"));
        grid.visibleProperty().bind(options.grid());
        List.of(scatter, grid).forEach(part -> part.managedProperty().bind(part.visibleProperty()));
        HBox bar = new HBox(scatter, grid);
        bar.visibleProperty()
                .bind(scatter.visibleProperty()
                        .or(grid.visibleProperty())
                        .and(workspace.tools().previewing().not()));
        bar.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        return styled(bar, "floating-bar");
    }

    private Slider scrubber() {
        Slider slider = new Slider(0, FIRST_SPAN, 0);
        slider.setId("time-scrubber");
        slider.getStyleClass().add(Styles.SMALL);
        slider.setFocusTraversable(false);
        slider.setMinWidth(24);
        Tooltips.add(slider, "Drag to see drift, weather and animations at any moment");
        HBox.setHgrow(slider, Priority.ALWAYS);
        canvas.flatMap(front -> front.playback().seconds()).orElse(0).subscribe(seconds -> {
            while (seconds.doubleValue() > slider.getMax()) {
                slider.setMax(2 * slider.getMax());
            }
            slider.setValue(seconds.doubleValue());
        });
        slider.valueProperty().subscribe((before, seconds) -> Optional.ofNullable(canvas.getValue())
                .ifPresent(front -> front.playback().seconds().setValue(seconds)));
        return slider;
    }

    private static Node number(String name, DoubleProperty value, int least, int greatest, int step) {
        Spinner<Integer> spinner = new Spinner<>(least, greatest, (int) value.get(), step);
        spinner.setEditable(true);
        spinner.getEditor()
                .setTextFormatter(
                        new TextFormatter<>(change -> change.getControlNewText().matches("\\d{0,6}") ? change : null));
        spinner.valueProperty().subscribe((before, now) -> {
            if (now == null) {
                spinner.getValueFactory().setValue(before);
            } else {
                value.set(now);
            }
        });
        return styled(new HBox(styled(new Label(name), "muted"), spinner), "setting");
    }

    private static String percent(double zoom) {
        return Words.number(zoom < 0.1 ? Math.rint(1000 * zoom) / 10 : Math.rint(100 * zoom)) + " %";
    }

    private ButtonBase button(String command) {
        return CommandControls.button(workspace.commands().get(command));
    }

    private static Node line() {
        return new Separator(Orientation.VERTICAL);
    }

    private static <T extends Node> T styled(T node, String styleClass) {
        node.getStyleClass().add(styleClass);
        return node;
    }
}
