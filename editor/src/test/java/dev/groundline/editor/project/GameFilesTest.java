package dev.groundline.editor.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.document.DiskCache;
import dev.groundline.rename.ProjectFiles;
import dev.groundline.scene.Action;
import dev.groundline.scene.Document;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameFilesTest {
    @TempDir
    private Path folder;

    @Test
    void theGameThatStartsAtASceneComesBeforeOneThatLeadsToItAndThatBeforeAnyOther() {
        assertThat(gameOf("hall")).isEqualTo("b.game.json");
        assertThat(gameOf("yard")).isEqualTo("c.game.json");
        assertThat(gameOf("pond")).isEqualTo("b.game.json");
        assertThat(gameOf("attic")).isEqualTo("a.game.json");
        assertThat(GameFiles.of(seenFrom("island"))).isEmpty();
    }

    @Test
    void aSceneThatNoGameLeadsToStartsByItself() {
        assertThat(GameFiles.startOf(seenFrom("pond")).fileName()).isEqualTo("b.game.json");
        assertThat(GameFiles.startOf(seenFrom("attic")).fileName()).isEqualTo("attic.scene.json");
    }

    private String gameOf(String scene) {
        return GameFiles.of(seenFrom(scene)).orElseThrow().file().fileName();
    }

    private ProjectFiles seenFrom(String scene) {
        Map<FilePath, Document> files = Map.of(
                file("a.game.json"), startingAt("end"),
                file("b.game.json"), startingAt("hall"),
                file("c.game.json"), startingAt("yard"),
                file("attic.scene.json"), leadingTo("hall"),
                file("hall.scene.json"), leadingTo("yard"),
                file("yard.scene.json"), leadingTo("pond"),
                file("pond.scene.json"), leadingTo("end"),
                file("end.scene.json"), Scene.DEFAULT,
                file("island.scene.json"), Scene.DEFAULT);
        return new ProjectFiles(file(scene + ".scene.json"), files, new DiskCache(), List.of(), ProjectFiles.GLANCE);
    }

    private FilePath file(String name) {
        return FilePath.of(folder.resolve(name));
    }

    private static GameSpec startingAt(String scene) {
        return GameSpec.DEFAULT.withScene(new FilePath(scene + ".scene.json"));
    }

    private static Scene leadingTo(String scene) {
        Action exit = Action.of(new Effect.GoTo(new FilePath(scene + ".scene.json"), null));
        return Scene.DEFAULT.withHotspots(List.of(Hotspot.DEFAULT.withId("exit").withActions(List.of(exit))));
    }
}
