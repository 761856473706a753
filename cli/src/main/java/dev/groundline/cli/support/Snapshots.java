package dev.groundline.cli.support;

import dev.groundline.art.Bitmap;
import dev.groundline.compose.Viewpoint;
import dev.groundline.frame.DrawList;
import dev.groundline.pipeline.paint.RasterPainter;
import dev.groundline.shell.GameShell;
import dev.groundline.story.Game;

/** Pictures of a game, made with no window. One of the view has the replies, items and ending that a player would see. */
public final class Snapshots {
    private Snapshots() {}

    public static Bitmap of(Game game, Viewpoint viewpoint) {
        DrawList list = new DrawList();
        if (viewpoint.whole()) {
            game.compose(viewpoint, list);
        } else {
            GameShell shell = new GameShell(game);
            shell.compose(viewpoint, list);
            shell.drawOver(list);
        }
        return RasterPainter.bitmap(list);
    }
}
