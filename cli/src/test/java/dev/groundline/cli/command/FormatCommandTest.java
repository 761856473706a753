package dev.groundline.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.cli.Call;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormatCommandTest {
    private static final String LOOSE = "\ufeff{\"smooth\": false, \"name\": \"Café\",\r\n\"version\": 1.0,}";
    private static final String CANONICAL = "{\n  \"version\": 1,\n  \"name\": \"Café\"\n}\n";

    @TempDir
    Path folder;

    @Test
    void rewritesWhatIsLooseAndTouchesNothingElse() throws IOException {
        Path loose = write("deep/a.scene.json", LOOSE);
        Path clean = Files.setLastModifiedTime(write("b.scene.json", CANONICAL), FileTime.fromMillis(1000));
        Path foreign = write("package.json", LOOSE);
        Path hidden = write(".git/c.scene.json", LOOSE);

        assertThat(Call.of("format", folder).exits(0).out().lines())
                .singleElement()
                .asString()
                .endsWith("deep/a.scene.json");

        assertThat(Files.readString(loose)).isEqualTo(CANONICAL);
        assertThat(Files.getLastModifiedTime(clean).toMillis()).isEqualTo(1000);
        assertThat(List.of(Files.readString(foreign), Files.readString(hidden))).containsOnly(LOOSE);
        Call.of("format", "--check", folder).exits(0);
    }

    @Test
    void checkChangesNothing() throws IOException {
        Path loose = write("a.scene.json", LOOSE);

        assertThat(Call.of("format", "--check", loose).exits(1).out()).contains("a.scene.json");
        assertThat(Files.readString(loose)).isEqualTo(LOOSE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"version\": 2}", "{\"version\": 1, \"nmae\": \"a\"}", "{\"version\": 1 // one\n}", ""})
    void aFileThatWouldLoseSomethingIsLeftAloneWhileTheOthersAreDone(String text) throws IOException {
        Path bad = write("a.scene.json", text);
        Path loose = write("b.scene.json", LOOSE);

        assertThat(Call.of("format", folder).exits(1).err()).contains("a.scene.json:1:");
        assertThat(Files.readString(bad)).isEqualTo(text);
        assertThat(Files.readString(loose)).isEqualTo(CANONICAL);
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }
}
