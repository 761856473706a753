package dev.groundline.benchmarks.frame;

import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** A layered scene in stock libGDX: props are culled, then sorted by their bases, and the sky is drawn unblended. */
final class StockLayers extends StockAtlas {
    private static final Comparator<StockProp> BY_BASE = Comparator.comparingDouble(StockProp::base);

    private final List<StockPlane> layers = new ArrayList<>();
    private final List<StockProp> things = new ArrayList<>();
    private final Array<StockProp> inView = new Array<>();

    private record StockPlane(Art art, int top, double parallax, boolean front) {}

    private record StockProp(Art art, int x, int y, double right, double base, double scale) {}

    StockLayers(Scene scene) {
        for (Plane plane : scene.planes()) {
            Art art = pack(((PlaneContent.Image) plane.content()).picture());
            layers.add(
                    new StockPlane(art, (int) plane.at().y(), plane.parallax().x(), plane.front()));
        }
        for (Prop prop : scene.props()) {
            Art art = pack(prop.picture());
            Point at = Objects.requireNonNullElse(prop.at(), Point.ZERO);
            int x = (int) at.x();
            int y = (int) at.y();
            double scale = Objects.requireNonNullElse(prop.scale(), Factor.ONE).x();
            things.add(new StockProp(
                    art,
                    x,
                    y,
                    x + scale * art.frame().width(),
                    y + scale * art.frame().height(),
                    scale));
        }
    }

    @Override
    public void draw(int cameraX) {
        inView.clear();
        for (StockProp thing : things) {
            if (thing.right > cameraX && thing.x < cameraX + VIEW.width()) {
                inView.add(thing);
            }
        }
        inView.sort(BY_BASE);

        ScreenUtils.clear(0, 0, 0, 1);
        batch.begin();
        batch.disableBlending();
        draw(layers.get(0), cameraX);
        batch.enableBlending();
        drawLayers(false, cameraX);
        for (StockProp thing : inView) {
            draw(thing.art, thing.x - cameraX, thing.y, (float) thing.scale);
        }
        drawLayers(true, cameraX);
        batch.end();
    }

    private void drawLayers(boolean front, int cameraX) {
        for (int i = 1; i < layers.size(); i++) {
            if (layers.get(i).front == front) {
                draw(layers.get(i), cameraX);
            }
        }
    }

    private void draw(StockPlane layer, int cameraX) {
        int width = layer.art.frame().width();
        for (int x = (int) Pixels.round(-cameraX * layer.parallax) % width; x < VIEW.width(); x += width) {
            draw(layer.art, x, layer.top);
        }
    }
}
