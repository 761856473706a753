package dev.groundline.rename;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.format.FileSource;
import dev.groundline.scene.Action;
import dev.groundline.scene.Document;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.MenuSpec;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.world.Assets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ItemNameTest {
    private static final FilePath YARD = new FilePath("yard.scene.json");
    private static final FilePath CAVE = new FilePath("cave.scene.json");
    private static final GameSpec GAME =
            GameSpec.DEFAULT.withScene(YARD).withNothingFits(List.of(Action.of(new Effect.Carry("jug", null, null))));

    @TempDir
    private Path folder;

    @Test
    void aSceneThatPutsDownWhatTheGameFilePicksUpFollows() {
        assertThat(rename("jug", GAME).get(CAVE.from(gameFile()))).isEqualTo(sceneThat(new Effect.Drop("new", null)));
    }

    @Test
    void onlyWhatASaveCanNameIsRecorded() {
        GameSpec saving = GAME.withMenu(MenuSpec.DEFAULT);

        assertThat(recorded("jug", saving)).isEqualTo(Map.of("new", "jug"));
        assertThat(recorded("tree", saving)).isEmpty();
        assertThat(recorded("jug", GAME)).isEmpty();
    }

    private Map<String, String> recorded(String prop, GameSpec game) {
        GameSpec after = (GameSpec) rename(prop, game).getOrDefault(gameFile(), game);
        return after.savedAs().scene(YARD).ids();
    }

    /** The files that change when a prop of the yard comes to be called "new". */
    private Map<FilePath, Document> rename(String prop, GameSpec game) {
        Scene yard = sceneThat(new Effect.GoTo(CAVE, null))
                .withProps(List.of(Prop.of("jug", "jug.png", Point.ZERO), Prop.of("tree", "tree.png", Point.ZERO)));
        Map<FilePath, Document> files = Map.of(
                gameFile(),
                game,
                YARD.from(gameFile()),
                yard,
                CAVE.from(gameFile()),
                sceneThat(new Effect.Drop("jug", null)));
        ProjectFiles project = new ProjectFiles(
                YARD.from(gameFile()), files, file -> Optional.empty(), List.of(), ProjectFiles.GLANCE);
        return new ItemName(Prop.class, prop)
                .renameTo("new", project, new Assets(FileSource.DISK, (image, layer) -> {
                    throw new IOException("no art");
                }))
                .applyTo(project::read);
    }

    private static Scene sceneThat(Effect effect) {
        return Scene.DEFAULT.withHotspots(List.of(Hotspot.DEFAULT.withId("h").withActions(List.of(Action.of(effect)))));
    }

    private FilePath gameFile() {
        return FilePath.of(folder.resolve("tale.game.json"));
    }
}
