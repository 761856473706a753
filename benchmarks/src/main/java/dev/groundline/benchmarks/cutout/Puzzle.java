package dev.groundline.benchmarks.cutout;

import dev.groundline.art.Bitmap;
import dev.groundline.pipeline.segment.Hint;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A painting of one thing among others, two of them copies of itself, with its true shape and a box as a hand draws it.
 *
 * @param truth the pixels that the thing covers by half or more, row by row
 */
record Puzzle(Bitmap painting, BitSet truth, Region box) {
    private static final int COPIES = 2;
    private static final int OTHERS = 4;
    private static final int CLICKS = 5;

    /** The most by which a side of the box misses the thing, as a share of its size. */
    private static final double SLACK = 0.05;

    /** What is scored: it answers the box, given no clicks, and then each longer list of them. */
    @FunctionalInterface
    interface Solver {
        BitSet answer(List<Hint> clicks) throws IOException;
    }

    /** Sets a thing, with {@code side} pixels as its longer side, before a random part of a backdrop. */
    static Puzzle compose(
            BufferedImage thing, int side, List<BufferedImage> others, BufferedImage backdrop, Random random) {
        int size = side * 8 / 5;
        BufferedImage painting = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        double zoom = (1 + random.nextDouble()) * size / backdrop.getHeight();
        AffineTransform view = AffineTransform.getTranslateInstance(
                random.nextDouble() * (size - zoom * backdrop.getWidth()),
                random.nextDouble() * (size - zoom * backdrop.getHeight()));
        view.scale(zoom, zoom);
        draw(painting, backdrop, view);
        for (int i = 0; i < OTHERS + COPIES; i++) {
            BufferedImage other = i < OTHERS ? others.get(random.nextInt(others.size())) : thing;
            double angle = 2 * Math.PI * random.nextDouble();
            double away = side * random.nextDouble(0.45, 0.8);
            Point at = new Point(size / 2.0 + away * Math.cos(angle), size / 2.0 + 0.7 * away * Math.sin(angle));
            draw(painting, other, placed(other, side * random.nextDouble(0.6, 1.1), at, random));
        }
        AffineTransform place = placed(thing, side, new Point(size / 2.0, size / 2.0), random);
        BufferedImage alone = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        draw(alone, thing, place);
        draw(painting, thing, place);
        int[] cover = alone.getRGB(0, 0, size, size, null, 0, size);
        BitSet truth = new BitSet();
        IntStream.range(0, cover.length).filter(i -> cover[i] >>> 24 >= 128).forEach(truth::set);
        Bounds tight = Bounds.of(truth.stream().mapToObj(i -> pixel(i, size)).toList());
        int left = (int) (tight.left() - SLACK * tight.width() * random.nextDouble());
        int top = (int) (tight.top() - SLACK * tight.height() * random.nextDouble());
        int right = (int) (tight.right() + SLACK * tight.width() * random.nextDouble()) + 1;
        int bottom = (int) (tight.bottom() + SLACK * tight.height() * random.nextDouble()) + 1;
        Bitmap flat = new Bitmap(size, size, painting.getRGB(0, 0, size, size, null, 0, size));
        return new Puzzle(flat, truth, new Region(left, top, right - left, bottom - top));
    }

    /** The error, as 1 - IoU, after the box and after each click. A click goes to the deepest point of what is wrong. */
    double[] errorsOf(Solver solver) throws IOException {
        double[] errors = new double[CLICKS + 1];
        List<Hint> clicks = new ArrayList<>();
        for (int i = 0; i <= CLICKS; i++) {
            BitSet wrong = solver.answer(clicks);
            BitSet either = (BitSet) wrong.clone();
            either.or(truth);
            wrong.xor(truth);
            errors[i] = (double) wrong.cardinality() / either.cardinality();
            int deepest = deepest(wrong);
            clicks.add(Hint.click(pixel(deepest, painting.width()), truth.get(deepest)));
        }
        return errors;
    }

    /** By a chamfer distance from the nearest pixel that is right, or is wrong the other way. */
    private int deepest(BitSet wrong) {
        int width = painting.width();
        int[] depth = new int[painting.pixels().length];
        int[] steps = {1, width, width - 1, width + 1};
        int[] inner = wrong.stream()
                .filter(i -> i > width && i < depth.length - width - 1)
                .toArray();
        Arrays.stream(inner).forEach(i -> depth[i] = depth.length);
        for (int way : new int[] {-1, 1}) {
            for (int k = 0; k < inner.length; k++) {
                int i = inner[way < 0 ? k : inner.length - 1 - k];
                for (int s = 0; s < steps.length; s++) {
                    int next = i + way * steps[s];
                    depth[i] =
                            Math.min(depth[i], (truth.get(next) == truth.get(i) ? depth[next] : 0) + (s < 2 ? 3 : 4));
                }
            }
        }
        return Arrays.stream(inner)
                .reduce((best, i) -> depth[i] > depth[best] ? i : best)
                .orElse(0);
    }

    private static Point pixel(int index, int width) {
        return new Point(index % width, Math.floorDiv(index, width));
    }

    private static AffineTransform placed(BufferedImage art, double side, Point centre, Random random) {
        double scale = side / Math.max(art.getWidth(), art.getHeight());
        AffineTransform place = AffineTransform.getTranslateInstance(centre.x(), centre.y());
        place.scale(random.nextBoolean() ? scale : -scale, scale);
        place.translate(-art.getWidth() / 2.0, -art.getHeight() / 2.0);
        return place;
    }

    private static void draw(BufferedImage canvas, BufferedImage art, AffineTransform place) {
        Graphics2D graphics = canvas.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        graphics.drawImage(art, place, null);
        graphics.dispose();
    }
}
