package dev.groundline.editor.action;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.WorkspaceTest;
import dev.groundline.editor.files.Loaded;
import dev.groundline.editor.workspace.Settings;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PlayerTest extends WorkspaceTest {
    private Player player;

    /** Stands in for the game: waits until the unsaved scene that it was given has a word in it, then prints it. */
    public static final class Game {
        private Game() {}

        public static void main(String[] args) throws IOException, InterruptedException {
            Path copy = Path.of(args[List.of(args).indexOf("--unsaved") + 2]);
            Files.writeString(Path.of(args[0] + ".seen"), Files.readString(copy) + copy);
            while (!Files.readString(copy).contains("second")) {
                Thread.sleep(10);
            }
            System.err.println(String.join(" ", args));
            System.exit(1);
        }
    }

    @AfterEach
    void stop() {
        fx(player::close);
    }

    @Test
    void theGameFollowsUnsavedEditsAndItsLastWordsAreShown() throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        FilePath file = FilePath.of(folder.resolve("never saved.scene.json"));
        fx(() -> {
            workspace = new Workspace(new Settings(settings), dialogs);
            player = new Player(
                    workspace, List.of(java, "-cp", System.getProperty("java.class.path"), Game.class.getName()));
            workspace.add(Loaded.unsaved(file, Scene.DEFAULT.withName("first")).document());
            document().viewState().flags().toggle("night");
        });
        run("play.run");
        Path seen = Path.of(file + ".seen");
        await(() -> seen.toFile().length() > 0);
        fx(() -> document().apply("Name", scene -> scene.withName("second")));
        await(() -> !dialogs.errors.isEmpty());

        assertThat(dialogs.errors.remove(0)).contains("could not run", file + " --flag=night --unsaved " + file);
        List<String> lines = Files.readAllLines(seen);
        assertThat(lines).anyMatch(line -> line.contains("first"));
        assertThat(file.toPath()).doesNotExist();
        await(() -> !Files.exists(Path.of(lines.get(lines.size() - 1)).getParent()));
    }
}
