package dev.groundline.looks;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.scene.Grade;
import dev.groundline.scene.Seeded;
import org.jspecify.annotations.Nullable;

/** Gives a quad a bitmap that is graded and, where it is smooth and shrunk, averaged down to the size that it shows at. */
final class QuadBaker {
    /** Pixels. A bitmap that is longer than this is baked in pieces, and only where it is seen. */
    private static final int LONGEST_WHOLE = 1024;

    /** The side of a piece. Four may come into view at once, and must fit in a frame. */
    private static final int PIECE = 256;

    private static final double NOISE = 1e-9;

    /** Under a turn or a changing scale, a bitmap is baked this much too large. Linear filtering then does the rest. */
    private static final double OVERSAMPLING = 1.55;

    private static final double QUARTER_OCTAVE = Math.sqrt(Math.sqrt(2));

    private final BakeCache cache;
    private final DrawList shrunk = new DrawList();
    private final Reduction across = new Reduction();
    private final Reduction down = new Reduction();

    QuadBaker(BakeCache cache) {
        this.cache = cache;
    }

    /** The least of a few fixed scales, four to each doubling, that is at least {@code scale}. */
    static double fixedScaleAbove(double scale) {
        double fixed = 0x1p-20;
        while (2 * fixed < scale) {
            fixed *= 2;
        }
        while (fixed < scale) {
            fixed *= QUARTER_OCTAVE;
        }
        return fixed;
    }

    /**
     * Adds a quad to a list, baked. The quad itself is spoiled.
     *
     * @param steady its scale stays as it is, so it is worth baking for exactly that
     */
    void add(Quad quad, @Nullable Grade grade, boolean steady, DrawList list) {
        boolean large = quad.bitmap != null && Math.max(quad.width, quad.height) > LONGEST_WHOLE;
        if (!large || grade == null || cache.coarseness() == 1) {
            add(quad, grade, steady, 1, list);
            return;
        }
        // Seen from afar, a large picture is shrunk once, and only that is graded again and again.
        shrunk.begin(list.left(), list.top(), list.width(), list.height());
        add(quad, null, false, cache.coarseness(), shrunk);
        for (int i = 0; i < shrunk.size(); i++) {
            add(shrunk.get(i), grade, false, 1, list);
        }
    }

    private void add(Quad quad, @Nullable Grade grade, boolean steady, int coarseness, DrawList list) {
        Bitmap source = quad.bitmap;
        if (source == null) {
            list.addCopy(quad).color = grade == null ? quad.color : gradedFill(quad.color, grade);
            return;
        }
        boolean whole = quad.width == source.width() && quad.height == source.height();
        boolean exact = steady && quad.isUpright();
        double x = across.fit(source.width(), quad.smooth && whole, exact, quad.a, quad.b, quad.x, coarseness);
        double y = down.fit(source.height(), quad.smooth && whole, exact, quad.d, quad.c, quad.y, coarseness);
        boolean reduced = across.scale < 1 || down.scale < 1;
        if (grade == null && !reduced) {
            list.addCopy(quad);
            return;
        }
        // A grade from a plane comes after its rider's own tint.
        int tint = grade == null ? Quad.NO_TINT : quad.tint;
        quad.tint = grade == null ? quad.tint : Quad.NO_TINT;
        quad.a /= across.scale;
        quad.b /= across.scale;
        quad.c /= down.scale;
        quad.d /= down.scale;
        long hash = down.hash(across.hash(Seeded.hash(source.serial(), grade == null ? 0 : hash(grade, tint))));
        int side = Math.max(across.size, down.size) > LONGEST_WHOLE && whole ? PIECE : Integer.MAX_VALUE;
        for (int top = 0; top < down.size; top = down.to) {
            down.select(top, side);
            for (int left = 0; left < across.size; left = across.to) {
                across.select(left, side);
                quad.x = x + quad.a * left + quad.c * top;
                quad.y = y + quad.b * left + quad.d * top;
                if (whole) {
                    quad.sourceX = left - across.first();
                    quad.sourceY = top - down.first();
                    quad.width = across.to - left;
                    quad.height = down.to - top;
                }
                if (quad.touches(list)) {
                    long key = BakeCache.hash(hash, left, top);
                    Bitmap baked = cache.find(key);
                    quad.bitmap = baked != null ? baked : cache.keep(key, bake(source, grade, tint));
                    list.addCopy(quad).smooth &= !quad.isAligned();
                }
            }
        }
    }

