package dev.groundline.cli;

import static dev.groundline.cli.WindowsCommandLine.arguments;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowsCommandLineTest {
    @TempDir
    Path folder;

    @Test
    void quotesAndBackslashesFollowTheRulesOfWindows() {
        assertThat(arguments("")).isEmpty();
        assertThat(arguments(" trace\t\"C:\\my 森\\a.json\"  --actor fox=6,5 \"\" "))
                .containsExactly("trace", "C:\\my 森\\a.json", "--actor", "fox=6,5", "");
        assertThat(arguments("\\\\server\\share\\ --flag=\"a b\"c"))
                .containsExactly("\\\\server\\share\\", "--flag=a bc");
        assertThat(arguments("\"a \\\"b\\\"\" \"c d\\\\\" e\\\\\\\"f $1"))
                .containsExactly("a \"b\"", "c d\\", "e\\\"f", "$1");
        assertThat(arguments("\"never closed")).containsExactly("never closed");
    }

    @Test
    void wildcardsMatchInAnyCaseOrStay() throws IOException {
        for (String name : List.of("b.JSON", "森.json", "c.png")) {
            Files.createFile(folder.resolve(name));
        }

        assertThat(arguments('"' + folder.toString() + "/*.json\" why?"))
                .containsExactly(folder + "/b.JSON", folder + "/森.json", "why?");
    }

    @Test
    void theLauncherPassesAnyLetterByTheEnvironment() throws Exception {
        Path scene = Files.writeString(folder.resolve("森 Ø.scene.json"), "{\"version\": 1, \"nam\": 1}");
        ProcessBuilder call = new ProcessBuilder(Call.commandLine("-Dgroundline.cmd=true"));
        call.environment().put("GROUNDLINE_LINE", "validate \"" + scene + '"');

        assertThat(Call.of(call).out()).contains("森 Ø.scene.json:1:");
    }
}
