package dev.groundline.pipeline.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.pipeline.binary.FileCursor;
import dev.groundline.pipeline.binary.ZipReader;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ZipWriterTest {

    /** One of the JDK's readers goes by the index, and the other by each entry's own header and check sum. */
    @ParameterizedTest
    @ValueSource(ints = {3, 70_000})
    void theJdkReadsNewAndCopiedEntries(int count, @TempDir Path root) throws IOException {
        Path first = root.resolve("first.zip");
        Path copy = root.resolve("copy.zip");
        ZipWriter.save(first, zip -> {
            for (int i = 0; i < count; i++) {
                zip.add(name(i), content(i));
            }
        });
        try (FileCursor source = FileCursor.open(first, ByteOrder.LITTLE_ENDIAN)) {
            ZipWriter.save(copy, zip -> {
                for (ZipReader.PackedEntry entry : ZipReader.entries(source).values()) {
                    zip.add(entry.name(), entry);
                }
            });
        }

        assertThat(Files.mismatch(first, copy)).isEqualTo(-1);
        try (ZipFile indexed = new ZipFile(copy.toFile());
                ZipInputStream inOrder = new ZipInputStream(Files.newInputStream(copy))) {
            assertThat(indexed.size()).isEqualTo(count);
            assertThat(indexed.getInputStream(indexed.getEntry(name(count - 1))))
                    .hasBinaryContent(content(count - 1));
            for (int i = 0; i < 3; i++) {
                assertThat(inOrder.getNextEntry().getName()).isEqualTo(name(i));
                assertThat(inOrder.readAllBytes()).isEqualTo(content(i));
            }
        }
    }

    private static String name(int index) {
        return "for\u00eat/" + index + (index < 2 ? ".json" : ".png");
    }

    private static byte[] content(int index) {
        return String.valueOf(index).repeat(index % 9).getBytes(UTF_8);
    }
}
