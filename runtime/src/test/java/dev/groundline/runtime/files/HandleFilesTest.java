package dev.groundline.runtime.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.files.FileHandle;
import dev.groundline.scene.FilePath;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HandleFilesTest {
    /** A handle of a game's own, in an archive where each file holds its own path. */
    private static final class Packed extends FileHandle {
        Packed(String path) {
            super(path);
        }

        @Override
        public FileHandle parent() {
            return new Packed(Objects.toString(file.getParent(), ""));
        }

        @Override
        public FileHandle child(String name) {
            return new Packed(path().isEmpty() ? name : path() + "/" + name);
        }

        @Override
        public boolean exists() {
            return !name().equals("lost.png");
        }

        @Override
        public InputStream read() {
            return new ByteArrayInputStream(path().getBytes(StandardCharsets.UTF_8));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "levels/one/a.json, ../../art/b.png, art/b.png",
        "a.json, art/b.png, art/b.png",
        "a.json, ../art/b.png, ../art/b.png",
        "./levels/a.json, b.png, ./levels/b.png",
        "../levels/a.json, ../art/b.png, ../art/b.png",
        "/games/levels/a.json, ../b.png, /games/b.png"
    })
    void findsAFileFromTheOneThatNamesIt(String first, String named, String expected) throws IOException {
        HandleFiles files = new HandleFiles(new Packed(first));

        assertThat(files.read(files.first())).asString(StandardCharsets.UTF_8).isEqualTo(first);
        assertThat(files.read(new FilePath(named).from(files.first())))
                .asString(StandardCharsets.UTF_8)
                .isEqualTo(expected);
        assertThatThrownBy(() -> files.read(new FilePath("lost.png").from(files.first())))
                .isInstanceOf(NoSuchFileException.class);
    }
}
