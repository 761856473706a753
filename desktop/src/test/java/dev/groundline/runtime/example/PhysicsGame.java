package dev.groundline.runtime.example;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Point;
import dev.groundline.world.Walker;

public class PhysicsGame extends SmallestGame {
    private static final float PIXELS_PER_METRE = 100;

    private final Viewport viewport = new FitViewport(6, 4.5f);
    private World physics;
    private Body hero;
    private Body rocks;

    public PhysicsGame(String file) {
        super(file);
    }

    @Override
    public void create() {
        super.create();
        Gdx.input.setInputProcessor(null);
        physics = new World(Vector2.Zero, true);
        hero = ballAt(player.world().player().spot().point());
        rocks = ballAt(new Point(560, 490));
    }

    @Override
    public void resize(int width, int height) {
        viewport.update(width, height);
    }

    @Override
    public void render() {
        float across = (Gdx.input.isKeyPressed(Keys.RIGHT) ? 1 : 0) - (Gdx.input.isKeyPressed(Keys.LEFT) ? 1 : 0);
        step(across, Gdx.graphics.getDeltaTime());

        ScreenUtils.clear(0, 0, 0, 1);
        viewport.getCamera().position.set(hero.getPosition().x, 2.25f, 0);
        player.drawWithCamera(viewport, PIXELS_PER_METRE);
    }

    void step(float across, float seconds) {
        hero.setLinearVelocity(2 * across, 0);
        physics.step(seconds, 6, 2);

        // The fox turns, walks and sets off hotspots. The rocks, a prop, go where they are pushed.
        Walker fox = player.world().player();
        fox.moveTo(new Spot(toScene(hero), fox.level()));
        Point pivot = player.world().prop("rocks").pivot();
        player.world().moveProp("rocks", toScene(rocks).minus(pivot));
        player.update(seconds);
    }

    @Override
    public void dispose() {
        super.dispose();
        physics.dispose();
    }

    // Box2D's y points up from the scene's bottom edge.
    private Point toScene(Body body) {
        Vector2 at = body.getPosition();
        return new Point(at.x * PIXELS_PER_METRE, height() - at.y * PIXELS_PER_METRE);
    }

    private Body ballAt(Point at) {
        BodyDef definition = new BodyDef();
        definition.type = BodyDef.BodyType.DynamicBody;
        definition.linearDamping = 5;
        definition.position.set((float) at.x(), height() - (float) at.y()).scl(1 / PIXELS_PER_METRE);
        CircleShape ball = new CircleShape();
        ball.setRadius(0.5f);
        Body body = physics.createBody(definition);
        body.createFixture(ball, 1);
        ball.dispose();
        return body;
    }

    private float height() {
        return player.world().scene().extent().height();
    }
}
