package dev.groundline.art;

import dev.groundline.format.Words;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A picture's frames before tag and timing, which pictures that differ only in those share.
 *
 * @param problem why these are a placeholder's frames, or those from before the file was damaged
 */
record Sheet(Artwork art, Bounds bounds, @Nullable ArtProblem problem, boolean placeholder) {
    private static final long MOST_PIXELS = (long) Limits.PICTURE_SIDE * Limits.PICTURE_SIDE;

    /** Applies a picture's region and frames to its artwork. {@code listed} is its frame list, where it names one. */
    static Sheet slice(Picture picture, Artwork whole, @Nullable FrameList listed) throws ArtException {
        Region region = picture.region();
        Frames frames = picture.frames();
        Frame first = whole.frames().get(0);
        Region part = region != null ? region : first.area();
        requireInside("region", "The region", part, first);
        if (frames == null) {
            // Linked cels and holds are one frame, and stay one bitmap.
            Map<Frame, Frame> cropped = new HashMap<>();
            List<Frame> all = new ArrayList<>();
            for (Frame frame : whole.frames()) {
                // The files of a run, and a packed sheet's sprites, may each have a size of their own.
                Region kept = region != null ? region : frame.area();
                all.add(cropped.computeIfAbsent(frame.withMillis(0), key -> Cropping.crop(key, kept, 0))
                        .withMillis(frame.millis()));
            }
            Point pivot = whole.pivot() == null ? null : whole.pivot().plus(-part.x(), -part.y());
            return of(picture, new Artwork(all, whole.tags(), pivot, whole.warnings()), null);
        }
        Frame sheet =
                new Frame(part.width(), part.height(), first.bitmap(), first.x() - part.x(), first.y() - part.y(), 0);
        FrameList list = listed != null ? listed : FrameList.grid((Frames.Grid) frames, sheet);
        return of(picture, new Artwork(cells(sheet, list), list.tags(), list.pivot(), whole.warnings()), list.bounds());
    }

    static Sheet placeholder(Picture picture, ArtProblem problem) {
        Bitmap bitmap = Placeholder.of(picture);
        return new Sheet(Artwork.of(bitmap), new Bounds(0, 0, bitmap.width(), bitmap.height()), problem, true);
    }

    static Bounds boundsOf(Region box) {
        return new Bounds(box.x(), box.y(), box.right(), box.bottom());
    }

    Sheet cut(List<Point> polygon) {
        if (placeholder) {
            return this;
        }
        return part(frame -> CutOut.of(frame, polygon), Bounds.of(polygon), problem);
    }

    /** A mask of another size is a problem, and is stretched, so that the prop keeps its shape until that is mended. */
    Sheet masked(FilePath file, Frame mask) {
        int width = art.frames().stream().mapToInt(Frame::width).max().orElseThrow();
        int height = art.frames().stream().mapToInt(Frame::height).max().orElseThrow();
        boolean fits = mask.width() == width && mask.height() == height;
        Bitmap grey = fits ? Cropping.canvas(mask) : Cropping.resized(Cropping.canvas(mask), width, height);
        Region shown = Objects.requireNonNullElse(GreyMask.bounds(grey), new Region(0, 0, width, height));
        String misfit = "The mask " + Words.quote(file.fileName()) + " is " + mask.width() + "x" + mask.height()
                + ", and its picture is " + width + "x" + height + ". Resize the mask, or cut the thing out again.";
        return part(
                frame -> GreyMask.apply(frame, grey, shown),
                boundsOf(shown),
                fits ? problem : ArtException.outside("mask", misfit).problem());
    }

    private Sheet part(UnaryOperator<Frame> keep, Bounds box, @Nullable ArtProblem fault) {
        List<Frame> frames = art.frames().stream().map(keep).toList();
        return new Sheet(new Artwork(frames, art.tags(), art.pivot(), art.warnings()), box, fault, false);
    }

    private static Sheet of(Picture picture, Artwork art, @Nullable Bounds given) {
        Bounds canvas = new Bounds(0, 0, 0, 0);
        Bounds painted = given;
        for (Frame frame : art.frames()) {
            canvas = canvas.union(new Bounds(0, 0, frame.width(), frame.height()));
            Region box = picture.layer() == null ? null : Cropping.painted(frame);
            if (box != null) {
                painted = painted == null ? boundsOf(box) : painted.union(boundsOf(box));
            }
        }
        return new Sheet(art, painted == null ? canvas : painted, null, false);
    }

    private static List<Frame> cells(Frame sheet, FrameList list) throws ArtException {
        Map<List<Region>, Frame> made = new HashMap<>();
        List<Frame> frames = new ArrayList<>();
        long pixels = 0;
        for (FrameList.SheetCell cell : list.cells()) {
            Region source = cell.source();
            Region canvas = cell.canvas();
            List<Region> key = List.of(source, canvas);
            Frame frame = made.get(key);
            if (frame == null) {
                requireInside("frames", "Frame " + frames.size(), source, sheet);
                pixels += (long) source.width() * source.height();
                if (pixels > MOST_PIXELS) {
                    throw ArtException.outside(
                            "frames", "The frames hold more pixels than the largest picture. List fewer.");
                }
                Region shifted =
                        new Region(canvas.x() - source.x(), canvas.y() - source.y(), canvas.width(), canvas.height());
                frame = Cropping.place(sheet, source, shifted, 0);
                made.put(key, frame);
            }
            frames.add(frame.withMillis(cell.millis()));
        }
        return frames;
    }

    static void requireInside(String key, String name, Region box, Frame sheet) throws ArtException {
        boolean empty = box.width() < 1 || box.height() < 1;
        if (empty || box.x() < 0 || box.y() < 0 || box.right() > sheet.width() || box.bottom() > sheet.height()) {
            throw ArtException.outside(
                    key,
                    name + " [" + box.x() + ", " + box.y() + ", " + box.width() + ", " + box.height() + "] "
                            + (empty ? "has no pixels of" : "reaches outside") + " the " + sheet.width() + "x"
                            + sheet.height() + " sheet. Move it or resize it.");
        }
    }
}
