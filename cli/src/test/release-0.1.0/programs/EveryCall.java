import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import dev.groundline.format.ProblemException;
import dev.groundline.navigation.Spot;
import dev.groundline.runtime.ScenePlayer;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Facing;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.story.GameListener;
import dev.groundline.world.Walker;
import dev.groundline.world.World;

/** Plays the manual's KeyGame, then makes each call in the table below it, and prints what came of them. */
public class EveryCall extends KeyGame {
    EveryCall(String file) {
        super(file);
    }

    public static void main(String[] args) {
        Lwjgl3ApplicationConfiguration.useGlfwAsync();
        var configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setWindowedMode(800, 600);
        configuration.disableAudio(true);
        new Lwjgl3Application(
                new ApplicationAdapter() {
                    @Override
                    public void create() {
                        new EveryCall(args[0]).call();
                        Gdx.app.exit();
                    }
                },
                configuration);
    }

    private void call() {
        create();
        player.game().addListener(new GameListener() {
            @Override
            public void sceneOpened(World world) {
                System.out.println("opened " + world.scene().name());
            }

            @Override
            public void said(String speaker, String text) {
                System.out.println(speaker + " said " + text);
            }

            @Override
            public void emitted(String event) {
                System.out.println("emitted " + event);
            }

            @Override
            public void failed(ProblemException problem) {
                System.out.println("failed");
            }
        });
        run(5);
        World world = player.world();
        System.out.println("dug " + world.flags().isSet("dug"));
        world.flags().clear("dug");
        world.flags().set("open");
        world.despawn("cub");
        System.out.println("cub " + world.actor("cub"));

        Walker fox = world.player();
        fox.placeAt(new Spot(new Point(400, 500), fox.level()));
        fox.steer(1, 0);
        run(0.5f);
        fox.steer(0, 0);
        fox.face(Facing.LEFT);
        fox.play("idle");
        System.out.println("fox " + fox.x() + " " + fox.y());
        world.spawn(Actor.of("other", "fox.character.json", new Point(200, 480)));
        System.out.println("properties " + ScenePlayer.properties(world.prop("oak").keys().notes()).size);

        world.camera().holdAt(100, 0);
        world.clock().scaleDrift(0);
        player.tick();
        player.draw();
        Point pointed = player.toScene(350, 490);
        System.out.println("pointed " + pointed.x() + " " + pointed.y());
        world.camera().release();
        player.game().click(pointed.x(), pointed.y());
        run(3);
        System.out.println("fox " + fox.x() + " " + fox.y());

        FrameBuffer buffer = new FrameBuffer(Pixmap.Format.RGBA8888, 800, 600, false);
        buffer.begin();
        player.draw(800, 600);
        Pixmap drawn = Pixmap.createFromFrameBuffer(0, 0, 800, 600);
        System.out.println("top left " + Integer.toHexString(drawn.getPixel(0, 599)));
        buffer.end();

        player.game().goTo(new FilePath("field.scene.json"), null);
        for (int tick = 0; tick < 60; tick++) {
            player.tick();
        }
        System.out.println("open " + player.world().flags().isSet("open") + ", other " + player.world().actor("other"));
        render();
        dispose();
    }

    private void run(float seconds) {
        for (int step = 0; step < seconds * 8; step++) {
            player.update(0.125f);
        }
    }
}
