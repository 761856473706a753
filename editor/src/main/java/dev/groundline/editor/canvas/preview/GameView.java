package dev.groundline.editor.canvas.preview;

import dev.groundline.compose.Viewpoint;
import dev.groundline.editor.controls.PixelTiles;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Letterbox;
import dev.groundline.frame.ScreenMapping;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import dev.groundline.shell.GameShell;
import dev.groundline.story.Game;
import java.util.List;
import javafx.scene.layout.Pane;
import javafx.scene.transform.Scale;

/** Shows a game's view as large as fits, between bars and under its shell, and converts points of it to the scene. */
final class GameView extends Pane {
    private final DrawList list = new DrawList();
    private final Viewpoint viewpoint = new Viewpoint();
    private final Scale toUnits = new Scale();
    private final PixelTiles tiles = new PixelTiles();
    private final DrawList overlay = new DrawList();
    private final PixelTiles overlayTiles = new PixelTiles();
    private final ScreenMapping mapping = new ScreenMapping();
    private Letterbox box = Letterbox.fit(new Size(1, 1), 1, 1);

    GameView() {
        for (PixelTiles layer : List.of(tiles, overlayTiles)) {
            layer.getTransforms().add(toUnits);
            layer.setManaged(false);
            layer.setMouseTransparent(true);
            getChildren().add(layer);
        }
    }

    void paint(Game game, GameShell shell, double between) {
        double display = getScene() == null || getScene().getWindow() == null
                ? 1
                : getScene().getWindow().getRenderScaleX();
        Size view = game.world().scene().view();
        Region pane = new Region(0, 0, (int) (getWidth() * display), (int) (getHeight() * display));
        Letterbox fitted = Letterbox.fit(view, pane.width(), pane.height());
        if (!fitted.equals(box) || toUnits.getX() != 1 / display) {
            box = fitted;
            tiles.drop(square -> true);
            overlayTiles.drop(square -> true);
            tiles.setTranslateX(box.left() / display);
            tiles.setTranslateY(box.top() / display);
            toUnits.setX(1 / display);
            toUnits.setY(1 / display);
        }
        double scale = Math.max((double) box.width() / view.width(), (double) box.height() / view.height())
                * game.world().camera().scale();
        shell.compose(viewpoint.between(shell.isPaused() ? 1 : between), list);
        tiles.paint(list, 0, 0, scale, new Region(0, 0, box.width(), box.height()));

        mapping.x.set(0, game.world().camera().viewWidth(), box.left(), box.width());
        mapping.y.set(0, game.world().camera().viewHeight(), box.top(), box.height());
        overlay.begin(0, 0, pane.width(), pane.height());
        if (pane.width() > 0 && pane.height() > 0) {
            shell.draw(overlay, mapping, display);
        }
        if (overlay.size() > 0) {
            overlayTiles.paint(overlay, 0, 0, 1, pane);
        } else {
            overlayTiles.drop(square -> true);
        }
    }

    /** The point of the game's view under a point of this pane. On the bars it lies outside the view. */
    Point toView(double x, double y) {
        return new Point(box.toViewX(x / toUnits.getX()), box.toViewY(y / toUnits.getY()));
    }

    boolean isOnView(double x, double y) {
        return box.contains(x / toUnits.getX(), y / toUnits.getY());
    }

    /** The point of this pane that shows a point of the game's view. */
    Point fromView(Point view) {
        return new Point(
                (box.left() + view.x() * box.width() / box.view().width()) * toUnits.getX(),
                (box.top() + view.y() * box.height() / box.view().height()) * toUnits.getY());
    }
}
