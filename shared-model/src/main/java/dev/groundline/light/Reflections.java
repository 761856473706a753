package dev.groundline.light;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.frame.LightMap;
import dev.groundline.frame.Quad;
import dev.groundline.frame.ScratchList;
import dev.groundline.light.LightSum.Stance;
import dev.groundline.raster.BandPainter;
import dev.groundline.raster.Channels;
import dev.groundline.scene.Mirror;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.PortableMath;
import dev.groundline.scene.Rgba;
import dev.groundline.sorting.DepthSortable;
import java.util.Arrays;

/**
 * Draws what mirrors show. The flipped things are painted here as one picture, so that one hides another whatever the
 * mirror's opacity. That picture goes to the painters as the light map of a white quad.
 */
final class Reflections {
    /** A larger reflection, as in an editor zoomed far out, is painted at a smaller scale. */
    private static final double MOST_PIXELS = 1 << 22;

    private final StandingThings things;
    private final FrameContext frameContext;
    private final QuadLighter lighter;
    private final BandPainter painter = new BandPainter();
    private final DrawList flipped = new DrawList();
    private final DrawList scaled = new DrawList();
    private final GroundLine line = new GroundLine();
    private final CornerRing polygon = new CornerRing();
    private final AreaMask surface = new AreaMask();
    private int[] picture = new int[0];

    /** The part of the view that is being drawn. */
    private double left, top, right, bottom;

    Reflections(StandingThings things, QuadLighter lighter) {
        this.things = things;
        this.frameContext = things.frameContext;
        this.lighter = lighter;
    }

    void draw(DrawList list, Mirror mirror, int level) {
        int sway = (int) Math.ceil(mirror.ripple()) + 1;
        if (mirror.opacity() == 0 || !outline(mirror, list)) {
            return;
        }
        flipped.begin((int) left - sway, (int) top, (int) (right - left) + 2 * sway, (int) (bottom - top));
        flipThings(level);
        if (!narrowToReflections(sway)) {
            return;
        }
        SampleGrid grid = surface.grid;
        int step = (int) Math.ceil(Math.sqrt((right - left) * (bottom - top) / MOST_PIXELS));
        double x = frameContext.cameraX();
        double y = frameContext.cameraY();
        grid.cover(step, left + x, top + y, right + x, bottom + y);
        surface.clear();
        surface.add(polygon, 1);
        surface.fill();
        paint(grid, sway);
        LightMap map = lighter.spareMap();
        ripple(mirror.ripple() / step, sway, map);

        int index = list.size();
        list.style(null, mirror.opacity(), false);
        list.fill(Rgba.WHITE.argb(), left, top, right, bottom);
        if (list.size() > index) {
            list.get(index).opaque = false;
            grid.attach(map, list.get(index), frameContext);
        }
    }

    /** Takes a mirror's polygon, and the part of the window that it may cover. False if that is none. */
    private boolean outline(Mirror mirror, DrawList list) {
        polygon.size = 0;
        startBounds();
        for (int i = 0; i < mirror.points().size(); i++) {
            Point corner = mirror.points().get(i);
            double x = corner.x() - frameContext.cameraX();
            double y = corner.y() - frameContext.cameraY();
            polygon.add(corner.x(), corner.y());
            include(x, y, x, y);
        }
        return keepWithin(list, 0);
    }

    private void flipThings(int level) {
        double x = frameContext.cameraX();
        double y = frameContext.cameraY();
        double above = flipped.top() + y - 2 * things.layer(level).tallest();
        ScratchList<DepthSortable> found =
                things.in(level, flipped.left() + x, above, flipped.right() + x, flipped.bottom() + y);
        things.layer(level).sort(found);
        for (int i = 0; i < found.size(); i++) {
            DepthSortable thing = found.get(i);
            int from = flipped.size();
            line.setTo(thing, frameContext);
            DrawList quads = things.quadsOf(thing);
            for (int j = 0; j < quads.size() * line.stretches(); j++) {
                line.select(j % line.stretches());
                flip(quads.get(j / line.stretches()));
            }
            lighter.standing(flipped, from, thing, level, Stance.REFLECTED);
        }
    }

