package dev.groundline.cli.support;

import dev.groundline.art.Bitmap;
import dev.groundline.compose.Viewpoint;
import dev.groundline.frame.DrawList;
import dev.groundline.pipeline.paint.RasterPainter;
import dev.groundline.story.Game;

/** Pictures of a game, made with no window. */
public final class Snapshots {
    private Snapshots() {}

    public static Bitmap of(Game game, Viewpoint viewpoint) {
        DrawList list = new DrawList();
        game.compose(viewpoint, list);
        return RasterPainter.bitmap(list);
    }
}
