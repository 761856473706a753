package dev.groundline.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.cli.Call;
import dev.groundline.scene.Band;
import dev.groundline.scene.Document;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileKind;
import dev.groundline.scene.Tileset;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class MergeCommandTest {
    private static final Prop OAK = Prop.of("oak", "missing/oak.png", new Point(1, 1));
    private static final Scene BASE = Scene.DEFAULT.withProps(List.of(OAK));

    @TempDir
    Path folder;

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the driver line is quoted for a POSIX shell")
    void gitKeepsBothOfTwoAddedProps() throws Exception {
        Prop bush = Prop.of("bush", "bush.png", new Point(5, 5));
        Prop rock = Prop.of("rock", "rock.png", new Point(9, 9));

        gitMerge(BASE.withProps(List.of(OAK, bush)), BASE.withProps(List.of(OAK, rock)))
                .exits(0);

        assertThat(folder.resolve("my park.scene.json"))
                .hasBinaryContent(DocumentWriter.write(BASE.withProps(List.of(OAK, bush, rock))));
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the driver line is quoted for a POSIX shell")
    void gitStopsAtTwoPropsAddedUnderOneId() throws Exception {
        Prop bush = Prop.of("prop-1", "bush.png", new Point(5, 5));
        Prop rock = Prop.of("prop-1", "rock.png", new Point(9, 9));

        Call merge = gitMerge(BASE.withProps(List.of(OAK, bush)), BASE.withProps(List.of(OAK, rock)))
                .exits(1);

        assertThat(merge.out()).contains("my park.scene.json: conflict in prop \"prop-1\"");
        assertThat(folder.resolve("my park.scene.json")).content().contains("bush.png", "rock.png");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the driver line is quoted for a POSIX shell")
    void gitStopsAtATrueConflictWithBothSidesInTheFile() throws Exception {
        Scene ours = BASE.withName("Park").withProps(List.of(OAK.withAt(new Point(2, 2))));
        Scene theirs = BASE.withProps(List.of(OAK.withAt(new Point(3, 3)).withOpacity(0.5)));

        Call merge = gitMerge(ours, theirs).exits(1);

        assertThat(merge.out()).contains("conflict in prop \"oak\": at: ours is [2, 2], theirs is [3, 3]");
        assertThat(git("status", "--porcelain").out()).startsWith("UU");
        assertThat(folder.resolve("my park.scene.json"))
                .hasContent(
                        """
                {
                  "version": 1,
                  "name": "Park",
                  "props": [
                <<<<<<< ours
                    {"id": "oak", "image": "missing/oak.png", "at": [2, 2], "opacity": 0.5}
                =======
                    {"id": "oak", "image": "missing/oak.png", "at": [3, 3], "opacity": 0.5}
                >>>>>>> theirs
                  ]
                }
                """);
    }

    @Test
    void theKindOfFileIsFoundFromItsContent() throws IOException {
        Tileset base = Tileset.DEFAULT;
        TileKind floor = TileKind.DEFAULT.withColor(Rgba.WHITE);
        Path ours = save("b", base.withKinds(Map.of(".", floor)));

        Call.of("merge", save("a", base), ours, save("c", base.withKinds(Map.of("#", floor))))
                .exits(0);

        assertThat(ours).content().contains("\".\": {", "\"#\": {");
    }

    @Test
    void anEmptyBaseMeansThatBothSidesMadeTheFile() throws IOException {
        Path ours = save("b", BASE);

        Call.of("merge", Files.createFile(folder.resolve("a")), ours, save("c", Scene.DEFAULT.withName("Park")))
                .exits(0);

        assertThat(ours).hasBinaryContent(DocumentWriter.write(BASE.withName("Park")));
    }

    @Test
    void changesThatBreakARuleTogetherAreAConflict() throws IOException {
        Path ours = save("b", bands(200, 300));

        Call merge = Call.of("merge", save("a", bands(0, 300)), ours, save("c", bands(0, 100)))
                .exits(1);

        assertThat(merge.err()).contains("conflict in bands", "rising tops");
        assertThat(keeping("ours", ours)).isEqualTo(text(bands(200, 300)));
        assertThat(keeping("theirs", ours)).isEqualTo(text(bands(0, 100)));
    }

    @Test
    void aNewerVersionIsNeverMerged() throws IOException {
        Path ours = save("b", BASE);
        Path theirs = Files.writeString(folder.resolve("c"), "{\"version\": 2}");

        assertThat(Call.of("merge", save("a", BASE), ours, theirs, "--name", "park")
                        .exits(1)
                        .err())
                .contains("park (theirs):1:13: error newer-version");
        assertThat(keeping("ours", ours)).isEqualTo(text(BASE));
        assertThat(keeping("theirs", ours)).isEqualToIgnoringNewLines("{\"version\": 2}");
    }

    @Test
    void aMistypedKeyOfTheirsLeavesTheirWorkBetweenMarkers() throws IOException {
        Scene moved = BASE.withProps(List.of(OAK.withAt(new Point(7, 7))));
        Path ours = save("b", BASE.withName("Ölgarten"));
        Path theirs = Files.writeString(folder.resolve("c"), text(moved).replace("image", "imgae"));

        assertThat(Call.of("merge", save("a", BASE), ours, theirs).exits(1).err())
                .contains("(theirs):4:", "imgae");
        assertThat(keeping("ours", ours)).isEqualTo(text(BASE.withName("Ölgarten")));
        assertThat(keeping("theirs", ours).replace("imgae", "image")).isEqualTo(text(moved.withName("Ölgarten")));
    }

    @Test
    void aMistypedKeyThatOneSideHasMendedIsNoConflict() throws IOException {
        Path base = Files.writeString(folder.resolve("a"), text(BASE).replace("image", "imgae"));
        Path ours = save("b", BASE);
        Path theirs = Files.writeString(
                folder.resolve("c"), text(BASE.withName("Park")).replace("image", "imgae"));

        Call.of("merge", base, ours, theirs).exits(0);

        assertThat(ours).hasBinaryContent(DocumentWriter.write(BASE.withName("Park")));
    }

    /** A file that has conflicts, once one side of each is chosen. */
    private static String keeping(String side, Path file) throws IOException {
        String text = Files.readString(file);
        assertThat(text).contains("<<<<<<< ours");
        return text.replaceAll(
                "(?s)<{7} ours\n(?<ours>.*?)(\\|{7} base\n.*?)?={7}\n(?<theirs>.*?)>{7} theirs\n", "${" + side + "}");
    }

    private static String text(Document document) {
        return new String(DocumentWriter.write(document), StandardCharsets.UTF_8);
    }

    private static Scene bands(double far, double near) {
        return Scene.DEFAULT.withBands(List.of(new Band(far, "far"), new Band(near, "near")));
    }

    private Call gitMerge(Scene ours, Scene theirs) throws Exception {
        String driver =
                Call.commandLine().stream().map(word -> "'" + word + "' ").collect(Collectors.joining());
        git("init", "-q", "-b", "main").exits(0);
        git("config", "merge.groundline.driver", driver + "merge %O %A %B --name %P")
                .exits(0);
        Files.writeString(folder.resolve(".gitattributes"), "*.scene.json merge=groundline\n");
        commit(BASE);
        git("checkout", "-q", "-b", "theirs").exits(0);
        commit(theirs);
        git("checkout", "-q", "main").exits(0);
        commit(ours);
        return git("merge", "--no-edit", "theirs");
    }

    private void commit(Scene scene) throws Exception {
        save("my park.scene.json", scene);
        git("add", "-A").exits(0);
        git("commit", "-q", "-m", "Edit the park").exits(0);
    }

    private Call git(String... args) throws Exception {
        ProcessBuilder git = new ProcessBuilder("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid");
        git.command().addAll(List.of(args));
        // A hook that runs the tests must not have them act on its own repository.
        git.environment().keySet().removeIf(variable -> variable.startsWith("GIT_"));
        git.environment().putAll(Map.of("GIT_CONFIG_GLOBAL", "/dev/null", "GIT_CONFIG_NOSYSTEM", "1"));
        return Call.of(git.directory(folder.toFile()).redirectErrorStream(true));
    }

    private Path save(String name, Document document) throws IOException {
        return Files.write(folder.resolve(name), DocumentWriter.write(document));
    }
}
