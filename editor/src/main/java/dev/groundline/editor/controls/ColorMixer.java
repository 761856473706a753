package dev.groundline.editor.controls;

import dev.groundline.scene.Pixels;
import dev.groundline.scene.Rgba;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Paint;
import javafx.scene.paint.Stop;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** A paint program's colour picker, whose every movement shows in the scene at once. */
public final class ColorMixer {
    private static final int WIDTH = 220;

    /** Two rows, less the eyedropper's place. */
    private static final int MOST_SWATCHES = 19;

    private final Consumer<Rgba> preview;
    private final Pad shades;
    private final Pad hues;
    private final Pad opacities;
    private @Nullable Rgba chosen;

    private ColorMixer(Color start, Consumer<Rgba> preview, Runnable commit) {
        this.preview = preview;
        shades = new Pad("shades", 140, new Point2D(start.getSaturation(), 1 - start.getBrightness()), commit);
        hues = new Pad("hues", 14, new Point2D(start.getHue() / 360, 0), commit);
        opacities = new Pad("opacities", 14, new Point2D(start.getOpacity(), 0), commit);
        hues.setBackground(Colors.fill(across(IntStream.rangeClosed(0, 6)
                .mapToObj(sixth -> Color.hsb(sixth * 60, 1, 1))
                .toArray(Color[]::new))));
        paint();
    }

    /** Opens the picker. Each drag previews colours, and commits when the button is let go. */
    public static void open(Node anchor, Rgba start, ColorSource source, Consumer<Rgba> preview, Runnable commit) {
        ColorMixer mixer = new ColorMixer(Colors.of(start), preview, commit);
        TilePane swatches = Widgets.styled(new TilePane(), "swatches");
        swatches.setPrefColumns((MOST_SWATCHES + 1) / 2);
        swatches.getChildren()
                .add(Widgets.styled(
                        Widgets.tool(MaterialDesignE.EYEDROPPER_VARIANT, "Pick a colour from the art", () -> {
                            swatches.getScene().getWindow().hide();
                            source.sample(color -> {
                                mixer.take(color, commit);
                                source.remember(Objects.requireNonNull(mixer.chosen));
                            });
                        }),
                        "eyedropper"));
        source.swatches().stream().distinct().limit(MOST_SWATCHES).forEach(color -> swatches.getChildren()
                .add(swatch(color, () -> mixer.take(color, commit))));
        // Escape can close the picker in the middle of a drag.
        Popups.under(anchor, new VBox(10, mixer.shades, mixer.hues, mixer.opacities, swatches))
                .setOnHidden(event -> {
                    commit.run();
                    Optional.ofNullable(mixer.chosen).ifPresent(source::remember);
                });
    }

    private static Button swatch(Rgba color, Runnable action) {
        Region patch = new Region();
        patch.setBackground(Colors.fill(Checkers.PAINT, Colors.of(color)));
        Button button = Widgets.styled(new Button(null, Widgets.styled(patch, "patch")), "ready-color");
        button.setAccessibleText(color.toString());
        Tooltips.add(button, color.toString());
        button.setOnAction(event -> action.run());
        return button;
    }

    /** Takes a ready colour as one step. A solid one changes only the hue and the shade of a translucent one. */
    private void take(Rgba ready, Runnable commit) {
        Color color = Colors.of(ready);
        double opacity = color.isOpaque() && opacities.place.getX() > 0 ? opacities.place.getX() : color.getOpacity();
        shades.moveTo(new Point2D(color.getSaturation(), 1 - color.getBrightness()));
        hues.moveTo(new Point2D(color.getHue() / 360, 0));
        opacities.moveTo(new Point2D(opacity, 0));
        mix();
        commit.run();
    }

    private void mix() {
        paint();
        chosen = Colors.rgba(color(opacities.place.getX()));
        preview.accept(chosen);
    }

    private Color color(double opacity) {
        return Color.hsb(hues.place.getX() * 360, shades.place.getX(), 1 - shades.place.getY(), opacity);
    }

    private void paint() {
        Paint darkening = new LinearGradient(
                0, 0, 0, 1, true, CycleMethod.NO_CYCLE, new Stop(0, Color.TRANSPARENT), new Stop(1, Color.BLACK));
        shades.setBackground(Colors.fill(across(Color.WHITE, Color.hsb(hues.place.getX() * 360, 1, 1)), darkening));
        opacities.setBackground(Colors.fill(Checkers.PAINT, across(color(0), color(1))));
    }

    private static Paint across(Color... colors) {
        List<Stop> stops = IntStream.range(0, colors.length)
                .mapToObj(i -> new Stop(i / (colors.length - 1.0), colors[i]))
                .toList();
        return new LinearGradient(0, 0, 1, 0, true, CycleMethod.NO_CYCLE, stops);
    }

    /** An area with a knob, whose place runs from 0 to 1 on each axis. In a thin one, the knob only slides. */
    private final class Pad extends Pane {
        private static final int KNOB = 7;

        private final Circle knob = Widgets.styled(new Circle(KNOB), "knob");

        private final int height;
        private Point2D place;

        Pad(String style, int height, Point2D start, Runnable commit) {
            this.height = height;
            place = start;
            getStyleClass().add(style);

            setPrefSize(WIDTH, height);
            knob.setManaged(false);
            getChildren().add(knob);
            moveTo(start);
            setOnMousePressed(this::follow);
            setOnMouseDragged(this::follow);
            setOnMouseReleased(event -> commit.run());
        }

        private void follow(MouseEvent event) {
            moveTo(new Point2D(Pixels.clamp(event.getX() / WIDTH, 0, 1), Pixels.clamp(event.getY() / height, 0, 1)));
            mix();
        }

        private void moveTo(Point2D to) {
            place = to;
            knob.setCenterX(place.getX() * WIDTH);
            knob.setCenterY(height > 2 * KNOB ? place.getY() * height : KNOB);
        }
    }
}
