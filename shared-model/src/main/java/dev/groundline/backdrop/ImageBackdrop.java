package dev.groundline.backdrop;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Frame;
import dev.groundline.art.Sprite;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A still or animated picture. */
final class ImageBackdrop implements Backdrop {
    /** Pixels in all the frames of a block. */
    private static final int LARGEST_BLOCK = 1 << 22;

    private final Sprite sprite;
    private @Nullable Block block;

    ImageBackdrop(Sprite sprite) {
        this.sprite = sprite;
    }

    @Override
    public void draw(DrawList list, FrameContext frameContext, Plane plane, double x, double y, long shownTicks) {
        list.frame(sprite.frames().get(sprite.frameAt((double) shownTicks)), x, y);
    }

    @Override
    public @Nullable Backdrop inBlock(Size copies, Size spacing) {
        if (block == null || !block.copies.equals(copies) || !block.spacing.equals(spacing)) {
            int width = (copies.width() - 1) * spacing.width() + width();
            int height = (copies.height() - 1) * spacing.height() + height();
            if ((long) width * height * sprite.frames().size() > LARGEST_BLOCK) {
                return null;
            }
            List<Bitmap> frames = sprite.frames().stream()
                    .map(frame -> tile(frame, copies, spacing, new Bitmap(width, height, new int[width * height])))
                    .toList();
            block = new Block(sprite, frames, copies, spacing);
        }
        return block;
    }

    @Override
    public int width() {
        return sprite.width();
    }

    @Override
    public int height() {
        return sprite.height();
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

    private record Block(Sprite timing, List<Bitmap> frames, Size copies, Size spacing) implements Backdrop {
        @Override
        public void draw(DrawList list, FrameContext frameContext, Plane plane, double x, double y, long shownTicks) {
            list.image(frames.get(timing.frameAt((double) shownTicks)), x, y);
        }
    }
}
