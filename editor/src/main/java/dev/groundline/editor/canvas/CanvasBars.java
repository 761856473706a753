package dev.groundline.editor.canvas;

import static dev.groundline.editor.controls.Widgets.styled;

import atlantafx.base.theme.Styles;
import dev.groundline.editor.controls.Tooltips;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.SceneDraft;
import dev.groundline.editor.tools.ToolOptions;
import dev.groundline.editor.tools.landscape.CameraHandle;
import dev.groundline.editor.workspace.CommandControls;
import dev.groundline.editor.workspace.CommandRegistry;
import dev.groundline.editor.workspace.Settings;
import dev.groundline.editor.workspace.ToolState;
import dev.groundline.format.Words;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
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

    private static final double LEAST_TIMING_WIDTH = 160;

    /** The heights that the style sheet gives a tool and a gap in the strip, with their spacing. */
    private static final double TOOL_PITCH = 27;

    private static final double GAP_PITCH = 8;

    private final CommandRegistry commands;
    private final ToolState tools;
    private final ObservableValue<SceneCanvas> canvas;
    private final ObservableValue<Scene> scene;
    private final ToolOptions options;

    CanvasBars(CommandRegistry commands, ToolState tools, Settings settings, ObservableValue<SceneCanvas> canvas) {
        this.commands = commands;
        this.tools = tools;
        this.canvas = canvas;
        this.scene = canvas.flatMap(front -> front.context().document().committedProperty())
                .map(SceneDraft::scene)
                .orElse(Scene.DEFAULT);
        this.options = ToolOptions.in(settings);
    }

    /** Has the tools that suit the scene, and the one in hand. Where it is low, it loses its gaps, and then takes a second column. */
    Node toolStrip() {
        FlowPane strip = new FlowPane(Orientation.VERTICAL);
        Map<ToolChoice, Node> buttons = new LinkedHashMap<>();
        ToolChoice.ALL.stream()
                .filter(ToolChoice::isInStrip)
                .forEach(choice -> buttons.put(choice, button(choice.commandId())));
        // It stands for all the tile tools.
        Node brush = Objects.requireNonNull(buttons.get(ToolChoice.of("brush")));
        tools.active()
                .subscribe(
                        id -> Widgets.mark(brush, "selected", ToolChoice.of(id).family() == ToolChoice.Family.TILES));
        Map<ToolChoice.Family, Node> gaps = new EnumMap<>(ToolChoice.Family.class);
        Runnable fill = () -> {
            List<ToolChoice> choices = buttons.keySet().stream()
                    .filter(choice -> choice.suits(scene.getValue())
                            || choice.id().equals(tools.active().get()))
                    .toList();
            long families = choices.stream().map(ToolChoice::family).distinct().count();
            boolean roomy = strip.getHeight() >= choices.size() * TOOL_PITCH + families * GAP_PITCH;
            List<Node> nodes = new ArrayList<>();
            for (int i = 0; i < choices.size(); i++) {
                ToolChoice.Family family = choices.get(i).family();
                if (roomy && i > 0 && family != choices.get(i - 1).family()) {
                    nodes.add(gaps.computeIfAbsent(family, any -> styled(new Region(), "tool-gap")));
                }
                nodes.add(buttons.get(choices.get(i)));
            }
            Widgets.fill(strip, nodes);
        };
        List.of(scene, tools.active(), strip.heightProperty()).forEach(source -> source.subscribe(now -> fill.run()));
        strip.setMinHeight(0);
        return styled(strip, "tool-strip");
    }

    /** The controls of time take the rest of the row, or a second one in a window that is too narrow. */
    Node bottomBar() {
        ButtonBase zoom = button("view.actualSize");
        zoom.textProperty()
                .bind(canvas.flatMap(front -> front.navigator().transformProperty())
                        .map(transform -> percent(transform.zoom())));
        HBox zooming =
                group(button("view.zoomOut"), styled(zoom, "zoom-figure"), button("view.zoomIn"), button("view.fit"));
        HBox showing = group(Stream.of("guides", "standIn", "xray", "ground", "hotspots", "grid", "snap")
                .map(name -> button("view." + name))
                .toArray(Node[]::new));
        Label time = styled(new Label(), "time-figure");
        time.textProperty()
                .bind(canvas.flatMap(front -> front.time().seconds())
                        .map(seconds -> String.format(Locale.ROOT, "%.1f s", seconds.doubleValue())));
        Node sweep = button("view.sweep");
        scene.map(CameraHandle::canMove).subscribe(moves -> Widgets.reveal(sweep, moves));
        HBox timing = group(sweep, button("view.time"), scrubber(), time);

        FlowPane bar = new FlowPane(zooming, showing, timing);
        bar.setMinWidth(0);
        bar.widthProperty().subscribe(width -> {
            double row = Math.floor(width.doubleValue()
                            - bar.getInsets().getLeft()
                            - bar.getInsets().getRight())
                    - 1;
            double rest = row - zooming.prefWidth(-1) - showing.prefWidth(-1);
            timing.setPrefWidth(rest >= LEAST_TIMING_WIDTH ? rest : row);
        });
        return styled(bar, "canvas-bar");
    }

    /** Floats over the canvas while there is something to set. */
    Node settingsBar() {
        List<Node> scatter = List.of(
                number("Radius", options.scatterRadius(), 1, 4000, 10),
                number("Spacing %", options.scatterSpacing(), 10, 2000, 10),
                number("Vary %", options.scatterVariation(), 0, 90, 5),
                number("Seed", options.scatterSeed(), 0, 999_999, 1));
        Node grid = number("Grid", options.gridSize(), 1, 4096, 1);
        Map<ToolChoice.Family, Node> families = ToolChoice.ALL.stream()
                .filter(choice -> !choice.isInStrip())
                .map(ToolChoice::family)
                .distinct()
                .collect(Collectors.toMap(family -> family, this::familyBar));
        HBox stamp = styled(new HBox(), "setting", "tool-family");
        Stream.of("flipX", "flipY", "turn", "random")
                .forEach(name -> stamp.getChildren().add(button("tiles." + name)));
        Node size = number("Size", tools.tiles().size(), 1, 64, 1);
        FlowPane bar = new FlowPane();
        Runnable fill = () -> {
            List<Node> wanted = new ArrayList<>(tools.active().get().equals("scatter") ? scatter : List.of());
            Optional.ofNullable(families.get(ToolChoice.of(tools.active().get()).family()))
                    .ifPresent(wanted::add);
            if (ToolChoice.of(tools.active().get()).family() == ToolChoice.Family.TILES) {
                wanted.addAll(List.of(stamp, size));
            }
            if (options.grid().get()) {
                wanted.add(grid);
            }
            Widgets.fill(bar, wanted);
        };
        tools.active().subscribe(id -> fill.run());
        options.grid().subscribe(on -> fill.run());
        bar.setAlignment(Pos.CENTER);
        bar.setMinWidth(0);
        bar.setMaxHeight(Region.USE_PREF_SIZE);
        bar.setPickOnBounds(false);
        return styled(bar, "floating-bar");
    }

    /** All the tools of a family, by name. */
    private Node familyBar(ToolChoice.Family family) {
        HBox row = styled(new HBox(), "setting", "tool-family");
        for (ToolChoice choice : ToolChoice.ALL) {
            if (choice.family() == family) {
                ButtonBase button = button(choice.commandId());
                button.setId("family-" + choice.id());
                button.setText(family == ToolChoice.Family.TILES ? null : choice.label());
                row.getChildren().add(button);
            }
        }
        return row;
    }

    private Slider scrubber() {
        Slider slider = new Slider(0, FIRST_SPAN, 0);
        slider.setId("time-scrubber");
        slider.getStyleClass().add(Styles.SMALL);
        slider.setFocusTraversable(false);
        slider.setMinWidth(24);
        Tooltips.add(slider, "Drag to see drift, weather and animations at any moment");
        HBox.setHgrow(slider, Priority.ALWAYS);
        canvas.flatMap(front -> front.time().seconds()).orElse(0).subscribe(seconds -> {
            while (seconds.doubleValue() > slider.getMax()) {
                slider.setMax(2 * slider.getMax());
            }
            slider.setValue(seconds.doubleValue());
        });
        slider.valueProperty().subscribe((before, seconds) -> Optional.ofNullable(canvas.getValue())
                .ifPresent(front -> front.time().seconds().setValue(seconds)));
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
        return CommandControls.button(commands.get(command));
    }

    private static HBox group(Node... controls) {
        return styled(new HBox(controls), "bar-group");
    }
}
