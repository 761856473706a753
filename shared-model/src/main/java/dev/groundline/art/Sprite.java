package dev.groundline.art;

import dev.groundline.format.Words;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Ticks;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A picture that is ready to draw: its frames in playing order, and their timing. It never changes. */
public final class Sprite {
    private static final double USUAL_FPS = 12;

    /** Ticks and milliseconds are both whole numbers of these, so a change of frame is never a tick out. */
    private static final int UNITS_PER_MILLI = 3;

    private static final int UNITS_PER_TICK = 1000 * UNITS_PER_MILLI / Ticks.PER_SECOND;

    /** Makes up for rates such as 7.2, which a double holds a little short. */
    private static final double NUDGE = 1e-9;

    private final Sheet sheet;
    private final List<Frame> frames;
    private final boolean loops;
    private final double fps;

    /** When each frame ends, in units, where the file's durations rule. */
    private final double @Nullable [] ends;

    private final int width;
    private final int height;
    private final Bounds painted;

    private Sprite(Sheet sheet, List<Frame> frames, boolean loops, @Nullable Double rate) {
        this.sheet = sheet;
        this.frames = List.copyOf(frames);
        this.loops = loops;
        fps = rate == null ? USUAL_FPS : rate;
        ends = rate == null ? ends(frames) : null;
        int widest = 0;
        int tallest = 0;
        Bounds box = Sheet.boundsOf(Cropping.extent(frames.get(0)));
        for (Frame frame : frames) {
            widest = Math.max(widest, frame.width());
            tallest = Math.max(tallest, frame.height());
            box = box.union(Sheet.boundsOf(Cropping.extent(frame)));
        }
        width = widest;
        height = tallest;
        painted = box;
    }

    static Sprite of(Picture picture, Sheet sheet) {
        try {
            List<Frame> all = sheet.art().frames();
            return new Sprite(
                    sheet, sheet.placeholder() ? all : chosen(picture, sheet.art()), picture.loops(), picture.fps());
        } catch (ArtException e) {
            return of(picture, Sheet.placeholder(picture, e.problem()));
        }
    }

    /** The frames of the picture's tag, and of those its cells. */
    private static List<Frame> chosen(Picture picture, Artwork art) throws ArtException {
        List<Frame> frames = art.frames();
        String tag = picture.tag();
        if (tag != null) {
            List<Integer> cycle = art.tags().get(tag);
            if (cycle == null) {
                throw ArtException.unknownTag(tag, art.tags().keySet());
            } else if (cycle instanceof Tags.BrokenTag broken) {
                String message = "The tag " + Words.quote(tag) + " cannot be played: " + broken.reason + ".";
                throw new ArtException(ArtProblem.Cause.UNREADABLE, "tag", null, message);
            }
            frames = cycle.stream().map(frames::get).toList();
        }
        List<Integer> cells = picture.cells();
        if (cells == null || cells.isEmpty()) {
            return frames;
        }
        for (int cell : cells) {
            if (cell < 0 || cell >= frames.size()) {
                throw ArtException.outside(
                        "cells",
                        "There is no cell " + cell + " among " + Words.count(frames.size(), "frame")
                                + ". Count them from 0 to " + (frames.size() - 1) + ".");
            }
        }
        return cells.stream().map(frames::get).toList();
    }

    /** A sprite that shows the first frame of each of some others in turn, for so many milliseconds each. */
    public static Sprite sequence(List<Sprite> steps, IntUnaryOperator millis) {
        return of(
                IntStream.range(0, steps.size())
                        .mapToObj(i -> steps.get(i).frames.get(0).withMillis(millis.applyAsInt(i)))
                        .toList(),
                true,
                null);
    }

    /** One rectangle of each frame, with the same timing. */
    public Sprite part(Region region) {
        return of(
                frames.stream()
                        .map(frame -> Cropping.crop(frame, region, frame.millis()))
                        .toList(),
                loops,
                ends == null ? fps : null);
    }

    private static Sprite of(List<Frame> frames, boolean loops, @Nullable Double rate) {
        Bounds canvas = new Bounds(0, 0, frames.get(0).width(), frames.get(0).height());
        return new Sprite(
                new Sheet(new Artwork(frames, Map.of(), null, List.of()), canvas, null, false), frames, loops, rate);
    }

    /** One cycle; never empty. */
    public List<Frame> frames() {
        return frames;
    }

    /** The widest frame's width. */
    public int width() {
        return width;
    }

    /** The tallest frame's height. */
    public int height() {
        return height;
    }

    /** The index of the frame that shows this long after the start. */
    public int frameAt(double ticks) {
        int last = frames.size() - 1;
        if (last == 0 || ticks <= 0) {
            return 0;
        }
        if (ends == null) {
            long step = (long) (ticks * fps / Ticks.PER_SECOND + NUDGE);
            return (int) (loops ? step % frames.size() : Math.min(step, last));
        }
        double units = ticks * UNITS_PER_TICK;
        int found = Arrays.binarySearch(ends, loops ? units % ends[last] : units);
        return Math.min(last, found >= 0 ? found + 1 : -found - 1);
    }

    /** How long one cycle takes, or 0 for a picture that stands still. */
    public double cycleTicks() {
        if (frames.size() == 1 || fps == 0) {
            return 0;
        }
        return ends == null ? frames.size() * Ticks.PER_SECOND / fps : ends[ends.length - 1] / UNITS_PER_TICK;
    }

    /** What gives the default baseline and pivot: the box of the cut or the mask, or a layer's painted pixels, or the whole picture. */
    public Bounds bounds() {
        return sheet.bounds();
    }

    /** The box of all frames' bitmaps. It may reach one clear pixel past the paint. */
    public Bounds painted() {
        return painted;
    }

    /** The feet, where the file marks them. */
    public @Nullable Point pivot() {
        return sheet.art().pivot();
    }

    /** The frames of each tag that the picture could choose, in the file's order. */
    public Map<String, List<Integer>> tags() {
        return sheet.art().tags();
    }

    /** What is wrong with the art. The frames are then a placeholder's, or the last that were good. */
    public @Nullable ArtProblem problem() {
        return sheet.problem();
    }

    /** This sprite, for work that must not go on with bad art. */
    public Sprite orThrow() throws ArtException {
        ArtProblem problem = problem();
        if (problem != null) {
            throw new ArtException(problem.kind(), problem.key(), problem.file(), problem.message());
        }
        return this;
    }

    public boolean isPlaceholder() {
        return sheet.placeholder();
    }

    /** What the file asks for and the frames do not show, such as a blend mode. Each names its layer. */
    public List<String> warnings() {
        return sheet.art().warnings();
    }

    private static double @Nullable [] ends(List<Frame> frames) {
        double[] ends = new double[frames.size()];
        double end = 0;
        for (int i = 0; i < ends.length; i++) {
            if (frames.get(i).millis() <= 0) {
                return null;
            }
            end += (double) frames.get(i).millis() * UNITS_PER_MILLI;
            ends[i] = end;
        }
        return ends;
    }
}
