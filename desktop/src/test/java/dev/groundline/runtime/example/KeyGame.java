package dev.groundline.runtime.example;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import dev.groundline.navigation.Spot;
import dev.groundline.runtime.ScenePlayer;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Point;
import dev.groundline.story.GameListener;
import dev.groundline.world.Walker;
import dev.groundline.world.World;

public class KeyGame extends SmallestGame {
    private Texture post;

    public KeyGame(String file) {
        super(file);
    }

    @Override
    public void create() {
        super.create();
        World world = player.world();

        // A sprite of the game's own, which actors walk behind and in front of.
        Pixmap paint = new Pixmap(12, 90, Pixmap.Format.RGBA8888);
        paint.setColor(0xffcc00ff);
        paint.fill();
        post = new Texture(paint);
        paint.dispose();
        player.addSprite(12, 90, (batch, x, y) -> batch.draw(post, x - 6, y)).place(420, 520);

        // A second fox runs to the key, whose place the scene's properties may give.
        var settings = ScenePlayer.properties(world.scene().notes());
        Walker cub = world.spawn(Actor.of("cub", "fox.character.json", new Point(200, 480)));
        cub.walkTo(new Spot(new Point(settings.getInt("keyX", 520), 452), cub.level()));

        player.game().addListener(new GameListener() {
            @Override
            public void arrived(Walker actor) {
                if (actor.id().equals("cub")) {
                    world.flags().set("dug");
                }
            }
        });
    }

    @Override
    public void dispose() {
        super.dispose();
        post.dispose();
    }
}
