package dev.groundline.cli.support;

import dev.groundline.art.Bitmap;
import dev.groundline.compose.Viewpoint;
import dev.groundline.frame.DrawList;
import dev.groundline.pipeline.paint.RasterPainter;
import dev.groundline.scene.Rgba;
import dev.groundline.shell.GameShell;
import dev.groundline.story.Game;
import dev.groundline.world.World;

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
            enlarge(list, game.world());
            shell.drawOver(list);
        }
        return RasterPainter.bitmap(list);
    }

    /** A zoomed camera composes fewer pixels than the view has. They are painted and then scaled, as in a window. */
    private static void enlarge(DrawList list, World world) {
        double scale = world.camera().scale();
        if (scale != 1) {
            Bitmap scene = RasterPainter.bitmap(list);
            list.begin(0, 0, world.scene().view().width(), world.scene().view().height());
            list.fill(Rgba.BLACK.argb());
            list.style(null, 1, scale != Math.floor(scale));
            list.image(scene, scale, 0, 0, scale, 0, 0);
        }
    }
}
