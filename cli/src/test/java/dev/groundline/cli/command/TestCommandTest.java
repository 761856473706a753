package dev.groundline.cli.command;

import static dev.groundline.cli.Park.FOX;
import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.cli.Call;
import dev.groundline.cli.Park;
import dev.groundline.pipeline.png.PngReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

class TestCommandTest {
    private static final String BELL = FOX
            + """
            , 'hotspots': [{'id': 'bell', 'points': [[0, 0], [40, 0], [40, 40]], 'walkTo': [80, 200], 'do': [{'set': 'rung'}]}]
            """;

    @TempDir
    Path folder;

    private Park park;

    @BeforeEach
    void makePark() throws IOException {
        park = Park.in(folder);
        park.scene(BELL);
    }

    @Test
    void aFailureNamesItsStepShowsBothValuesAndSavesAPicture() throws IOException {
        playthrough("good", "{'click': [30, 5]}, {'expect': {'flags': ['rung'], 'at': [80, 200]}}");
        playthrough("bad", "{'click': [30, 5]},\n{'expect': {'at': [1, 2]}}");

        Call call = Call.of("test", folder).exits(1);

        assertThat(call.out()).containsPattern("PASS .*good").containsPattern("FAIL .*bad");
        assertThat(call.out())
                .contains("bad.playthrough.json:2:1: error failed-step: Step 2 of 2", "[1, 2]", "[80, 200]");
        assertThat(PngReader.read(Files.readAllBytes(folder.resolve("bad.failure.png")))
                        .width())
                .isEqualTo(800);
        assertThat(folder.resolve("good.failure.png")).doesNotExist();
    }

    @Test
    void aClickOutsideTheViewPassesWithAWarning() throws IOException {
        park.scene("'size': [3000, 600], " + BELL);
        playthrough("near", "{'click': [790, 200]}, {'click': [1180, 200]}, {'expect': {'at': [1180, 200]}}");
        playthrough("far", "{'click': [2500, 200]},\n{'click': [30, 5]}, {'expect': {'flags': ['rung']}}");

        assertThat(Call.of("test", folder).exits(0).out().lines().filter(line -> line.contains("warning")))
                .hasSize(2)
                .allMatch(line -> line.matches(".*far.playthrough.json:.* warning unseen-click: .*"));
    }

    @Test
    void aGoldenPictureIsWrittenOnlyOnRequestAndThenHeldTo() throws IOException {
        Path playthrough = playthrough("look", "{'expect': {'picture': 'golden/start.png'}}");

        assertThat(Call.of("test", playthrough).exits(1).out()).contains("is missing", "--update");
        assertThat(Call.of("test", playthrough, "--update").exits(0).out())
                .containsPattern("UPDATED .*golden/start.png");
        Call.of("test", playthrough).exits(0);
        park.picture("fox.png", 10, 20, 0xffff9900);

        assertThat(Call.of("test", playthrough, "--pictures", folder.resolve("out"))
                        .exits(1)
                        .out())
                .contains("differs in 200 pixels");
        assertThat(PngReader.read(Files.readAllBytes(folder.resolve("out/look.failure.png")))
                        .width())
                .isGreaterThan(2400);
    }

    @Test
    void anUpdateNeverReplacesArt() throws IOException {
        byte[] art = Files.readAllBytes(folder.resolve("fox.png"));
        Call call = Call.of("test", playthrough("look", "{'expect': {'picture': 'fox.png'}}"), "--update");

        assertThat(call.exits(1).out()).contains("is art that a scene uses");
        assertThat(folder.resolve("fox.png")).hasBinaryContent(art);
    }

    @Test
    void theReportIsXmlInWhichUsersTextStaysText() throws Exception {
        playthrough("good", "{'wait': 1}");
        playthrough("a&b", "{'expect': {'said': '<b>]]>\\u0001\\ud800é'}}");
        playthrough("broken", "{'clik': [1, 2]}");

        Call.of("test", folder, "--junit", folder.resolve("out/report.xml")).exits(1);

        Element suite = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("out/report.xml").toFile())
                .getDocumentElement();
        assertThat(Stream.of("tests", "failures", "errors").map(suite::getAttribute))
                .containsExactly("3", "1", "1");
        assertThat(suite.getElementsByTagName("failure").item(0).getTextContent())
                .contains("a&b.playthrough.json", "<b>]]>", "é");
    }

    @Test
    void aStoryThatNeverSettlesEndsWithAMessage() throws IOException {
        park.scene(FOX + ", 'hotspots': [{'id': 'again', 'on': 'start', 'do': [{'goTo': 'park.scene.json'}]}]");

        assertThat(Call.of("test", playthrough("loop", "{'wait': 1}")).exits(1).out())
                .contains("had not settled");
    }

    @Test
    void aFolderWithNoPlaythroughsDoesNotPass() {
        assertThat(Call.of("test", folder).exits(1).err()).contains("no playthroughs");
    }

    @Test
    void theReportNeverReplacesAPlaythrough() throws IOException {
        Path first = playthrough("first", "{'wait': 1}");

        Call.of("test", "--junit", first, playthrough("second", "{'wait': 1}")).exits(2);

        assertThat(first).content().contains("steps");
    }

    private Path playthrough(String name, String steps) throws IOException {
        return park.write(name + ".playthrough.json", "'scene': 'park.scene.json', 'steps': [" + steps + "]");
    }
}