    /** Adds the part of a quad that stands on the line's stretch, flipped about it. */
    private void flip(Quad quad) {
        double from = Math.max(Math.max(flipped.left(), quad.left()), line.from - frameContext.cameraX());
        double to = Math.min(Math.min(flipped.right(), quad.right()), line.to - frameContext.cameraX());
        double offset = line.offset + line.slope * frameContext.cameraX() - frameContext.cameraY();
        double highest = offset + Math.min(line.slope * from, line.slope * to);
        double lowest = offset + Math.max(line.slope * from, line.slope * to);
        if (quad.external || from >= to || highest >= flipped.bottom() || 2 * lowest - quad.top() <= flipped.top()) {
            return;
        }
        Quad copy = flipped.addCopy(quad);
        copy.b = 2 * line.slope * quad.a - quad.b;
        copy.d = 2 * line.slope * quad.c - quad.d;
        copy.y = (line.isFlat() ? Pixels.round(2 * offset) : 2 * (offset + line.slope * quad.x)) - quad.y;
        // What is drawn below its own ground line has no height to reflect.
        flipped.clip(
                copy, (int) Pixels.round(from), (int) Math.floor(highest), (int) Pixels.round(to), flipped.bottom());
    }

    private boolean narrowToReflections(int sway) {
        startBounds();
        for (int i = 0; i < flipped.size(); i++) {
            Quad quad = flipped.get(i);
            include(quad.left() - sway, quad.top(), quad.right() + sway, quad.bottom());
        }
        return keepWithin(flipped, sway);
    }

    /** Paints the flipped things with one pixel for each cell of a grid, and a margin at each side. */
    private void paint(SampleGrid grid, int margin) {
        scaled.begin(grid.left - margin, grid.top, grid.columns() + 2 * margin, grid.rows());
        for (int i = 0; i < flipped.size(); i++) {
            Quad quad = scaled.addCopy(flipped.get(i));
            quad.moveAndScale(frameContext.cameraX(), frameContext.cameraY(), 1.0 / grid.step);
            int box = flipped.get(i).firstShown;
            scaled.clip(
                    quad,
                    Math.floorDiv(flipped.shown().left(box) + (int) frameContext.cameraX(), grid.step),
                    Math.floorDiv(flipped.shown().top(box) + (int) frameContext.cameraY(), grid.step),
                    Math.floorDiv(flipped.shown().right(box) + (int) frameContext.cameraX(), grid.step),
                    grid.bottom);
        }
        int count = scaled.width() * scaled.height();
        if (picture.length < count) {
            picture = new int[count * 3 / 2];
        }
        Arrays.fill(picture, 0, count, 0);
        painter.paint(scaled, picture, scaled.top(), scaled.bottom());
    }

    /** Writes the picture to a map, with each row pushed aside by two waves and cut to the mirror's surface. */
    private void ripple(double amount, int margin, LightMap map) {
        SampleGrid grid = surface.grid;
        int columns = grid.columns();
        map.resize(columns, grid.rows());
        int[] samples = map.samples();
        double time = frameContext.seconds();
        for (int row = 0; row < grid.rows(); row++) {
            double y = grid.at(grid.top + row);
            double wave = 0.7 * PortableMath.sin(0.42 * y - 2.2 * time) + 0.3 * PortableMath.sin(0.97 * y + 3.1 * time);
            double shift = margin + amount * wave;
            int weight = (int) ((shift - (int) shift) * Channels.FULL_WEIGHT);
            int from = row * scaled.width() + (int) shift;
            for (int at = row * columns, end = at + columns; at < end; at++, from++) {
                int cover = (int) (surface.cells[at] * LightMap.ONE + 0.5f);
                samples[at] = cover == 0 || (picture[from] | picture[from + 1]) == 0
                        ? 0
                        : Channels.times(Channels.mix(picture[from], picture[from + 1], weight), cover);
            }
        }
    }

    private void startBounds() {
        left = top = Double.POSITIVE_INFINITY;
        right = bottom = Double.NEGATIVE_INFINITY;
    }

    private void include(double fromX, double fromY, double toX, double toY) {
        left = Math.min(left, fromX);
        top = Math.min(top, fromY);
        right = Math.max(right, toX);
        bottom = Math.max(bottom, toY);
    }

    /** Cuts the bounds to whole pixels of a list's window, less a margin at each side. False if none are left. */
    private boolean keepWithin(DrawList list, int margin) {
        left = Math.max(Math.floor(left), list.left() + margin);
        top = Math.max(Math.floor(top), list.top());
        right = Math.min(Math.ceil(right), list.right() - margin);
        bottom = Math.min(Math.ceil(bottom), list.bottom());
        return left < right && top < bottom;
    }
}
