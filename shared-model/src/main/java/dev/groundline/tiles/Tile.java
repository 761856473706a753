package dev.groundline.tiles;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Frame;
import dev.groundline.art.Sprite;
import dev.groundline.frame.DrawList;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Size;
import dev.groundline.scene.TileKind;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One kind of tile with its art loaded. */
public final class Tile {
    private final TileKind kind;
    private final Size cell;
    private final @Nullable Sprite sprite;
    private final int width;
    private final int height;
    private final boolean hidesCell;

    Tile(TileKind kind, Size cell, @Nullable Sprite sprite) {
        this.kind = kind;
        this.cell = cell;
        this.sprite = sprite;
        boolean sideways = kind.turns() % 2 == 1;
        this.width = sprite == null ? cell.width() : sideways ? sprite.height() : sprite.width();
        this.height = sprite == null ? cell.height() : sideways ? sprite.width() : sprite.height();
        Rgba color = kind.color();
        boolean solid = sprite == null
                ? color != null && color.alpha() == 255
                : sprite.frames().stream().allMatch(Tile::isSolid);
        this.hidesCell = solid && width >= cell.width() && height == cell.height();
    }

    public TileKind kind() {
        return kind;
    }

    /** As drawn, in pixels. */
    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Whether it rises above its cell, and so stands in the y-sorted layer. */
    public boolean isTall() {
        return height > cell.height();
    }

    /** Whether it lies flat and nothing shows through its cell. */
    public boolean hidesCell() {
        return hidesCell;
    }

    /** Whether it reaches past its cell on any side. */
    public boolean overhangs() {
        return isTall() || width > cell.width();
    }

    /** Draws it with its bottom left corner at a point of the view. */
    public void draw(DrawList list, double left, double bottom, long ticks) {
        if (sprite == null) {
            Rgba color = kind.color();
            if (color != null) {
                list.fill(color.argb(), left, bottom - height, left + width, bottom);
            }
            return;
        }
        int cos = kind.turns() == 0 ? 1 : kind.turns() == 2 ? -1 : 0;
        int sin = kind.turns() == 1 ? 1 : kind.turns() == 3 ? -1 : 0;
        int across = kind.flip().hasX() ? -1 : 1;
        int down = kind.flip().hasY() ? -1 : 1;
        int a = cos * across;
        int b = sin * across;
        int c = -sin * down;
        int d = cos * down;
        Frame frame = sprite.frames().get(sprite.frameAt((double) ticks));
        list.frame(frame, a, b, c, d, a + c < 0 ? left + width : left, b + d < 0 ? bottom : bottom - height);
    }

    private static boolean isSolid(Frame frame) {
        Bitmap bitmap = frame.bitmap();
        return bitmap.width() == frame.width()
                && bitmap.height() == frame.height()
                && Arrays.stream(bitmap.pixels()).allMatch(pixel -> pixel >>> 24 == 255);
    }
}
