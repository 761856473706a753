package dev.groundline.editor.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.check.Validator;
import dev.groundline.editor.EditorHost;
import dev.groundline.editor.EditorWindowTest;
import dev.groundline.editor.io.LoadedScene;
import dev.groundline.editor.workspace.Notices;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Level;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.Tileset;
import java.util.List;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

class FirstStepsGuideTest extends EditorWindowTest {
    @Override
    protected EditorHost host() {
        return new EditorHost(List.of(), ROOT.resolve("scenes"), settings);
    }

    @Test
    void paintedTilesAreBackdropAndGroundAndSetTheSizeOfTheFox() {
        Scene tiled = Scene.DEFAULT
                .withTileset(Tileset.DEFAULT.withSize(new Size(16, 16)))
                .withLevels(List.of(Level.DEFAULT.withId("ground").withTiles(List.of("aa"))));
        fx(() -> workspace.add(LoadedScene.unsaved(FilePath.of(folder.resolve("a.scene.json")), tiled)
                .document()));

        assertThat(fx(() -> List.copyOf(workspace.notices().all())))
                .extracting(Notices.Notice::text)
                .containsExactly("First, add someone to walk about.");

        run("add.actor.demo");
        await(() -> !scene().actors().isEmpty());

        assertThat(scene().actors().get(0).scale()).isEqualTo(0.4);
        assertThat(fx(() -> List.copyOf(workspace.notices().all())))
                .extracting(Notices.Notice::text)
                .containsExactly("That is a scene. Preview it, and click to walk.");
    }

    @Test
    void aNewSceneIsLedFromItsPictureToAnActorThatItOwns() {
        open(picture("yard.png", 400, 300, 0xff40a040));
        clickOn("Add the Demo Fox");
        await(() -> !scene().actors().isEmpty());
        layOut();
        clickOn(lookup(".notice").lookup("Walk Area").<Node>query());

        assertThat(workspace.tools().active().get()).isEqualTo("area");
        assertThat(scene().actors().get(0).character()).isEqualTo(new FilePath("demo-fox/fox.character.json"));
        assertThat(folder.resolve("demo-fox/fox.character.json"))
                .content()
                .contains("\"idle.png\"")
                .doesNotContain("../");
        assertThat(fx(() -> new Validator(document().assets()).check(document().file(), scene())))
                .isEmpty();

        layOut();
        clickOn("#notice-dismiss");
        run("edit.undo");
        assertThat(fx(() -> workspace.notices().all())).isEmpty();
    }
}
