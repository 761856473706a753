package dev.groundline.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.format.FileSource;
import dev.groundline.runtime.Yard;
import dev.groundline.runtime.files.PlainImages;
import dev.groundline.save.SaveStore;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.shell.GameShell;
import dev.groundline.shell.Gamepad;
import dev.groundline.story.Game;
import dev.groundline.world.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;

class GlfwGamepadsTest {
    @Test
    void glfwsButtonsAndSticksMeanWhatTheStandardLayoutsDo(@TempDir Path folder) throws IOException {
        new Yard(folder).scene("yard", Yard.WALKER);
        Path file = Files.writeString(
                folder.resolve("a.game.json"), "{\"version\": 1, \"scene\": \"yard.scene.json\", \"menu\": {}}");
        Game game = Game.open(FilePath.of(file), new Assets(FileSource.DISK, new PlainImages(FileSource.DISK)));
        GameShell shell = new GameShell(game);
        shell.start(SaveStore.inMemory());
        Gamepad gamepad = new Gamepad(shell.input());
        Consumer<Consumer<GLFWGamepadState>> hold = setUp -> {
            GLFWGamepadState state = GLFWGamepadState.create();
            setUp.accept(state);
            GlfwGamepads.add(state, gamepad);
            gamepad.update();
            shell.tick();
        };

        hold.accept(state -> state.buttons().put(GLFW.GLFW_GAMEPAD_BUTTON_A, (byte) 1));
        assertThat(shell.isMenuOpen()).as("New Game").isFalse();
        Point start = game.world().player().spot().point();
        hold.accept(state -> state.axes().put(GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y, -1));
        hold.accept(state -> state.buttons().put(GLFW.GLFW_GAMEPAD_BUTTON_DPAD_LEFT, (byte) 1));
        assertThat(game.world().player().y()).isLessThan(start.y());
        assertThat(game.world().player().x()).isLessThan(start.x());
        hold.accept(state -> state.buttons().put(GLFW.GLFW_GAMEPAD_BUTTON_START, (byte) 1));
        assertThat(shell.isPaused()).isTrue();
    }
}
