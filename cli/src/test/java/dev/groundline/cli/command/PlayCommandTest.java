package dev.groundline.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.cli.Call;
import dev.groundline.cli.Park;
import dev.groundline.pipeline.png.PngReader;
import dev.groundline.platform.JavaProcess;
import dev.groundline.platform.OperatingSystem;
import dev.groundline.scene.Rgba;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code play} in a process of its own, with a real window. */
class PlayCommandTest {
    private static final Path FIELD = Call.ROOT.resolve("scenes/field.scene.json");

    @TempDir
    Path folder;

    private Call play(boolean display, Object... args) throws IOException, InterruptedException {
        List<String> line =
                Call.commandLine("-Dgroundline.cache=" + folder.resolve("cache"), "-Xlog:class+load:file=classes.log");
        line.add("play");
        Arrays.stream(args).map(Object::toString).forEach(line::add);
        ProcessBuilder builder = new ProcessBuilder(line).directory(folder.toFile());
        if (!display) {
            builder.environment().keySet().removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY"));
        }
        return Call.of(builder);
    }

    @Test
    void theLastFrameIsTheRenderOfThatTickAndNoAwtIsLoaded() throws Exception {
        Path playground = FIELD.resolveSibling("playground.scene.json");

        Call call = play(
                true, playground, "--actor", "fox=600,500", "--time", "1", "--frames", "7", "--screenshot", "last.png");
        Call.of("render", playground, "--actor", "fox=600,500", "--time", "1.1", "-o", folder.resolve("render.png"))
                .exits(0);

        assertThat(call.exits(0).out()).isEmpty();
        int[] played =
                PngReader.read(Files.readAllBytes(folder.resolve("last.png"))).pixels();
        int[] rendered =
                PngReader.read(Files.readAllBytes(folder.resolve("render.png"))).pixels();
        assertThat(played).hasSameSizeAs(rendered);
        assertThat(IntStream.range(0, played.length)
                        .filter(i -> Math.abs((played[i] & 255) - (rendered[i] & 255)) > 3)
                        .count())
                .isLessThan(50);
        assertThat(Files.readAllLines(folder.resolve("classes.log")))
                .noneMatch(loaded -> loaded.contains(" Toolkit") || loaded.contains(" javafx."));
    }

    @Test
    void unsavedTextIsPlayedWithPathsFromTheScene() throws Exception {
        Files.writeString(
                folder.resolve("copy"),
                """
                {"version": 1, "view": [104, 56], "props": [{"id": "a", "image": "../assets/props/bush-far.png"}]}""");

        play(true, FIELD, "--unsaved", FIELD, "copy", "--frames", "1", "--screenshot", "shot.png")
                .exits(0);

        Bitmap shot = PngReader.read(Files.readAllBytes(folder.resolve("shot.png")));
        assertThat(shot.width()).isEqualTo(104);
        assertThat(shot.pixels()[30 * 104 + 52]).isNotEqualTo(Rgba.BLACK.argb());
    }

    @Test
    void missingArtFailsAScriptedRunAndLeavesNoPicture() throws Exception {
        Files.writeString(
                folder.resolve("a.scene.json"),
                """
                {"version": 1, "props": [{"id": "a", "image": "lost.png"}]}""");

        Call call = play(true, "a.scene.json", "--frames", "1", "--screenshot", "shot.png");

        assertThat(call.exits(1).err()).startsWith("a.scene.json:1:").contains("lost.png");
        assertThat(folder.resolve("shot.png")).doesNotExist();
    }

    @Test
    void aScreenshotNeverReplacesArt() throws Exception {
        Path scene = Park.in(folder).scene(Park.FOX);
        byte[] art = Files.readAllBytes(folder.resolve("fox.png"));
        Call call = play(true, scene, "--frames", "1", "--screenshot", "fox.png");

        assertThat(call.exits(1).err()).contains("is art that a scene uses");
        assertThat(folder.resolve("fox.png")).hasBinaryContent(art);
    }

    @Test
    void aScreenshotReplacesOnlyARenderedPicture() throws Exception {
        Park.in(folder).scene(Park.FOX);
        byte[] art = Files.readAllBytes(folder.resolve("fox.png"));
        Path empty = Files.writeString(folder.resolve("empty.scene.json"), "{\"version\": 1}");
        Call.of("render", empty, "-o", folder.resolve("shot.png")).exits(0);

        play(true, empty, "--frames", "1", "--screenshot", "shot.png").exits(0);
        Call.of("render", empty, "-o", folder.resolve("shot.png")).exits(0);
        Call call = play(true, empty, "--frames", "1", "--screenshot", "fox.png");

        assertThat(call.exits(1).err()).contains("fox.png", "not Groundline's own");
        assertThat(folder.resolve("fox.png")).hasBinaryContent(art);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDisplayItSaysSo() throws Exception {
        assertThat(play(false, FIELD).exits(1).err()).contains("needs a display");
    }

    @Test
    void aWindowsUserWithAnyNameGetsLibrariesFromAPlainPathAndNoWarning() throws Exception {
        Path temporary = Files.createDirectory(folder.resolve("Åse"));
        List<String> java =
                Call.commandLine("-D" + OperatingSystem.PROPERTY + "=WINDOWS", "-Djava.io.tmpdir=" + temporary);

        ProcessBuilder game = JavaProcess.call(java, List.of("play", FIELD.toString(), "--frames", "1"));
        game.environment().put("ProgramData", folder.resolve("shared").toString());

        assertThat(Call.of(game).exits(0).err()).doesNotContain("WARNING", "LWJGL", "error");
        assertThat(temporary).isEmptyDirectory();
        assertThat(folder.resolve("shared"))
                .isDirectoryRecursivelyContaining("glob:**/gdx-*/*gdx*")
                .isDirectoryRecursivelyContaining("glob:**/lwjgl-*/*glfw*");
    }

    @Test
    void wrongCallsOpenNoWindow() {
        assertThat(Call.of("play", FIELD, "--frames", "0").exits(2).err()).contains("--frames");
        assertThat(Call.of("play", FIELD, "--frames", "1.5").exits(2).err()).contains("is not a whole number");
        assertThat(Call.of("play", FIELD, "--time", "1,5").exits(2).err()).contains("is not a number");
        assertThat(Call.of("play", FIELD, "--screenshot", FIELD).exits(2).err()).contains(".png");
        assertThat(Call.of("play", FIELD.getParent(), "--time", "1").exits(2).err())
                .contains("folder");
        assertThat(Call.of("play", folder).exits(1).err()).contains("no scenes");
    }
}
