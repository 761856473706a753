package dev.groundline.cli.painters;

import dev.groundline.art.Bitmap;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Light;
import dev.groundline.scene.Mirror;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Works out each pixel of one of the {@link LitScenes} by the manual's sums, with none of the engine's lighting. */
final class LightSums {
    /** Pixels to each side of a shadow's edge or a wall's foot within which light is blended, and so has no one sum. */
    private static final int SOFT_EDGE = 6;

    private final World world;
    private final Scene scene;
    private final Mood mood;
    private final List<Card> cards = new ArrayList<>();
    private final Map<String, Bitmap> planeArt = new HashMap<>();
    private final int width;

    /** For each point of the ground round the view: a bit for the sun and for each light that it is shaded from. */
    private final int[] shaded;

    /** A prop as a flat card that stands on a straight line. */
    private record Card(PlacedProp prop, Bounds box, Bitmap art, double slope) {
        double line(double x) {
            return prop.lineAt(box.left()) + slope * (x - box.left());
        }

        int pixel(double x, double y) {
            return LightSums.pixel(art, prop.flip().hasX() ? box.right() - x : x - box.left(), y - box.top());
        }

        boolean isLit() {
            return !prop.id().startsWith("unlit");
        }
    }

    LightSums(LitScenes subject) {
        world = subject.open();
        scene = world.scene();
        mood = scene.moods().get(0);
        for (PlacedProp prop : world.props()) {
            Bounds box = prop.bounds();
            if (prop.keys().plane() == null) {
                double slope = (prop.lineAt(box.right()) - prop.lineAt(box.left())) / box.width();
                cards.add(new Card(
                        prop, box, LitScenes.art(prop.keys().picture().image().fileName()), slope));
            }
        }
        cards.sort(Comparator.comparingDouble(card -> -card.line(card.box.left())));
        width = scene.extent().width();
        shaded = IntStream.range(0, width * (scene.view().height() + SOFT_EDGE))
                .map(i -> shadowsAt(i % width + 0.5, Math.floorDiv(i, width) + 0.5))
                .toArray();
    }

    /** The colour of a pixel of the view, or 0 where it is on a soft edge. */
    int at(int viewX, int y) {
        int x = viewX + LitScenes.CAMERA_X;
        int color = planeAt("verge", viewX, y);
        for (Card card : color == 0 ? cards : List.<Card>of()) {
            if (color == 0 && card.pixel(x + 0.5, y + 0.5) != 0) {
                color = cardAt(card, x, y);
            }
        }
        if (color != 0) {
            return color;
        }
        int ground = art("ground", viewX, y);
        if (ground != 0) {
            return groundAt(ground, x, y);
        }
        int hills = planeAt("hills", viewX, y);
        return hills != 0 ? hills : hazed(scene.background().argb(), 1);
    }

    boolean isInShadow(int viewX, int y) {
        return shaded[y * width + viewX + LitScenes.CAMERA_X] != 0;
    }

    private int groundAt(int art, int x, int y) {
        Plane plane = world.plane("ground").source();
        PlacedProp rider = world.prop("unlit rider");
        Point inRider =
                new Point(x + 0.5, y + 0.5).minus(plane.at()).minus(rider.keys().position());
        int riding = pixel(
                planeArt.computeIfAbsent(
                        rider.id(),
                        unused -> LitScenes.art(rider.keys().picture().image().fileName())),
                inRider.x(),
                inRider.y());
        double wall = plane.at().y() + plane.baseline().yAt(0);
        if (riding != 0 || y < wall - SOFT_EDGE) {
            return riding != 0 ? riding : standing(art, x, wall, wall - y);
        }
        int shadows = shaded[y * width + x];
        for (int row = y - SOFT_EDGE; row <= y + SOFT_EDGE; row++) {
            for (int column = x - SOFT_EDGE; column <= x + SOFT_EDGE; column++) {
                if (row < wall || shaded[row * width + column] != shadows) {
                    return 0;
                }
            }
        }
        int lit = color(c -> {
            double sum = channel(mood.ambient(), c)
                    * ((shadows & 1) == 0 ? 1 : 1 - mood.sun().strength());
            for (int i = 0; i < scene.lights().size(); i++) {
                sum += added(scene.lights().get(i), c, x, y, 0) * ((shadows >> (i + 1) & 1) == 0 ? 1 : 0.15);
            }
            return channel(new Rgba(art), c) * Math.min(2, sum);
        });
        return reflected(lit, x, y);
    }

