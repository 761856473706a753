package dev.groundline.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.writing.DocumentWriter;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Feeds the reader seeded mutations of sound files. {@code -Dfuzz.runs} makes it a long run. */
class ReaderFuzzTest {
    private static final int RUNS = Integer.getInteger("fuzz.runs", 4000);
    private static final FilePath FILE = new FilePath("/game/any.json");
    private static final List<String> PIECES = List.of(
            "{",
            "}",
            "[",
            "]",
            ",",
            ":",
            "\"",
            "\\",
            "null",
            "true",
            "-",
            "1e999",
            "-0",
            "0.5",
            "[]",
            "{}",
            "\"\"",
            "\"type\": 3,",
            "\"version\": 2,",
            "\"id\": \"a\",",
            "\\ud800",
            "\u0000",
            "\ufeff",
            "//",
            "\r",
            "99999999999999999999");

    @Test
    void everyInputEndsInADocumentOrAClearProblem() {
        assertTimeoutPreemptively(Duration.ofSeconds(60 + RUNS / 100), () -> {
            for (int seed = 0; seed < RUNS; seed++) {
                Random random = new Random(seed * 31L);
                FileKind kind = List.of(FileKind.values()).get(Math.max(0, seed % 10 - 4));
                byte[] bytes = DocumentWriter.write(new RandomDocuments(seed / 20).document(kind.type()));
                if (seed % 17 == 0) {
                    bytes = new String(bytes, StandardCharsets.UTF_8).getBytes(StandardCharsets.UTF_16);
                }
                for (int n = random.nextInt(3); n >= 0; n--) {
                    bytes = mutate(bytes, random);
                }
                try {
                    check(bytes, kind);
                } catch (RuntimeException | AssertionError e) {
                    throw new AssertionError("seed " + seed + ": " + new String(bytes, StandardCharsets.UTF_8), e);
                }
            }
        });
    }

    private static void check(byte[] bytes, FileKind kind) {
        Parsed<? extends Document> parsed = DocumentReader.read(FILE, bytes, kind.type());
        if (parsed.value() == null) {
            assertThat(parsed.problems()).isNotEmpty();
        } else {
            byte[] saved = DocumentWriter.write(parsed.value());
            assertThat(DocumentWriter.write(
                            DocumentReader.read(FILE, saved, kind.type()).value()))
                    .isEqualTo(saved);
        }
        for (Problem problem : parsed.problems()) {
            assertThat(Math.min(problem.line(), problem.column())).isPositive();
            assertThat(problem.message())
                    .doesNotContain("Exception", "JsonReadFeature", "Source:", "\n")
                    .hasSizeLessThan(1500);
        }
    }

    private static byte[] mutate(byte[] bytes, Random random) {
        if (bytes.length == 0) {
            return bytes;
        }
        int start = random.nextInt(bytes.length);
        int end = Math.min(bytes.length, start + random.nextInt(6));
        byte[] piece = PIECES.get(random.nextInt(PIECES.size())).getBytes(StandardCharsets.UTF_8);
        switch (random.nextInt(8)) {
            case 0 -> end = bytes.length;
            case 1 -> piece = new byte[] {(byte) random.nextInt()};
            case 2 -> piece = Arrays.copyOfRange(bytes, Math.max(0, start - random.nextInt(80)), start);
            case 3 -> piece = new byte[0];
            case 4, 5, 6 -> {
                // Replaces a simple value, so that the text is often still JSON.
                while (start < bytes.length && bytes[Math.max(0, start - 1)] != ' ') {
                    start++;
                }
                end = start;
                while (end < bytes.length && ",]}\n".indexOf(bytes[end]) < 0) {
                    end++;
                }
            }
            default -> end = start;
        }
        return ByteBuffer.allocate(bytes.length - (end - start) + piece.length)
                .put(bytes, 0, start)
                .put(piece)
                .put(bytes, end, bytes.length - end)
                .array();
    }
}
