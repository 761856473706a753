package dev.groundline.benchmarks.frame;

import box2dLight.PointLight;
import box2dLight.RayHandler;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.World;
import dev.groundline.scene.Light;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.world.PlacedProp;
import java.util.ArrayList;
import java.util.List;

/**
 * A layered scene in stock libGDX, lit by box2dlights as it comes: a light map of a quarter of the window's sides,
 * blurred once, with lights culled to the view. Each prop has a static body for its footprint.
 */
final class StockLights implements Contender {
    private static final float METRES_A_PIXEL = 1f / 64;
    private static final int RAYS = 128;

    private final StockLayers layers;
    private final World physics;
    private final RayHandler rays;
    private final OrthographicCamera camera =
            new OrthographicCamera(VIEW.width() * METRES_A_PIXEL, VIEW.height() * METRES_A_PIXEL);
    private final List<Light> sources;
    private final List<PointLight> lights = new ArrayList<>();
    private int frame;

    /** Lights that follow nothing are static, so their rays are cast once. The rest go round small circles. */
    StockLights(Scene scene) {
        layers = new StockLayers(scene);
        Box2D.init();
        physics = new World(Vector2.Zero, true);
        BenchmarkScenes.open(scene).props().forEach(this::addFootprint);
        RayHandler.useDiffuseLight(true);
        rays = new RayHandler(physics);
        rays.setAmbientLight(colorOf(scene.moods().get(0).ambient().argb()));
        sources = scene.lights();
        for (Light source : sources) {
            Vector2 at = toMetres(source.at());
            PointLight light = new PointLight(
                    rays, RAYS, colorOf(source.color().argb()), (float) source.radius() * METRES_A_PIXEL, at.x, at.y);
            light.setStaticLight(source.on() == null);
            lights.add(light);
        }
    }

    @Override
    public void draw(int cameraX) {
        layers.draw(cameraX);
        Vector2 drift = toMetres(BenchmarkScenes.circling(frame++));
        for (int i = 0; i < lights.size(); i++) {
            if (sources.get(i).on() != null) {
                Point at = sources.get(i).at();
                lights.get(i)
                        .setPosition(
                                drift.x + (float) at.x() * METRES_A_PIXEL, drift.y - (float) at.y() * METRES_A_PIXEL);
            }
        }
        camera.position.set((cameraX + VIEW.width() / 2f) * METRES_A_PIXEL, camera.viewportHeight / 2, 0);
        camera.update();
        rays.setCombinedMatrix(camera);
        rays.updateAndRender();
    }

    @Override
    public long textureBytes() {
        return layers.textureBytes();
    }

    @Override
    public void dispose() {
        rays.dispose();
        physics.dispose();
        layers.dispose();
    }

    private void addFootprint(PlacedProp prop) {
        PolygonShape shape = new PolygonShape();
        if (prop.footprint().isEmpty()) {
            shape.setAsBox(0.25f, 0.06f, toMetres(new Point(prop.centreX(), prop.lineAt(0))), 0);
        } else {
            shape.set(prop.footprint().stream().map(StockLights::toMetres).toArray(Vector2[]::new));
        }
        Body body = physics.createBody(new BodyDef());
        body.createFixture(shape, 0);
        shape.dispose();
    }

    private static Vector2 toMetres(Point point) {
        return new Vector2((float) point.x(), (float) (VIEW.height() - point.y())).scl(METRES_A_PIXEL);
    }

    private static Color colorOf(int argb) {
        return new Color(Integer.rotateLeft(argb, 8));
    }
}
