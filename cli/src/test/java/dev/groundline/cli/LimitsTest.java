package dev.groundline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.format.FileLimits;
import dev.groundline.scene.Limits;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The stated limits, in a process with a 512 MB heap. */
class LimitsTest {
    @TempDir
    Path folder;

    @Test
    void aMillionPropsAreReadAndWritten() throws Exception {
        Park.in(folder);

        run("format", "--check", props("most", FileLimits.ITEMS)).exits(0);
    }

    @Test
    void whateverIsPastALimitIsRefusedByName() throws Exception {
        Park park = Park.in(folder);
        props("items", FileLimits.ITEMS + 1);
        park.write("nesting.scene.json", "'properties': " + "[".repeat(1_000_000));
        park.write("text.scene.json", "'note': '" + "a".repeat(FileLimits.TEXT + 1) + "'");
        park.write("digits.scene.json", "'properties': " + "9".repeat(100_000));
        park.write("side.scene.json", "'size': [1000001, 600]");
        park.write("view.scene.json", "'view': [16385, 600]");
        park.write("levels.scene.json", "'levels': [" + repeat(Limits.LEVELS + 1, "{'id': 'l%d'},") + "]");
        park.write(
                "cells.scene.json",
                "'levels': [{'id': 'a', 'tiles': ['" + ".".repeat(100_000) + "'," + "'',".repeat(100_000) + "]}]");
        park.write("problems.scene.json", repeat(100_000, "'k%d': 0,"));
        try (RandomAccessFile sparse =
                new RandomAccessFile(folder.resolve("bytes.scene.json").toFile(), "rw")) {
            sparse.setLength(3_000_000_000L);
        }

        assertThat(run("validate", folder).exits(1).out())
                .containsPattern("items.scene.json.*more than 1,000,000 items")
                .containsPattern("nesting.scene.json.*more than 200 deep")
                .containsPattern("text.scene.json.*1,000,000 characters")
                .containsPattern("digits.scene.json.*1,000 digits")
                .containsPattern("side.scene.json.*from 1 to 1000000")
                .containsPattern("view.scene.json.*from 1 to 16384")
                .containsPattern("levels.scene.json.*the limit is 256")
                .containsPattern("cells.scene.json.*the limit is 64,000,000")
                .containsPattern("problems.scene.json.*stopped after 1,000 problems")
                .containsPattern("bytes.scene.json.*the limit is 200,000,000");
    }

    private Path props(String name, int count) throws IOException {
        Path file = folder.resolve(name + ".scene.json");
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("{\n  \"version\": 1,\n  \"size\": [1000000, 1000000],\n  \"props\": [");
            for (int i = 0; i < count; i++) {
                out.write((i == 0 ? "" : ",") + "\n    {\"id\": \"p" + i + "\", \"image\": \"crate.png\", \"at\": ["
                        + (i % 1000 * 999 + 1) + ", " + i / 1000 * 999 + "]}");
            }
            out.write("\n  ]\n}\n");
        }
        return file;
    }

    private static String repeat(int count, String pattern) {
        return IntStream.range(0, count)
                .mapToObj(i -> pattern.replace("%d", Integer.toString(i)))
                .collect(Collectors.joining());
    }

    private static Call run(Object... args) throws Exception {
        ProcessBuilder command = new ProcessBuilder(Call.commandLine("-Xmx512m"));
        Stream.of(args).map(Object::toString).forEach(command.command()::add);
        Call call = Call.of(command);
        assertThat(call.out() + call.err()).doesNotContain("\tat ", "memory");
        return call;
    }
}
