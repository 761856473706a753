package dev.groundline.editor.controls.form;

import dev.groundline.art.Bitmap;
import dev.groundline.backdrop.GradientBackdrop;
import dev.groundline.editor.controls.Checkers;
import dev.groundline.editor.controls.Colors;
import dev.groundline.editor.controls.Tooltips;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent.Gradient;
import dev.groundline.scene.Rgba;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import javafx.scene.shape.Circle;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** A gradient as a bar with a stop for each colour, and under it the colour and the place of the stop in hand. */
final class GradientField extends FieldWithBody {
    /** A stop's radius, which is also the room at each end of the bar. */
    private static final double STOP = 7;

    private static final double HEIGHT = 22;

    private final FieldBinding<Gradient> gradient;
    private final Region strip = new Region();
    private final List<Circle> stops = new ArrayList<>();
    private final Pane bar = Widgets.styled(new Pane(strip), "gradient-bar");
    private final Field color;
    private final Field place;
    private final Button remove;
    private final Button even;

    private int chosen;

    /** Shows the change that the press in hand makes at a place from 0 to 1. */
    private DoubleConsumer drag = to -> {};

    GradientField(FieldSpec spec) {
        gradient = spec.owner()
                .as(Plane.class)
                .part(Plane::content, (plane, content) -> plane.withContent(Objects.requireNonNull(content)))
                .as(Gradient.class)
                .labelled("Change colours");
        color = new ColorField(
                gradient.part(
                        all -> chosen < all.colors().size() ? all.colors().get(chosen) : null,
                        (all, one) -> one == null || chosen >= all.colors().size()
                                ? all
                                : all.withColors(ImmutableEdits.inserted(
                                        ImmutableEdits.without(all.colors(), chosen), chosen, one))),
                "",
                () -> Rgba.WHITE,
                spec.around().colors());
        place = NumberField.whole(
                gradient.part(
                        all -> chosen < all.colors().size()
                                ? (Integer)
                                        (int) Pixels.round(100 * all.places().get(chosen))
                                : null,
                        (all, percent) -> percent == null ? all : GradientEdits.moved(all, chosen, percent / 100.0)),
                0,
                100,
                "%");
        remove = Widgets.styled(
                Widgets.tool(
                        MaterialDesignC.CLOSE,
                        "Remove this colour",
                        () -> gradient.revise(all -> GradientEdits.removed(all, chosen))),
                "remove");
        even = Widgets.styled(
                Widgets.tool(
                        MaterialDesignD.DISTRIBUTE_HORIZONTAL_CENTER,
                        "Space the colours evenly",
                        () -> gradient.revise(all -> all.withStops(List.of()))),
                "even");
        header.getChildren().addAll(Widgets.stretched(Widgets.label("Top to bottom", "faint")), even);
        body.setSpacing(6);
        body.getChildren().addAll(bar, Widgets.row(Widgets.stretched(color.control()), place.control(), remove));
        place.control().setMinWidth(64);
        place.control().setMaxWidth(64);
        strip.setManaged(false);
        bar.setMinHeight(HEIGHT);
        bar.setPrefWidth(0);
        bar.setAccessibleText("Drag a stop to move it, or click between stops to add one");
        Tooltip.install(bar, Tooltips.of(bar.getAccessibleText()));
        bar.widthProperty().subscribe((before, now) -> refresh());
        bar.setOnMousePressed(this::press);
        bar.setOnMouseDragged(event -> drag.accept(placeOf(event)));
        bar.setOnMouseReleased(event -> gradient.commit());
    }

    @Override
    public void refresh() {
        Gradient shown = shown();
        List<Double> places = shown.places();
        chosen = Math.min(chosen, places.size() - 1);
        while (stops.size() < places.size()) {
            Circle stop = Widgets.styled(new Circle(0, HEIGHT / 2, STOP), "stop");
            stop.setManaged(false);
            stops.add(stop);
        }
        List<Stop> paint = new ArrayList<>();
        for (int i = 0; i < places.size(); i++) {
            paint.add(new Stop(places.get(i), Colors.of(shown.colors().get(i))));
            stops.get(i).setFill(paint.get(i).getColor());
            stops.get(i).setCenterX(STOP + places.get(i) * length());
            stops.get(i).setViewOrder(i == chosen ? -1 : 0);
            Widgets.mark(stops.get(i), "chosen", i == chosen);
        }
        strip.resizeRelocate(STOP, 0, length(), HEIGHT);
        strip.setBackground(
                Colors.fill(Checkers.PAINT, new LinearGradient(0, 0, 1, 0, true, CycleMethod.NO_CYCLE, paint)));
        Widgets.fill(
                bar,
                Stream.<Node>concat(Stream.of(strip), stops.stream().limit(places.size()))
                        .toList());
        remove.setDisable(places.size() <= 2);
        even.setVisible(!shown.stops().isEmpty());
        color.refresh();
        place.refresh();
    }

    /** A press on a stop takes it. Anywhere else it adds one, in the colour that is there already. */
    private void press(MouseEvent event) {
        Gradient before = shown();
        double start = placeOf(event);
        int taken = stops.indexOf(event.getTarget());
        if (taken >= 0) {
            double from = before.places().get(taken);
            chosen = taken;
            drag = to -> change(all -> GradientEdits.moved(all, taken, from + to - start));
        } else {
            Rgba there = new Rgba(Bitmap.unpremultiply(GradientBackdrop.colorAt(before, start)));
            chosen = GradientEdits.indexFor(before, start);
            int added = chosen;
            drag = to -> change(all -> GradientEdits.moved(GradientEdits.inserted(all, start, there), added, to));
            drag.accept(start);
            return;
        }
        refresh();
    }

    private void change(UnaryOperator<Gradient> change) {
        gradient.preview(all -> all == null ? null : change.apply(all));
    }

    private Gradient shown() {
        return Objects.requireNonNullElse(gradient.first(), Gradient.DEFAULT);
    }

    private double length() {
        return Math.max(1, bar.getWidth() - 2 * STOP);
    }

    private double placeOf(MouseEvent event) {
        return Pixels.clamp((event.getX() - STOP) / length(), 0, 1);
    }
}
