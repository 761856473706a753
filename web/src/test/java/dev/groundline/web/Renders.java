package dev.groundline.web;

import dev.groundline.art.Bitmap;
import dev.groundline.compose.Viewpoint;
import dev.groundline.format.FileSource;
import dev.groundline.frame.DrawList;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.paint.RasterPainter;
import dev.groundline.scene.FilePath;
import dev.groundline.story.Game;
import dev.groundline.world.Assets;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Games on the JVM, painted as {@code render} paints them. */
final class Renders {
    private Renders() {}

    static Assets assets() {
        return new Assets(FileSource.DISK, new ImageFiles());
    }

    static Game open(Path start) {
        return Game.open(FilePath.of(start), assets());
    }

    static Bitmap of(Game game) {
        DrawList list = new DrawList();
        game.compose(new Viewpoint().trim(true), list);
        return RasterPainter.bitmap(list);
    }

    /** The share of the pixels that differ by more than some 255ths in a channel. */
    static double shareDiffering(Bitmap one, Bitmap other, int allowed) {
        if (one.width() != other.width() || one.height() != other.height()) {
            return 1;
        }
        long differing = IntStream.range(0, one.pixels().length)
                .filter(i -> gap(one.pixels()[i], other.pixels()[i]) > allowed)
                .count();
        return (double) differing / one.pixels().length;
    }

    static int gap(int one, int other) {
        int gap = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            gap = Math.max(gap, Math.abs((one >>> shift & 255) - (other >>> shift & 255)));
        }
        return gap;
    }
}
