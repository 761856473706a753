package dev.groundline.editor.controls.form;

import dev.groundline.scene.Pixels;
import dev.groundline.scene.PlaneContent.Gradient;
import dev.groundline.scene.Rgba;
import java.util.ArrayList;
import java.util.List;

/** Changes a gradient's colours and their stops together. An index that it lacks changes nothing. */
final class GradientEdits {
    /** Stops are kept to this many parts of the height. */
    private static final double PRECISION = 1000;

    private GradientEdits() {}

    /** A stop goes no further than its neighbours. */
    static Gradient moved(Gradient gradient, int index, double to) {
        List<Double> stops = new ArrayList<>(gradient.places());
        if (index < stops.size()) {
            stops.set(
                    index,
                    Pixels.clamp(
                            to,
                            index == 0 ? 0 : stops.get(index - 1),
                            index == stops.size() - 1 ? 1 : stops.get(index + 1)));
        }
        return withStops(gradient, stops);
    }

    /** The index that a new stop at this place gets. */
    static int indexFor(Gradient gradient, double place) {
        return (int) gradient.places().stream().filter(stop -> stop <= place).count();
    }

    static Gradient inserted(Gradient gradient, double place, Rgba color) {
        int index = indexFor(gradient, place);
        List<Double> stops = new ArrayList<>(gradient.places());
        List<Rgba> colors = new ArrayList<>(gradient.colors());
        stops.add(index, place);
        colors.add(index, color);
        return withStops(gradient.withColors(colors), stops);
    }

    /** Two colours always stay. */
    static Gradient removed(Gradient gradient, int index) {
        List<Double> stops = new ArrayList<>(gradient.places());
        List<Rgba> colors = new ArrayList<>(gradient.colors());
        if (index < colors.size() && colors.size() > 2) {
            stops.remove(index);
            colors.remove(index);
        }
        return withStops(gradient.withColors(colors), stops);
    }

    /** Stops that are evenly spaced are left out of the file. */
    private static Gradient withStops(Gradient gradient, List<Double> stops) {
        Gradient even = gradient.withStops(List.of());
        return tidy(stops).equals(tidy(even.places())) ? even : gradient.withStops(tidy(stops));
    }

    private static List<Double> tidy(List<Double> stops) {
        return stops.stream()
                .map(stop -> Pixels.round(stop * PRECISION) / PRECISION)
                .toList();
    }
}
