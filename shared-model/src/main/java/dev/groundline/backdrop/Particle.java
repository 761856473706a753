package dev.groundline.backdrop;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.ShapeRasterizer;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.PortableMath;
import dev.groundline.scene.Rgba;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * How one kind of weather looks and falls at one distance.
 *
 * @param looks for each variety, the frames of one tumble
 * @param fall pixels a second
 * @param sway how far it swings to each side, in pixels
 */
record Particle(List<List<Bitmap>> looks, double fall, double sway) {
    private static final List<Rgba> AUTUMN = List.of(new Rgba(0xffd9822b), new Rgba(0xffb8502e), new Rgba(0xffe3b23c));
    private static final Rgba RAIN_BLUE = new Rgba(0xb0c4d8ee);
    private static final int TUMBLE_FRAMES = 16;

    /** Nearness is 1 for the nearest particles, and less for smaller, slower and fainter ones. */
    static Particle of(PlaneContent.Weather weather, double nearness) {
        Rgba color = weather.color();
        return switch (weather.kind()) {
            case SNOW ->
                new Particle(
                        List.of(List.of(flake(Objects.requireNonNullElse(color, Rgba.WHITE), nearness))),
                        70 * nearness,
                        12 * nearness);
            case RAIN -> {
                double fall = 760;
                Bitmap drop = streak(Objects.requireNonNullElse(color, RAIN_BLUE), nearness, weather.wind() / fall);
                yield new Particle(List.of(List.of(drop)), fall * nearness, 0);
            }
            case LEAVES ->
                new Particle(
                        (color == null ? AUTUMN : List.of(color))
                                .stream().map(shade -> tumble(shade, nearness)).toList(),
                        60 * nearness,
                        30 * nearness);
        };
    }

    private static Bitmap flake(Rgba color, double nearness) {
        double radius = 3.2 * nearness;
        int side = 2 * (int) Math.ceil(radius);
        Point centre = new Point(side / 2.0, side / 2.0);
        return ShapeRasterizer.paint(side, side, color.argb(), (x, y) -> {
            double fromCentre = centre.distanceTo(new Point(x, y)) / radius;
            return Pixels.clamp(2.2 * (1 - fromCentre), 0, 1) * (0.55 + 0.45 * nearness);
        });
    }

    /** A line that fades towards its tail. {@code slant} is pixels right for each pixel down. */
    private static Bitmap streak(Rgba color, double nearness, double slant) {
        double length = 24 * nearness;
        double down = 1 / Math.sqrt(1 + slant * slant);
        double across = slant * down;
        int width = (int) Math.ceil(Math.abs(across) * length) + 3;
        int height = (int) Math.ceil(down * length) + 3;
        return ShapeRasterizer.paint(width, height, color.argb(), (x, y) -> {
            double along = ((x - width / 2.0) * across + (y - height / 2.0) * down) / length + 0.5;
            double aside = Math.abs((x - width / 2.0) * down - (y - height / 2.0) * across);
            return along > 0 && along < 1 && aside < 0.4 + 0.35 * nearness ? along : 0;
        });
    }

    private static List<Bitmap> tumble(Rgba color, double nearness) {
        return IntStream.range(0, TUMBLE_FRAMES)
                .mapToObj(frame -> leaf(color, 7.5 * nearness, Math.PI * frame / TUMBLE_FRAMES))
                .toList();
    }

    /** A pointed blade that narrows as it turns edge on. */
    private static Bitmap leaf(Rgba color, double halfLength, double angle) {
        int side = 2 * (int) Math.ceil(halfLength);
        double cos = PortableMath.cos(angle);
        double sin = PortableMath.sin(angle);
        double halfWidth = halfLength * (0.25 + 0.25 * cos * cos);
        return ShapeRasterizer.paint(side, side, color.argb(), (x, y) -> {
            double along = ((x - side / 2.0) * cos + (y - side / 2.0) * sin) / halfLength;
            double aside = Math.abs((y - side / 2.0) * cos - (x - side / 2.0) * sin);
            return aside < halfWidth * (1 - along * along) ? 1 : 0;
        });
    }
}
