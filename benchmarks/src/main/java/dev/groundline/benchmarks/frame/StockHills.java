package dev.groundline.benchmarks.frame;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Scene;

/** Hills the usual way: one unblended rectangle for each column of 8 pixels, from the crest down. */
final class StockHills implements Contender {
    private static final int COLUMN = 8;

    private final ShapeRenderer shapes = new ShapeRenderer();
    private final Color color = new Color();
    private final Scene scene;

    StockHills(Scene scene) {
        this.scene = scene;
        shapes.getProjectionMatrix().setToOrtho2D(0, 0, VIEW.width(), VIEW.height());
        shapes.updateMatrices();
    }

    @Override
    public void draw(int cameraX) {
        Color.argb8888ToColor(color, scene.background().argb());
        ScreenUtils.clear(color);
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        for (Plane plane : scene.planes()) {
            PlaneContent.Hills hills = (PlaneContent.Hills) plane.content();
            Color.argb8888ToColor(color, hills.color().argb());
            shapes.setColor(color);
            for (int x = 0; x < VIEW.width(); x += COLUMN) {
                double angle = 2 * Math.PI * (x + cameraX * plane.parallax().x()) / hills.wavelength();
                double height = VIEW.height() - plane.at().y() + hills.amplitude() * Math.sin(angle);
                shapes.rect(x, 0, COLUMN, (float) height);
            }
        }
        shapes.end();
    }

    @Override
    public long textureBytes() {
        return 0;
    }

    @Override
    public void dispose() {
        shapes.dispose();
    }
}
