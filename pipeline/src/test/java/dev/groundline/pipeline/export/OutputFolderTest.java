package dev.groundline.pipeline.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.pipeline.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OutputFolderTest {
    @TempDir
    Path out;

    private interface Making {
        void into(Path staged) throws IOException;
    }

    @Test
    void whatAKilledExportLeftIsClearedAndNotShipped() throws IOException {
        Scenes.write(out.resolve(Staging.NAME + "/lock"), "");
        Scenes.write(out.resolve(Staging.NAME + "/work/shipped/art/half.png"), "cut off");

        export(staged -> Scenes.write(staged.resolve("game.jar"), "new"));

        assertThat(out.toFile().list()).containsExactlyInAnyOrder(".groundline-export", "game.jar");
    }

    @Test
    void aSecondExportLeavesARunningOneAlone() throws IOException {
        export(staged -> {
            Scenes.write(staged.resolve("game.jar"), "first");
            assertThatThrownBy(() -> export(other -> {})).hasMessageContaining("Another export");
        });

        assertThat(out.resolve("game.jar")).hasContent("first");
    }

    @Test
    void aFileWhereAFolderIsNeededStopsTheExportBeforeAnythingIsReplaced() throws IOException {
        export(staged -> Scenes.write(staged.resolve("a.scene.json"), "old"));
        Scenes.write(out.resolve("art"), "mine");

        assertThatThrownBy(() -> export(staged -> {
                    Scenes.write(staged.resolve("a.scene.json"), "new");
                    Scenes.write(staged.resolve("art/a.png"), "new");
                }))
                .hasMessageContaining("\"art\" is already in the folder");

        assertThat(out.resolve("a.scene.json")).hasContent("old");
        assertThat(out.toFile().list()).containsExactlyInAnyOrder(".groundline-export", "a.scene.json", "art");
    }

    @Test
    void aFileThatWasEditedSinceIsNeverReplaced() throws IOException {
        export(staged -> Scenes.write(staged.resolve("a.scene.json"), "old"));
        Scenes.write(out.resolve("a.scene.json"), "typed");

        assertThatThrownBy(() -> export(staged -> Scenes.write(staged.resolve("a.scene.json"), "new")))
                .hasMessageContaining("\"a.scene.json\" is already in the folder");

        assertThat(out.resolve("a.scene.json")).hasContent("typed");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no POSIX permissions, and links need a privilege")
    void linksAndPermissionsSurviveEachExport() throws IOException {
        for (String target : List.of("first", "second")) {
            export(staged -> {
                Scenes.write(staged.resolve("game.jar"), target);
                Scenes.write(staged.resolve("app/" + target), target).toFile().setExecutable(true);
                Files.createSymbolicLink(staged.resolve("app/link"), Path.of(target));
            });
            if (target.equals("first")) {
                Files.setPosixFilePermissions(out.resolve("game.jar"), PosixFilePermissions.fromString("rwx------"));
            }
        }

        assertThat(out.resolve("app").toFile().list()).containsExactlyInAnyOrder("link", "second");
        assertThat(out.resolve("app/link"))
                .isSymbolicLink()
                .hasContent("second")
                .isExecutable();
        assertThat(Files.getPosixFilePermissions(out.resolve("game.jar")))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    private void export(Making making) throws IOException {
        OutputFolder folder = new OutputFolder(out);
        try (Staging staging = folder.stage()) {
            Path staged = staging.folder("shipped");
            making.into(staged);
            folder.replaceWith(Staging.filesIn(staged), staging);
        }
    }
}
