package dev.groundline.runtime;

import com.badlogic.gdx.graphics.g2d.Batch;
import dev.groundline.api.Api;
import dev.groundline.world.ExternalSprite;
import dev.groundline.world.World;
import java.util.Map;

/** Something that a game draws itself, which props and actors pass behind and in front of. */
@Api({"place", "remove"})
public final class OwnSprite {
    final World world;
    final Look look;
    double x;
    double y;

    private final ExternalSprite external;
    private final Map<String, OwnSprite> placed;
    private final double width;
    private final double height;

    /** Draws the sprite when its turn comes. */
    @Api("draw")
    @FunctionalInterface
    public interface Look {
        /**
         * Draws with a batch that has begun, and leaves it so. As libGDX expects, its y points up; its unit is one scene
         * pixel.
         *
         * @param x where the sprite's feet are in the batch's coordinates; {@code y} likewise
         */
        void draw(Batch batch, float x, float y);
    }

    OwnSprite(
            World world,
            ExternalSprite external,
            Map<String, OwnSprite> placed,
            double width,
            double height,
            Look look) {
        this.world = world;
        this.external = external;
        this.placed = placed;
        this.width = width;
        this.height = height;
        this.look = look;
    }

    /** Stands it on the scene's default level, with its feet, the middle of its bottom edge, at a scene pixel. */
    public void place(double x, double y) {
        place(x, y, world.scene().levelIndex(null));
    }

    /** Stands it on a level, counted from 0 at the bottom. */
    public void place(double x, double y, int level) {
        this.x = x;
        this.y = y;
        external.place(level, x, y, width, height);
        placed.put(external.id(), this);
    }

    /** Takes it out of the scene until it is placed again. */
    public void remove() {
        external.remove();
        placed.remove(external.id());
    }
}