    private Bitmap bake(Bitmap source, @Nullable Grade grade, int tint) {
        AreaAverage columns = across.filter();
        AreaAverage rows = down.filter();
        int left = Math.max(0, columns.first());
        int top = Math.max(0, rows.first());
        int width = Math.max(0, Math.min(source.width(), columns.end()) - left);
        int height = Math.max(0, Math.min(source.height(), rows.end()) - top);
        int[] pixels = new int[width * height];
        for (int row = 0; row < height; row++) {
            System.arraycopy(source.pixels(), (top + row) * source.width() + left, pixels, row * width, width);
        }
        if (grade != null) {
            new ColorGrader(tint, grade).grade(pixels);
        }
        if (across.scale < 1 || down.scale < 1) {
            pixels = AreaAverage.apply(columns, rows, pixels, left, top, width, height);
        }
        return new Bitmap(across.end() - across.first(), down.end() - down.first(), pixels);
    }

    private int gradedFill(int argb, Grade grade) {
        int solid = argb | 0xff000000;
        long key = Seeded.hash(hash(grade, Quad.NO_TINT), solid);
        Bitmap swatch = cache.find(key);
        if (swatch == null) {
            swatch = cache.keep(key, new Bitmap(1, 1, new int[] {new ColorGrader(Quad.NO_TINT, grade).grade(solid)}));
        }
        return (argb & 0xff000000) | (swatch.pixels()[0] & 0xffffff);
    }

    private static long hash(Grade grade, int tint) {
        return BakeCache.hash(
                BakeCache.hash(tint, grade.brightness(), grade.contrast()), grade.saturation(), grade.hue());
    }

    /** One axis of a baked bitmap, and the run of it that is one piece. */
    private static final class Reduction {
        /** Baked pixels for each of the source's. */
        double scale;

        /** How far into the first baked pixel the source starts. */
        double phase;

        int size;
        int from;
        int to;

        /** Takes where one step along the axis goes, along it and aside. Returns where the baked bitmap starts. */
        double fit(
                int length,
                boolean smooth,
                boolean exact,
                double along,
                double aside,
                double position,
                int coarseness) {
            double shown = aside == 0 ? Math.abs(along) : Math.sqrt(along * along + aside * aside);
            double start = position;
            scale = 1;
            if (coarseness > 1) {
                scale = Math.min(1, shown / coarseness);
            } else if (smooth && exact && shown < 1 - NOISE) {
                scale = shown;
                start = along > 0 ? Math.floor(position + NOISE) : Math.ceil(position - NOISE);
            } else if (smooth && shown < 0.5) {
                scale = fixedScaleAbove(shown * OVERSAMPLING);
            }
            phase = Math.abs(position - start);
            size = (int) Math.ceil(phase + length * scale - 2 * NOISE);
            return start;
        }

        void select(int start, int most) {
            from = start;
            to = start + Math.min(most, size - start);
        }

        /** A piece has a pixel of each neighbour, so that filtering leaves no seam. */
        int first() {
            return Math.max(0, from - 1);
        }

        int end() {
            return Math.min(size, to + 1);
        }

        AreaAverage filter() {
            return AreaAverage.of(end() - first(), (first() - phase) / scale, 1 / scale);
        }

        long hash(long hash) {
            return BakeCache.hash(hash, scale * size, phase);
        }
    }
}
