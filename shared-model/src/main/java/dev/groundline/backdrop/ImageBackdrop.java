package dev.groundline.backdrop;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Frame;
import dev.groundline.art.Sprite;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.scene.Axes;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A still or animated picture, scaled about its top left and flipped in place. */
final class ImageBackdrop implements Backdrop {
    /** Pixels in all the frames of a block. */
    private static final int LARGEST_BLOCK = 1 << 22;

    private final Sprite sprite;
    private final Factor scale;
    private final Axes flip;
    private final Size size;
    private @Nullable Block block;

    ImageBackdrop(Sprite sprite, PlaneContent.Image image) {
        this.sprite = sprite;
        this.scale = image.scale();
        this.flip = image.flip();
        this.size = image.scaled(new Size(sprite.width(), sprite.height()));
    }

    @Override
    public void draw(DrawList list, FrameContext frameContext, Plane plane, double x, double y, long shownTicks) {
        draw(
                list,
                plane,
                sprite.frames().get(sprite.frameAt((double) shownTicks)),
                sprite.width(),
                sprite.height(),
                x,
                y);
    }

    /** Draws a frame on a canvas of a size, which is flipped in place. */
    private void draw(DrawList list, Plane plane, Frame frame, int width, int height, double x, double y) {
        if (sprite.frames().size() > 1) {
            list.markAnimated();
        }
        // Copies meet with no seam only if each is a whole number of pixels long.
        double across = plane.repeat().hasX() ? (double) width() / sprite.width() : scale.x();
        double down = plane.repeat().hasY() ? (double) height() / sprite.height() : scale.y();
        list.frame(
                frame,
                flip.hasX() ? -across : across,
                0,
                0,
                flip.hasY() ? -down : down,
                flip.hasX() ? x + across * width : x,
                flip.hasY() ? y + down * height : y);
    }

    @Override
    public @Nullable Backdrop inBlock(Size copies, Size spacing) {
        boolean meet = (copies.width() == 1 || spacing.width() == width())
                && (copies.height() == 1 || spacing.height() == height());
        if (!meet && !scale.equals(Factor.ONE)) {
            return null;
        }
        Size pitch = meet ? new Size(sprite.width(), sprite.height()) : spacing;
        if (block == null || !block.copies.equals(copies) || !block.pitch.equals(pitch)) {
            int width = (copies.width() - 1) * pitch.width() + sprite.width();
            int height = (copies.height() - 1) * pitch.height() + sprite.height();
            if ((long) width * height * sprite.frames().size() > LARGEST_BLOCK) {
                return null;
            }
            List<Frame> frames = sprite.frames().stream()
                    .map(frame ->
                            Frame.of(tile(frame, copies, pitch, new Bitmap(width, height, new int[width * height]))))
                    .toList();
            block = new Block(this, frames, copies, pitch);
        }
        return block;
    }

    @Override
    public int width() {
        return size.width();
    }

    @Override
    public int height() {
        return size.height();
    }

    @Override
    public double leastScale() {
        return Math.min(scale.x(), scale.y());
    }

    private static Bitmap tile(Frame frame, Size copies, Size spacing, Bitmap block) {
        Bitmap copy = frame.bitmap();
        for (int row = 0; row < copies.height(); row++) {
            for (int column = 0; column < copies.width(); column++) {
                int corner =
                        (row * spacing.height() + frame.y()) * block.width() + column * spacing.width() + frame.x();
                for (int y = 0; y < copy.height(); y++) {
                    System.arraycopy(
                            copy.pixels(), y * copy.width(), block.pixels(), corner + y * block.width(), copy.width());
                }
            }
        }
        return block;
    }

    /** Its copies are {@code pitch} apart, in the picture's own pixels. */
    private record Block(ImageBackdrop image, List<Frame> frames, Size copies, Size pitch) implements Backdrop {
        @Override
        public void draw(DrawList list, FrameContext frameContext, Plane plane, double x, double y, long shownTicks) {
            Frame frame = frames.get(image.sprite.frameAt((double) shownTicks));
            image.draw(list, plane, frame, frame.width(), frame.height(), x, y);
        }
    }
}
