package dev.groundline.editor.canvas.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.format.FileSource;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameState;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Scene;
import dev.groundline.story.Game;
import dev.groundline.story.PlaythroughRunner;
import dev.groundline.world.Assets;
import dev.groundline.world.World;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlaythroughRecorderTest {
    @TempDir
    Path folder;

    @Test
    void talkAndItemsInALaterSceneOfAGameAreRecordedAndReplay() throws IOException {
        write(
                "a.game.json",
                "'scene': 'a.scene.json', 'flags': ['day'], 'items': [{'id': 'key'}, {'id': 'oil', 'uses': [{'item': 'key', 'do': [{'take': 'oil'}]}]}]");
        write("a.scene.json", "'name': 'First'");
        FilePath scene = write(
                "b.scene.json",
                """
                'hotspots': [{'id': 'owl', 'points': [[0, 0], [90, 0], [0, 90]], 'do': [{'say': 'Hoo'},
                               {'choose': [{'text': 'Please', 'do': [{'give': 'key'}, {'give': 'oil'}, {'add': 'n'}]}]}]},
                             {'id': 'lock', 'item': 'key', 'points': [[0, 0], [90, 0], [0, 90]], 'do': [{'end': 'won'}]}]""");
        Assets assets = new Assets(FileSource.DISK, new ImageFiles());
        World world = new World(
                scene,
                assets.documents().read(scene, Scene.class).orThrow(),
                assets,
                GameState.of(List.of("day", "late")));
        Game game = Game.openAt(FilePath.of(folder.resolve("a.game.json")), world);
        PlaythroughRecorder recorder = new PlaythroughRecorder(game);

        game.click(5, 5);
        assertThat(recorder.admitsInput()).as("the line is hurried first").isFalse();
        game.choose(game.replies().get(0));
        recorder.tick();
        game.combine("key", "oil");
        game.use("key", 5, 5);
        Playthrough recorded = recorder.finish();

        assertThat(recorded.flags()).containsExactly("late");
        assertThat(recorded.steps().stream().map(DocumentWriter::inline).map(step -> step.replace('"', '\'')))
                .containsExactly(
                        "{'click': [5, 5]}",
                        "{'expect': {'said': 'Hoo'}}",
                        "{'choose': 'Please'}",
                        "{'expect': {'items': ['key', 'oil'], 'counters': {'n': 1}}}",
                        "{'wait': 0.017}",
                        "{'combine': 'key', 'with': 'oil'}",
                        "{'expect': {'items': ['!oil']}}",
                        "{'click': [5, 5], 'use': 'key'}",
                        "{'expect': {'ended': 'won'}}");
        assertThat(PlaythroughRunner.open(scene, recorded, assets, PlaythroughRunner.PictureCheck.SKIP)
                        .run())
                .isNull();
    }

    private FilePath write(String name, String keys) throws IOException {
        return FilePath.of(
                Files.writeString(folder.resolve(name), ("{'version': 1, " + keys + "}").replace('\'', '"')));
    }
}
