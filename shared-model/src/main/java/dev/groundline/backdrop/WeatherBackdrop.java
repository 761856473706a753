package dev.groundline.backdrop;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Seeded;
import java.util.List;

/** Falling particles. Each layer of them is a square that tiles the view; their sides differ, which hides the pattern. */
final class WeatherBackdrop implements Backdrop {
    /** Pixels from the view's origin. A wider window is a zoomed-out editor, where particles are too small to see. */
    private static final int REACH = Limits.PICTURE_SIDE;

    private static final double DENSITY_AREA = 100 * 100;

    private final PlaneContent.Weather weather;
    private final List<ParticleLayer> layers;

    WeatherBackdrop(PlaneContent.Weather weather) {
        this.weather = weather;
        this.layers = List.of(layer(0.45, 0.5, 610), layer(0.7, 0.32, 790), layer(1, 0.18, 1030));
    }

    private ParticleLayer layer(double nearness, double share, int side) {
        int count = (int) Pixels.round(weather.density() * share * side * side / DENSITY_AREA);
        return new ParticleLayer(
                Particle.of(weather, nearness), nearness, side, count, Seeded.hash(weather.seed(), side));
    }

    @Override
    public void draw(DrawList list, FrameContext frameContext, Plane plane, double x, double y, long shownTicks) {
        for (int i = 0; i < layers.size(); i++) {
            ParticleLayer layer = layers.get(i);
            for (int index = 0; index < layer.count; index++) {
                drawParticle(list, layer, Seeded.hash(layer.seed, index), x, y, frameContext.seconds());
            }
        }
    }

    @Override
    public boolean hasMovingParts() {
        return true;
    }

    private void drawParticle(
            DrawList list, ParticleLayer layer, long seed, double planeX, double planeY, double seconds) {
        Particle particle = layer.particle;
        double pace = 0.8 + 0.4 * Seeded.unit(seed, 0);
        double cycles = Seeded.unit(seed, 1) + 0.3 * pace * seconds;
        double cycle = cycles - Math.floor(cycles);
        double x = planeX
                + Pixels.round(Seeded.unit(seed, 2) * layer.side
                        + weather.wind() * layer.nearness * pace * seconds
                        + particle.sway() * swing(cycle));
        double y = planeY + Pixels.round(Seeded.unit(seed, 3) * layer.side + particle.fall() * pace * seconds);
        List<Bitmap> tumble = particle.looks()
                .get((int) (Seeded.unit(seed, 4) * particle.looks().size()));
        Bitmap look = tumble.get((int) (2 * cycle * tumble.size()) % tumble.size());

        double firstX = x + Math.ceil((Math.max(list.left(), -REACH) - look.width() - x) / layer.side) * layer.side;
        double firstY = y + Math.ceil((Math.max(list.top(), -REACH) - look.height() - y) / layer.side) * layer.side;
        for (double top = firstY; top < Math.min(list.bottom(), REACH); top += layer.side) {
            for (double left = firstX; left < Math.min(list.right(), REACH); left += layer.side) {
                list.image(look, left, top);
            }
        }
    }

    /** Two parabolas that pass for one wave of a sine, at a fraction of the cost. */
    private static double swing(double cycle) {
        double centred = 2 * cycle - 1;
        return 4 * centred * (1 - Math.abs(centred));
    }

    private record ParticleLayer(Particle particle, double nearness, int side, int count, long seed) {}
}
