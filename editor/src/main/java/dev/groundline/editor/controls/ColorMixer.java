package dev.groundline.editor.controls;

import dev.groundline.scene.Pixels;
import dev.groundline.scene.Rgba;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Paint;
import javafx.scene.paint.Stop;
import javafx.scene.shape.Circle;

/** A paint program's colour picker, whose every movement shows in the scene at once. */
public final class ColorMixer {
    private static final int WIDTH = 220;

    private final Consumer<Rgba> preview;
    private final Pad shades;
    private final Pad hues;
    private final Pad opacities;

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
    public static void open(Node anchor, Rgba start, Consumer<Rgba> preview, Runnable commit) {
        ColorMixer mixer = new ColorMixer(Colors.of(start), preview, commit);
        // Escape can close the picker in the middle of a drag.
        Popups.under(anchor, new VBox(10, mixer.shades, mixer.hues, mixer.opacities))
                .setOnHidden(event -> commit.run());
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
            placeKnob();
            setOnMousePressed(this::follow);
            setOnMouseDragged(this::follow);
            setOnMouseReleased(event -> commit.run());
        }

        private void follow(MouseEvent event) {
            place = new Point2D(Pixels.clamp(event.getX() / WIDTH, 0, 1), Pixels.clamp(event.getY() / height, 0, 1));
            placeKnob();
            paint();
            preview.accept(Colors.rgba(color(opacities.place.getX())));
        }

        private void placeKnob() {
            knob.setCenterX(place.getX() * WIDTH);
            knob.setCenterY(height > 2 * KNOB ? place.getY() * height : KNOB);
        }
    }
}