    private int reflected(int ground, int x, int y) {
        for (Mirror mirror : scene.mirrors()) {
            for (Card card :
                    Bounds.of(mirror.points()).overlaps(new Bounds(x, y, x + 1, y + 1)) ? cards : List.<Card>of()) {
                double line = card.line(x + 0.5);
                double source = 2 * line - (y + 0.5);
                boolean underSlope = card.slope != 0 && x >= card.box.left() && x < card.box.right() && y < line + 2;
                if (underSlope) {
                    return 0;
                } else if (source < line && card.pixel(x + 0.5, source) != 0) {
                    Rgba shown = new Rgba(cardAt(card, x, source - 0.5));
                    return color(c -> channel(new Rgba(ground), c) * (1 - mirror.opacity())
                            + channel(shown, c) * mirror.opacity());
                }
            }
        }
        return ground;
    }

    private int cardAt(Card card, int x, double y) {
        int art = card.pixel(x + 0.5, y + 0.5);
        return card.isLit() ? standing(art, x, card.line(x), card.line(x) - y) : art;
    }

    private int standing(int art, double x, double line, double height) {
        return color(c -> {
            double sum = channel(mood.ambient(), c);
            for (Light light : scene.lights()) {
                double behind = (line - light.at().y()) / scene.foreshortening() / (light.radius() / 4);
                sum += added(light, c, x, line, height) * (1 - 0.8 * Math.max(0, Math.min(1, behind)));
            }
            return channel(new Rgba(art), c) * Math.min(2, sum);
        });
    }

    private double added(Light light, int c, double x, double ground, double height) {
        double square = Math.pow(x - light.at().x(), 2)
                + Math.pow((ground - light.at().y()) / scene.foreshortening(), 2)
                + Math.pow(height - light.height(), 2);
        return channel(light.color(), c)
                * light.intensity()
                * Math.pow(Math.max(0, 1 - square / Math.pow(light.radius(), 2)), 2);
    }

    /** Follows a ray from a point of the ground to the sun and to each light, and asks each card whether it is in the way. */
    private int shadowsAt(double x, double y) {
        int bits = 0;
        for (Card card : cards) {
            if (mood.sun() != null
                    && blocks(
                            card,
                            x,
                            y,
                            -mood.sun().shadow().x(),
                            -mood.sun().shadow().y(),
                            1,
                            1e9)) {
                bits |= 1;
            }
            for (int i = 0; i < scene.lights().size(); i++) {
                Light light = scene.lights().get(i);
                if (light.shadows()
                        && blocks(card, x, y, light.at().x() - x, light.at().y() - y, light.height(), 1)) {
                    bits |= 2 << i;
                }
            }
        }
        return bits;
    }

    private static boolean blocks(Card card, double x, double y, double dx, double dy, double rise, double end) {
        double way = (card.line(x) - y) / (dy - card.slope * dx);
        return card.isLit() && way > 0 && way < end && card.pixel(x + way * dx, y + way * dy - way * rise) != 0;
    }

    private int planeAt(String id, int viewX, int y) {
        int art = art(id, viewX, y);
        return art == 0 ? 0 : hazed(art, 1 - world.plane(id).source().parallax().x());
    }

    private int hazed(int art, double distance) {
        Mood.Haze haze = mood.haze() == null ? new Mood.Haze(Rgba.BLACK, 0) : mood.haze();
        double part = haze.amount() * Math.max(0, Math.min(1, distance));
        return color(c ->
                channel(new Rgba(art), c) * channel(mood.ambient(), c) * (1 - part) + channel(haze.color(), c) * part);
    }

    private int art(String id, int viewX, int y) {
        Plane plane = world.plane(id).source();
        Bitmap art = planeArt.computeIfAbsent(
                id,
                unused -> LitScenes.art(
                        ((PlaneContent.Image) plane.content()).picture().image().fileName()));
        long left = Math.round(
                plane.at().x() - LitScenes.CAMERA_X * plane.parallax().x());
        return pixel(art, (double) (viewX - left), y - plane.at().y());
    }

    private static int pixel(Bitmap art, double x, double y) {
        return x < 0 || y < 0 || x >= art.width() || y >= art.height()
                ? 0
                : art.pixels()[((int) y) * art.width() + (int) x];
    }

    private static double channel(Rgba color, int c) {
        return (color.argb() >> (8 * c) & 255) / 255.0;
    }

    private static int color(IntToDoubleFunction channel) {
        return IntStream.range(0, 3)
                .map(c -> (int) Math.round(255 * Math.min(1, channel.applyAsDouble(c))) << (8 * c))
                .reduce(0xff000000, (all, one) -> all | one);
    }
}
