package dev.groundline.editor.canvas.preview;

import dev.groundline.compose.Viewpoint;
import dev.groundline.editor.controls.PixelTiles;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Letterbox;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import dev.groundline.story.Game;
import java.util.Optional;
import javafx.scene.layout.Pane;
import javafx.scene.transform.Scale;

/** Shows a game's view as large as fits, between bars, and converts points of it to the scene. */
final class GameView extends Pane {
    private final DrawList list = new DrawList();
    private final Viewpoint viewpoint = new Viewpoint();
    private final Scale toUnits = new Scale();
    private final PixelTiles tiles = new PixelTiles();
    private Letterbox box = Letterbox.fit(new Size(1, 1), 1, 1);

    GameView() {
        tiles.getTransforms().add(toUnits);
        tiles.setManaged(false);
        tiles.setMouseTransparent(true);
        getChildren().add(tiles);
    }

    void paint(Game game, double between) {
        double display = getScene() == null || getScene().getWindow() == null
                ? 1
                : getScene().getWindow().getRenderScaleX();
        Size view = game.world().scene().view();
        Letterbox fitted = Letterbox.fit(view, (int) (getWidth() * display), (int) (getHeight() * display));
        if (!fitted.equals(box) || toUnits.getX() != 1 / display) {
            box = fitted;
            tiles.drop(square -> true);
            tiles.setTranslateX(box.left() / display);
            tiles.setTranslateY(box.top() / display);
            toUnits.setX(1 / display);
            toUnits.setY(1 / display);
        }
        double scale = Math.max((double) box.width() / view.width(), (double) box.height() / view.height())
                * game.world().camera().zoom();
        game.compose(viewpoint.between(between), list);
        tiles.paint(list, 0, 0, scale, new Region(0, 0, box.width(), box.height()));
    }

    /** The point of the game's view under a point of this pane; empty on the bars. */
    Optional<Point> toView(double x, double y) {
        double across = x / toUnits.getX();
        double down = y / toUnits.getY();
        return box.contains(across, down)
                ? Optional.of(new Point(box.toViewX(across), box.toViewY(down)))
                : Optional.empty();
    }

    /** The point of this pane that shows a point of the game's view. */
    Point fromView(Point view) {
        return new Point(
                (box.left() + view.x() * box.width() / box.view().width()) * toUnits.getX(),
                (box.top() + view.y() * box.height() / box.view().height()) * toUnits.getY());
    }
}
