package dev.groundline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.platform.JavaProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real launcher scripts, in a project whose Maven and Java only say how they were called. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the launcher is an sh script")
class LauncherTest {
    @TempDir
    Path folder;

    private Path project;
    private Path source;
    private String javaBuild = "";

    @BeforeEach
    void makeProject() throws IOException {
        project = folder.toRealPath().resolve("my projects/groundline");
        for (String file : List.of(
                "groundline",
                "scripts/build",
                "scripts/setup",
                "cli/src/dist/bin/groundline",
                "pom.xml",
                "cli/pom.xml")) {
            Files.createDirectories(project.resolve(file).getParent());
            Files.copy(Call.ROOT.resolve(file), project.resolve(file), StandardCopyOption.COPY_ATTRIBUTES);
        }
        source = Files.writeString(
                Files.createDirectories(project.resolve("cli/src/main")).resolve("A.java"), "one");
        tool("javac", "");
        tool(
                "java",
                """
                if [ "$1" = -Xinternalversion ]; then exec echo "OpenJDK VM for $JAVA_BUILD JRE"; fi
                printf '<%s>' "$@" "$(locale charmap)" "$PWD"
                env | grep ^GROUNDLINE_ARGUMENT | sort
                exit 7
                """);
        tool(
                "mvn",
                """
                echo noise
                if grep -q broken cli/src/main/A.java; then exit 1; fi
                mkdir -p cli/target/staged/lib && cp -Rp cli/src/dist/bin cli/target/staged
                """);
        Files.createSymbolicLink(folder.resolve("link"), project.resolve("groundline"));
    }

    @Test
    void passesArgumentsAndStatusThroughFromAnyFolderUnderAnyLocale() throws Exception {
        Call call = launch("validate", "my scenes/*", "").exits(7);

        assertThat(call.out())
                .doesNotContain("noise")
                .endsWith(
                        "<dev.groundline.cli.Groundline><validate><my scenes/*><><UTF-8><" + folder.toRealPath() + ">");
    }

    @Test
    void buildsOnlyWhenTheSourcesDiffer() throws Exception {
        assertThat(builds()).isTrue();
        assertThat(builds()).isFalse();
        touch(source);
        assertThat(builds()).as("after a touch").isFalse();
        touch(Files.writeString(source, "two"));
        assertThat(builds()).as("after an edit").isTrue();
        Files.delete(source);
        touch(source.getParent());
        assertThat(builds()).as("after a deletion").isTrue();
    }

    @Test
    void aFailedBuildNeverRunsTheOldProgram() throws Exception {
        launch("--version");
        touch(Files.writeString(source, "broken"));

        for (int attempt = 0; attempt < 2; attempt++) {
            Call call = launch("--version").exits(1);
            assertThat(call.out()).isEmpty();
            assertThat(call.err()).contains("noise", "the build failed");
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void onlyAWindowInstallsTheLibrariesThatAreMissing() throws Exception {
        Path installed = folder.resolve("installed");
        tool("ldconfig", "echo libXtst.so.6 libXxf86vm.so.1 libGLX_nvidia.so.0");
        tool("sudo", "exec \"$@\"");
        tool("apt-get", "echo \"$@\" >>'" + installed + "'");

        launch("validate", ".").exits(7);
        launch("edit", "--help").exits(7);
        assertThat(installed).doesNotExist();
        launch("edit").exits(7);
        assertThat(installed)
                .content()
                .contains("install", " libgtk-3-0 libgl1")
                .doesNotContain("libxtst6", "mesa", "xvfb");
    }

    @ParameterizedTest
    @CsvSource({
        "Darwin, bsd-amd64, :, mac",
        "Darwin, bsd-aarch64, :, mac-aarch64",
        "Linux, linux-amd64, :, linux",
        "Linux, linux-aarch64, :, linux-aarch64",
        "MINGW64_NT-10.0, windows-amd64, ;, win"
    })
    void theZipTakesJavaFxForTheProcessorOfJava(String system, String build, String separator, String javafx)
            throws Exception {
        Path lib = unpackZipOn(system, build);

        assertThat(launch("edit").exits(7).out())
                .contains("<" + lib + "/*" + separator + lib + "/javafx/" + javafx + "/*>")
                .contains("<" + JavaProcess.NATIVE_ACCESS + ">");
    }

    @Test
    void aJavaWithNoJavaFxIsToldSoAndStillRunsCommands() throws Exception {
        unpackZipOn("MINGW64_NT-10.0", "windows-aarch64");

        assertThat(launch("edit").exits(1).err()).contains("no JavaFX for win-aarch64");
        assertThat(launch("validate", "a b/*").exits(7).out())
                .contains("<dev.groundline.cli.Groundline><--arguments-in-environment=2>")
                .endsWith("GROUNDLINE_ARGUMENT_0=validate\nGROUNDLINE_ARGUMENT_1=a b/*\n");
    }

    @Test
    void aBuildNeedsNoLinksAndTakesOverTheLockOfADeadOne() throws Exception {
        // In Git Bash, ln -s copies its target, and fails where there is none.
        tool("ln", "exit 1");
        Process dead = new ProcessBuilder("true").start().onExit().join();
        Path lock = Files.createDirectories(project.resolve("cli/target")).resolve("build.lock");
        Files.writeString(lock, dead.pid() + "\n");

        assertThat(builds()).isTrue();
        assertThat(lock).doesNotExist();
    }

    @Test
    void callsThatStartTogetherBuildOnce() throws Exception {
        FutureTask<Boolean> other = new FutureTask<>(this::builds);
        new Thread(other).start();

        assertThat(List.of(builds(), other.get())).containsExactlyInAnyOrder(true, false);
    }

    /** Lays the program out as the zip does, and returns its {@code lib} folder. */
    private Path unpackZipOn(String system, String javaBuild) throws Exception {
        builds();
        Path lib = project.resolve("cli/target/app/lib");
        for (String javafx : List.of("linux", "linux-aarch64", "mac", "mac-aarch64", "win")) {
            Files.createDirectories(lib.resolve("javafx").resolve(javafx));
        }
        tool("uname", "echo " + system);
        tool("cygpath", "echo \"$2\"");
        Files.writeString(project.resolve("scripts/setup"), "#!/bin/sh\n");
        this.javaBuild = javaBuild;
        return lib;
    }

    private boolean builds() throws Exception {
        return launch("--version").exits(7).err().contains("Building");
    }

    /** Later than the last build, however coarse the disk's clock is. */
    private static void touch(Path file) throws IOException {
        Files.setLastModifiedTime(file, FileTime.from(Instant.now().plusSeconds(60)));
    }

    private Call launch(String... args) throws Exception {
        ProcessBuilder launcher = new ProcessBuilder(folder.resolve("link").toString())
                .directory(folder.toRealPath().toFile());
        launcher.command().addAll(List.of(args));
        launcher.environment().keySet().removeAll(List.of("JAVA_HOME", "PWD"));
        launcher.environment().put("LC_ALL", "C");
        launcher.environment().put("JAVA_BUILD", javaBuild);
        launcher.environment().merge("PATH", folder.resolve("tools").toString(), (usual, tools) -> tools + ":" + usual);
        return Call.of(launcher);
    }

    private void tool(String name, String script) throws IOException {
        Path tool = Files.createDirectories(folder.resolve("tools")).resolve(name);
        assertThat(Files.writeString(tool, "#!/bin/sh\n" + script + "\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
    }
}
