package dev.groundline.shell;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.frame.DrawList;
import dev.groundline.raster.BandPainter;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Picture;
import org.jspecify.annotations.Nullable;

/** A game's own icon, for a window or a page. */
public final class GameIcon {
    /** Pixels. Systems shrink it as they need. */
    private static final int SIDE = 128;

    private GameIcon() {}

    /** The first frame of the theme's icon in the middle of a clear square, or null where the located game file names none. */
    public static @Nullable Bitmap of(FilePath file, GameSpec game, Sprites sprites) {
        FilePath image = game.theme() == null ? null : game.theme().icon();
        if (image == null) {
            return null;
        }
        Sprite sprite = sprites.get(Picture.DEFAULT.withImage(image.from(file)));
        FittedPictures pictures = new FittedPictures();
        DrawList list = new DrawList();
        list.begin(0, 0, SIDE, SIDE);
        pictures.drawCentred(list, sprite, pictures.scaleToFit(sprite, SIDE, SIDE), SIDE / 2.0, SIDE / 2.0);
        int[] pixels = new int[SIDE * SIDE];
        new BandPainter().paint(list, pixels, 0, SIDE);
        return new Bitmap(SIDE, SIDE, pixels);
    }
}
