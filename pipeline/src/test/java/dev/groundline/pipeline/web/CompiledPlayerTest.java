package dev.groundline.pipeline.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.pipeline.Scenes;
import dev.groundline.pipeline.work.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class CompiledPlayerTest {
    @TempDir
    Path root;

    @Test
    void anInstalledCopyCompilesNothing() throws IOException {
        Path jar = root.resolve("lib/pipeline.jar");
        assertThatThrownBy(() -> CompiledPlayer.near(jar, "no-maven", Progress.NONE))
                .hasMessageContaining("The web player is missing");

        for (String name : ExportedSite.PLAYER.toFile().list()) {
            Scenes.write(root.resolve("lib/web-player/" + name), name);
        }

        assertThat(CompiledPlayer.near(jar, "no-maven", Progress.NONE).page()).hasContent("page.html");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS) // Its Maven is a shell script.
    void aCloneCompilesOnceAndAgainWhenThePlayersSourcesChange() throws IOException {
        for (String module : List.of(".", "key-processor", "shared-model", "runtime", "web", "editor")) {
            Scenes.write(root.resolve(module + "/pom.xml"), "");
            Scenes.write(root.resolve(module + "/src/main/Code.java"), "");
        }
        Path maven = Files.writeString(
                root.resolve("maven"),
                """
                #!/bin/sh
                echo call >>calls
                echo log >"$3"
                [ ! -e broken ] && mkdir -p web/target/player && cp '%s'/* web/target/player
                """
                        .formatted(ExportedSite.PLAYER));
        assertThat(maven.toFile().setExecutable(true)).isTrue();

        assertThat(callsAfterFinding(maven)).isEqualTo(1);
        Scenes.write(root.resolve("editor/src/main/Code.java"), "changed");
        assertThat(callsAfterFinding(maven)).isEqualTo(1);

        Scenes.write(root.resolve("runtime/src/main/Code.java"), "changed");
        Path broken = Files.createFile(root.resolve("broken"));
        assertThatThrownBy(() -> callsAfterFinding(maven)).hasMessageContaining("Maven's log is");
        assertThatThrownBy(() -> callsAfterFinding(root.resolve("none"))).hasMessageContaining("It needs Maven");
        Files.delete(broken);
        assertThat(callsAfterFinding(maven)).isEqualTo(3);
    }

    private int callsAfterFinding(Path maven) throws IOException {
        CompiledPlayer.near(root.resolve("cli/target/app/lib/pipeline.jar"), maven.toString(), Progress.NONE);
        return Files.readAllLines(root.resolve("calls")).size();
    }
}
