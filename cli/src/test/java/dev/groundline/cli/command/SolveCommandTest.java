package dev.groundline.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.cli.Call;
import dev.groundline.cli.Park;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolveCommandTest {
    private static final String STORY =
            """
            'actors': [{'id': 'fox', 'character': 'fox.character.json', 'at': [50, 300]}], 'hotspots': [
            {'id': 'lever', 'points': [[0, 0], [50, 0], [0, 50]], 'when': ['!open'], 'do': [{'set': 'open'}]},
            {'id': 'door', 'points': [[100, 0], [150, 0], [100, 50]], 'when': ['open', '!broken'], 'do': [{'end': 'won'}]},
            {'id': 'axe', 'points': [[200, 0], [250, 0], [200, 50]], 'when': [%s], 'do': [{'set': 'broken'}]}]""";

    @TempDir
    Path folder;

    private Path story(String axeNeeds) throws IOException {
        return Park.in(folder).scene(STORY.formatted(axeNeeds));
    }

    @Test
    void aStoryThatCanAlwaysBeEndedPassesAndItsWayIsATest() throws IOException {
        Path scene = story("'broken'");
        Path way = folder.resolve("tests/way.playthrough.json");

        assertThat(Call.of("solve", scene, "-o", way).exits(0).out())
                .contains(":4:1: warning never-reached: No player can get to the hotspot \"axe\"")
                .contains("The story can always be ended. A shortest way to the ending \"won\" takes 2 moves.");
        assertThat(way).content().contains("\"ended\": \"won\"");
        Call.of("test", way).exits(0);
        Call.of("format", "--check", way).exits(0);
        Call.of("solve", scene, "--strict").exits(1);
    }

    @Test
    void aPropThatIsPutDownInAnotherSceneCanBePickedUpThere() throws IOException {
        Park park = Park.in(folder);
        Path first = park.scene(
                Park.FOX
                        + """
                , 'props': [{'id': 'crate', 'image': 'crate.png', 'at': [200, 200]}],
                'hotspots': [{'id': 'lift', 'prop': 'crate', 'do': [{'carry': 'crate'}, {'goTo': 'shed.scene.json'}]}]""");
        park.write(
                "shed.scene.json",
                Park.FOX
                        + """
                , 'hotspots': [{'id': 'rest', 'on': 'start', 'do': [{'drop': 'crate', 'at': [400, 400]}]},
                {'id': 'again', 'prop': 'crate', 'do': [{'carry': 'crate'}, {'end': 'won'}]}]""");
        Path way = folder.resolve("way.playthrough.json");

        Call.of("validate", "--strict", folder).exits(0);
        assertThat(Call.of("solve", first, "-o", way).exits(0).out()).contains("takes 2 moves");
        Call.of("test", way).exits(0);

        Path exported = Files.createDirectory(folder.resolve("out"));
        String start =
                Call.of("export", first, "--assets", "-o", exported).exits(0).out();
        assertThat(Call.of("solve", start.strip()).exits(0).out()).contains("takes 2 moves");
    }

    @Test
    void aDeadEndFailsAndTheFileLeadsToIt() throws IOException {
        Path way = folder.resolve("way.playthrough.json");

        assertThat(Call.of("solve", story("'open'"), "-o", way, "--json")
                        .exits(1)
                        .out()
                        .replaceAll("\\s", ""))
                .contains("\"verdict\":\"dead-end\"", "\"moves\":2", "\"pointer\":\"/hotspots/2\"");
        assertThat(way).content().contains("broken");
        Call.of("test", way).exits(0);
    }

    @Test
    void itReplacesItsOwnFileUntilSomeoneEditsThat() throws IOException {
        Path way = folder.resolve("way.playthrough.json");
        Call.of("solve", story("'open'"), "-o", way).exits(1);
        Files.writeString(way, Files.readString(way).replace("\n", "\r\n"));
        Path scene = story("'broken'");
        Call.of("solve", scene, "-o", way).exits(0);

        String edited = Files.readString(way).replace("lever", "pull it hard");
        Files.writeString(way, edited);
        assertThat(Call.of("solve", scene, "-o", way).exits(1).err()).contains("left alone");
        assertThat(way).hasContent(edited);
        Call.of("solve", scene, "-o", way, "--replace").exits(0);
        Call.of("solve", scene, "-o", scene).exits(2);
    }

    @Test
    void aBrokenExitIsAnErrorEvenWhereNobodyTakesIt() throws IOException {
        Path scene = story("'broken'");
        Files.writeString(
                scene, Files.readString(scene).replace("{\"set\": \"broken\"}", "{\"goTo\": \"gone.scene.json\"}"));

        assertThat(Call.of("solve", scene).exits(1).err()).contains("gone.scene.json");
    }
}
