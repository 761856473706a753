package dev.groundline.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The files in {@code version-1} use every key of the first release. They never change, and every release opens them. */
class VersionOneTest {
    @ParameterizedTest
    @EnumSource(FileKind.class)
    void opensWhole(FileKind kind) throws IOException {
        byte[] released;
        try (InputStream in = VersionOneTest.class.getResourceAsStream("/version-1/all" + kind.ending())) {
            released = in.readAllBytes();
        }
        Parsed<? extends Document> parsed =
                DocumentReader.read(new FilePath("/all" + kind.ending()), released, kind.type());
        ObjectMapper json = new ObjectMapper();

        assertThat(parsed.problems()).isEmpty();
        assertThat(json.readTree(DocumentWriter.write(parsed.orThrow()))).isEqualTo(json.readTree(released));
    }
}
