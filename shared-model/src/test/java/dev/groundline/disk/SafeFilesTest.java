package dev.groundline.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs POSIX permissions and links")
class SafeFilesTest {
    private static final byte[] OLD = "old".getBytes(StandardCharsets.UTF_8);
    private static final byte[] NEW = "newer".getBytes(StandardCharsets.UTF_8);

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void saveOld() throws IOException {
        file = Files.write(folder.resolve("a.scene.json"), OLD);
    }

    @Test
    void keepsPermissionsAndLeavesNothingBehind() throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
        SafeFiles.write(file, NEW);

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw----");
        assertOnly(NEW);
    }

    @Test
    void aNewFileGetsTheUsualPermissionsAndItsFolder() throws IOException {
        Path fresh = folder.resolve("new/deep/b.json");
        SafeFiles.write(fresh, NEW);

        assertThat(Files.getPosixFilePermissions(fresh)).isEqualTo(Files.getPosixFilePermissions(file));
    }

    @Test
    void equalBytesAreNotWritten() throws IOException {
        Files.setLastModifiedTime(file, FileTime.fromMillis(1000));
        SafeFiles.write(file, OLD);

        assertThat(Files.getLastModifiedTime(file).toMillis()).isEqualTo(1000);
    }

    @Test
    void aLinkStaysALinkEvenWhereItsTargetIsNew() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), file.getFileName());
        Path dangling = Files.createSymbolicLink(folder.resolve("dangling"), Path.of("later"));
        SafeFiles.write(link, NEW);
        SafeFiles.write(dangling, NEW);

        assertThat(List.of(link, dangling)).allMatch(Files::isSymbolicLink);
        assertThat(file).hasBinaryContent(NEW);
        assertThat(folder.resolve("later")).hasBinaryContent(NEW);
    }

    @Test
    void aLoopOfLinksIsRefused() throws IOException {
        Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));

        assertThatThrownBy(() -> SafeFiles.write(loop, NEW)).hasMessageContaining("form a loop");
    }

    @Test
    void aReadOnlyFileIsLeftAlone() throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));

        assertThatThrownBy(() -> SafeFiles.write(file, NEW)).hasMessage(file + ": it is read-only");
        assertOnly(OLD);
    }

    @Test
    void aReadOnlyFolderIsLeftAlone() throws IOException {
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("r-xr-xr-x"));
        try {
            assertThatThrownBy(() -> SafeFiles.write(file, NEW)).hasMessage(file + ": its folder is read-only");
            assertOnly(OLD);
        } finally {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
        }
    }

    /** A cap on the size of files makes the system fail a write halfway, as a full disk does. */
    @Test
    void aDiskThatFillsUpLeavesTheOldFile() throws Exception {
        Process saver = saver("sh", "-c", "trap '' XFSZ; ulimit -f 16; exec \"$@\"", "sh");

        assertThat(new String(saver.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains(file + ": file too large");
        assertThat(saver.waitFor()).isNotZero();
        assertOnly(OLD);
    }

    @Test
    void twoSaversAtOnceLeaveOneWholeFile() {
        IntStream.range(0, 40).parallel().forEach(i -> {
            try {
                SafeFiles.write(file, Saver.content(i));
                assertWhole(Files.readAllBytes(file));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    @Test
    void aProcessKilledAtTwoHundredRandomMomentsLeavesAWholeFile() throws Exception {
        Random random = new Random(1);
        for (int kill = 0; kill < 200; kill++) {
            Process saver = saver();
            try {
                assertThat(saver.getInputStream().read())
                        .as("the sign of its first save")
                        .isEqualTo('!');
                LockSupport.parkNanos(random.nextInt(4_000_000));
            } finally {
                saver.destroyForcibly().waitFor();
            }
            assertWhole(Files.readAllBytes(file));
        }
    }

    private Process saver(String... prefix) throws IOException {
        List<String> line = new ArrayList<>(List.of(prefix));
        line.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        line.addAll(
                List.of("-Xint", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", "target/classes:target/test-classes"));
        line.addAll(List.of(Saver.class.getName(), file.toString()));
        return new ProcessBuilder(line).redirectErrorStream(true).start();
    }

    private static void assertWhole(byte[] bytes) {
        assertThat(bytes.length > 0 && Arrays.equals(bytes, Saver.content(bytes[0])))
                .as("the file is whole")
                .isTrue();
    }

    private void assertOnly(byte[] content) {
        assertThat(file).hasBinaryContent(content);
        assertThat(folder.toFile().list()).containsExactly("a.scene.json");
    }

    /** Saves one version after another until it is killed. */
    static final class Saver {
        private Saver() {}

        static byte[] content(int version) {
            return String.valueOf((char) version).repeat(100_000 + version).getBytes(StandardCharsets.ISO_8859_1);
        }

        public static void main(String[] args) throws IOException {
            for (int saves = 0; saves < 10_000; saves++) {
                SafeFiles.write(Path.of(args[0]), content(saves % 100));
                System.out.print('!');
                System.out.flush();
            }
        }
    }
}
