package dev.groundline.editor.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.WorkspaceTest;
import dev.groundline.editor.document.SceneDraft;
import dev.groundline.editor.io.LoadedScene;
import dev.groundline.editor.workspace.Settings;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.platform.JavaProcess;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PlayCommandsTest extends WorkspaceTest {
    private PlayCommands player;

    /** Stands in for the game: waits until the unsaved scene that it was given has a word in it, then prints it. */
    public static final class Game {
        private Game() {}

        public static void main(String[] given) throws IOException, InterruptedException {
            String[] args = JavaProcess.arguments(given);
            Path copy = Path.of(args[List.of(args).indexOf("--unsaved") + 2]);
            Files.writeString(Path.of(args[0] + ".seen"), Files.readString(copy) + copy);
            while (!Files.readString(copy).contains("second")) {
                Thread.sleep(10);
            }
            System.err.println(String.join(" ", args));
            System.exit(1);
        }
    }

    /** Stands in for the game: waits until every template that it was given has been edited, then counts them. */
    public static final class TemplateGame {
        private TemplateGame() {}

        public static void main(String[] given) throws IOException, InterruptedException {
            String[] args = JavaProcess.arguments(given);
            int count = 0;
            for (int i = 0; i < args.length; i++) {
                if (args[i].endsWith(".prop.json")) {
                    while (!Files.readString(Path.of(args[i + 1])).contains("second")) {
                        Thread.sleep(10);
                    }
                    count++;
                }
            }
            System.err.println(count + " templates, " + args[1]);
            System.exit(1);
        }
    }

    @AfterEach
    void stop() {
        fx(player::close);
    }

    @Test
    void theGameFollowsUnsavedEditsAndItsLastWordsAreShown() throws IOException {
        FilePath file = FilePath.of(folder.resolve("never saved.scene.json"));
        show(Game.class, file, Scene.DEFAULT.withName("first"));
        fx(() -> document().viewState().flags().toggle("night"));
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

    @Test
    void theGameFollowsEveryTemplateInUse() {
        PropTemplate edited = new PropTemplate(null, Prop.of("", "second.png", Point.ZERO));
        Map<FilePath, Document> edits = new HashMap<>();
        List<Prop> props = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            edits.put(
                    FilePath.of(write(i + ".prop.json", new PropTemplate(null, Prop.of("", "first.png", Point.ZERO)))),
                    edited);
            props.add(Prop.DEFAULT.withId("p" + i).withUse(new FilePath(i + ".prop.json")));
        }
        show(TemplateGame.class, FilePath.of(folder.resolve("a.scene.json")), Scene.DEFAULT.withProps(props));
        fx(() -> document().viewState().flags().toggle("a \"b\" #c\\n"));
        run("play.run");
        fx(() -> document().applyDraft("Repaint", draft -> new SceneDraft(draft.scene(), edits)));
        await(() -> !dialogs.errors.isEmpty());

        assertThat(dialogs.errors.remove(0)).endsWith("100 templates, --flag=a \"b\" #c\\n");
    }

    private void show(Class<?> game, FilePath file, Scene scene) {
        fx(() -> {
            workspace = new Workspace(new Settings(settings), dialogs);
            player = new PlayCommands(workspace, JavaProcess.command(game.getName()));
            workspace.add(LoadedScene.unsaved(file, scene).document());
        });
    }
}
