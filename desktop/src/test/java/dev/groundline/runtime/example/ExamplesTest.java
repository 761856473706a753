package dev.groundline.runtime.example;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.groundline.runtime.GlWindow;
import dev.groundline.world.Walker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExamplesTest {
    private static final Path ROOT = Path.of(System.getProperty("groundline.root"));

    @Test
    void theExampleGamePlays() {
        GlWindow.open(800, 600, () -> {
            KeyGame game =
                    new KeyGame(ROOT.resolve("scenes/playground.scene.json").toString());
            game.create();
            for (int frame = 0; frame < 20; frame++) {
                game.player.update(0.25f);
            }
            game.render();

            int postX = 420 - (int) game.player.game().frameContext().cameraX();
            assertThat(game.player.world().flags().isSet("dug")).isTrue();
            assertThat(GlWindow.pixel(GlWindow.pixels(), postX, 450)).isEqualTo(0xffffcc00);
            game.dispose();
        });
    }

    @Test
    void theFoxPushesTheRocksUnderBox2d() {
        GlWindow.open(800, 600, () -> {
            PhysicsGame game =
                    new PhysicsGame(ROOT.resolve("scenes/field.scene.json").toString());
            game.create();
            game.resize(800, 600);
            for (int frame = 0; frame < 120; frame++) {
                game.step(1, 1 / 60f);
            }
            Walker fox = game.player.world().player();
            assertThat(fox.state()).isEqualTo("walk");
            game.render();

            assertThat(fox.x()).isGreaterThan(700);
            assertThat(game.player.world().prop("rocks").bounds().centre().x()).isCloseTo(fox.x() + 100, within(20.0));
            assertThat(game.player.toScene(400, 300).x()).isCloseTo(fox.x(), within(1.0));
            game.dispose();
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"SmallestGame", "KeyGame", "PhysicsGame"})
    void theManualShowsTheExampleAsItIs(String name) throws IOException {
        String source = Files.readString(
                ROOT.resolve("desktop/src/test/java/dev/groundline/runtime/example/" + name + ".java"));

        assertThat(Files.readString(ROOT.resolve("docs/embedding.md")))
                .contains(source.substring(source.indexOf("public class")));
    }
}
