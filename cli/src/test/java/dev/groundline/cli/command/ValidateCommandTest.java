package dev.groundline.cli.command;

import static dev.groundline.cli.Park.FOX;
import static dev.groundline.cli.Park.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.groundline.cli.Call;
import dev.groundline.cli.Park;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValidateCommandTest {
    @TempDir
    Path folder;

    private Park park;

    @BeforeEach
    void makePark() throws IOException {
        park = Park.in(folder);
    }

    @Test
    void aSoundFolderPassesWithNothingOnStandardOutput() throws IOException {
        park.scene(FOX);

        assertThat(Call.of("validate", "--strict", folder).exits(0).out()).isEmpty();
        assertThat(json(Call.of("validate", "--format", "JSON", folder).exits(0).out()))
                .isEqualTo(json("{'problems': []}"));
    }

    @Test
    void oneRunReportsStructureAndMissingArtTogether() throws IOException {
        Path scene = park.scene("'smoth': true,\n'props': [{'id': 'a', 'image': 'gone.png'}]");

        assertThat(Call.of("validate", scene).exits(1).out().lines())
                .satisfiesExactly(
                        first -> assertThat(first).startsWith(scene + ":1:16: error unknown-key: "),
                        second -> assertThat(second)
                                .startsWith(scene + ":2:32: error missing-file: ")
                                .contains("gone.png"));
        JsonNode problem = json(Call.of("validate", scene, "--format", "json")
                        .exits(1)
                        .out())
                .at("/problems/1");
        assertThat(problem.fieldNames())
                .toIterable()
                .containsExactly("file", "line", "column", "pointer", "severity", "code", "message");
        assertThat(problem.get("pointer").asText()).isEqualTo("/props/0/image");
    }

    @Test
    void aWarningFailsOnlyUnderStrict() throws IOException {
        park.picture("sky.png", 800, 600, 0xff88aaff);
        Path scene = park.scene(
                FOX + ", 'size': [1600, 600], 'planes': [{'id': 'sky', 'image': 'sky.png', 'parallax': 0.5}]");

        assertThat(Call.of("validate", scene).exits(0).out()).contains("warning short-plane");
        Call.of("validate", scene, "--strict").exits(1);
    }

    @Test
    void aFileThatManyScenesUseIsReportedOnce() throws IOException {
        park.write("a.scene.json", FOX);
        park.write("b.scene.json", FOX);
        Files.delete(folder.resolve("fox.png"));

        assertThat(Call.of("validate", folder).exits(1).out()).hasLineCount(1).contains("fox.character.json:1:");
    }

    @Test
    void aFolderWithNoScenesDoesNotPass() throws IOException {
        Path empty = Files.createDirectory(folder.resolve("empty"));

        assertThat(Call.of("validate", folder).exits(1).out()).contains("no scenes");
        assertThat(json(Call.of("validate", "--format=json", empty).exits(1).out())
                        .at("/problems/0/code")
                        .asText())
                .isEqualTo("empty-folder");
        assertThat(Call.of("validate", folder.resolve("nowhere")).exits(1).out())
                .contains("missing-file");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows forbids such a file name")
    void anAnnotationIsRelativeToTheRepositoryAndCannotBeBrokenOutOf() throws Exception {
        park.write("game/a,b:100%\n.scene.json", "'50%\\n::error::fake': 1");
        ProcessBuilder validate = new ProcessBuilder(Call.commandLine())
                .directory(folder.resolve("game").toFile());
        validate.command().addAll(List.of("validate", ".", "--format", "github"));
        validate.environment().put("GITHUB_WORKSPACE", folder.toRealPath().toString());

        assertThat(Call.of(validate).exits(1).out())
                .hasLineCount(1)
                .startsWith(
                        "::error file=game/a%2Cb%3A100%25%0A.scene.json,line=1,col=16,title=unknown-key::Unknown key \"50%25\\n::error");
    }

    @ParameterizedTest
    @CsvSource({"trace,--ticks=1", "route,--radius=0"})
    void otherCommandsRefuseMissingArtAndSayWhere(String command, String option) throws IOException {
        Call call = Call.of(command, park.scene("'props': [{'id': 'a', 'image': 'gone.png'}]"), option)
                .exits(1);

        assertThat(call.err()).contains("park.scene.json:1:47: error missing-file");
        assertThat(call.out()).isEmpty();
    }
}
