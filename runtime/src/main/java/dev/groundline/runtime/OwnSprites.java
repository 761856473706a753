package dev.groundline.runtime;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Disposable;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.story.Game;
import dev.groundline.world.World;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws a game's own sprites where the draw list marks their turns. */
final class OwnSprites implements Disposable {
    private final Game game;
    private final DrawList list;
    private final Map<String, OwnSprite> placed = new HashMap<>();
    private final Matrix4 projection = new Matrix4();
    private @Nullable SpriteBatch batch;
    private long added;

    OwnSprites(Game game, DrawList list) {
        this.game = game;
        this.list = list;
    }

    OwnSprite add(double width, double height, OwnSprite.Look look) {
        World world = game.world();
        return new OwnSprite(world, world.addExternalSprite("own sprite " + ++added), placed, width, height, look);
    }

    void keepThoseIn(World world) {
        placed.values().removeIf(sprite -> !sprite.world.equals(world));
    }

    void draw(Quad marker) {
        OwnSprite sprite = Objects.requireNonNull(placed.get(marker.owner));
        if (batch == null) {
            batch = new SpriteBatch();
        }
        batch.setProjectionMatrix(projection.setToOrtho2D(0, 0, list.width(), list.height()));
        // The view is opaque. A batch would blend alpha as it does colour, and leave a hole in a frame buffer.
        Gdx.gl.glColorMask(true, true, true, false);
        batch.begin();
        sprite.look.draw(batch, (float) (game.frameContext().viewX(sprite.x) - list.left()), (float)
                (list.bottom() - game.frameContext().viewY(sprite.y)));
        batch.end();
        Gdx.gl.glColorMask(true, true, true, true);
    }

    @Override
    public void dispose() {
        if (batch != null) {
            batch.dispose();
        }
    }
}
