package dev.groundline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GroundlineTest {
    static List<String> commands() {
        return List.of(
                "edit",
                "play",
                "validate",
                "render",
                "trace",
                "route",
                "test",
                "format",
                "import",
                "variant",
                "export",
                "diff",
                "merge",
                "completion");
    }

    @ParameterizedTest
    @MethodSource("commands")
    void eachCommandIsListedExplainedCompletedAndDocumented(String command) throws IOException {
        String help = Call.of(command, "--help").exits(0).out();
        String manual = Files.readString(Call.ROOT.resolve("docs/commands.md"));

        assertThat(Call.of("--help").exits(0).out()).containsPattern("(?m)^  " + command + " +\\w");
        assertThat(help).startsWith("Usage: groundline " + command);
        assertThat(Call.of("completion").exits(0).out()).contains("_picocli_groundline_" + command);
        assertThat(manual).contains("\n## " + command + "\n");
        assertThat(manual)
                .contains(Stream.of(help.split("[^-a-z]+"))
                        .filter(word -> word.matches("--[a-z].*"))
                        .toList());
        assertThat(Call.of(command, "--no-such-option").exits(2).out()).isEmpty();
    }

    @Test
    void printsItsVersion() {
        assertThat(Call.of("--version").exits(0).out()).matches("groundline \\d+\\.\\d+\\.\\d+.*\\R");
    }

    @Test
    void aWrongCallSaysWhatWasMeant() {
        assertThat(Call.of().exits(2).err()).contains("Usage:", "validate");
        assertThat(Call.of("valdate").exits(2).err()).contains("\"valdate\"", "Did you mean \"validate\"?");
        assertThat(Call.of("validate").exits(2).err()).contains("PATH");
        assertThat(Call.of("validate", "--format", "xml", ".").exits(2).err()).contains("xml");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void resultsThatAFullDiskLosesAreAFailure() throws Exception {
        ProcessBuilder version = new ProcessBuilder(Call.commandLine()).redirectOutput(new File("/dev/full"));
        version.command().add("--version");

        assertThat(Call.of(version).exits(1).err()).contains("no space left");
    }

    @Test
    void validateLoadsNoWindowToolkit() throws Exception {
        ProcessBuilder validate = new ProcessBuilder(Call.commandLine("-Xlog:class+load"));
        validate.command()
                .addAll(List.of(
                        "validate", Call.ROOT.resolve("scenes/field.scene.json").toString()));

        assertThat(Call.of(validate).exits(0).out().lines())
                .isNotEmpty()
                .noneMatch(line -> line.matches(
                        ".*] (javafx|com\\.badlogic|java\\.awt|com\\.fasterxml\\.jackson\\.databind)\\..*"));
    }
}
