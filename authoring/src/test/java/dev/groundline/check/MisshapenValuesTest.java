package dev.groundline.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.format.Problem;
import dev.groundline.format.RandomDocuments;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.world.Assets;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A value of the wrong shape is a problem at its place. What is left of the file can be checked, and written for a repair. */
class MisshapenValuesTest extends Workshop {
    private static final int SEEDS = 12;
    private static final List<String> SHAPES = List.of("null", "[]", "{}", "[7, 7]");

    @Test
    void aPatrolWithoutItsInnerBrackets() {
        assertThat(found(FOX.replace("}]", ", 'patrol': [100, 200]}]")))
                .containsExactly("invalid-value /actors/0/patrol/0", "invalid-value /actors/0/patrol/1");

        FilePath file = FilePath.of(folder.resolve("test.scene.json"));
        Scene salvaged = assets().documents().read(file, Scene.class).salvaged();
        assertThat(DocumentReader.read(file, DocumentWriter.write(salvaged), Scene.class)
                        .problems())
                .as("what stands in for them cannot be saved unnoticed")
                .extracting(Problem::pointer)
                .containsExactly("/actors/0/patrol/0/0", "/actors/0/patrol/1/0");
    }

    @Test
    void aGradientsStopAsAPercentage() {
        assertThat(found(
                        "'planes': [{'id': 'sky', 'type': 'gradient', 'colors': ['#000000', '#ff0000', '#ffffff'],",
                        "'stops': [0, '50%', 1]}]"))
                .containsExactly("invalid-value /planes/0/stops/1");
    }

    @Test
    void aTilesShapeWithoutItsInnerBrackets() {
        assertThat(found(
                        "'tileset': {'size': [20, 30], 'sheets': [{'id': 'b', 'image': 'bush.png',",
                        "'tiles': {'A1': {'shapes': [0, 9]}}}]}"))
                .containsExactly(
                        "invalid-value /tileset/sheets/0/tiles/A1/shapes/0",
                        "invalid-value /tileset/sheets/0/tiles/A1/shapes/1");
    }

    @ParameterizedTest
    @EnumSource
    void anyValueInAnyShape(FileKind kind) throws IOException {
        Map<String, Gap> gaps = new HashMap<>();
        for (long seed = 0; seed < SEEDS; seed++) {
            findGaps(new String(DocumentWriter.write(new RandomDocuments(seed).document(kind.type())), UTF_8), gaps);
        }
        FilePath file = write("test" + kind.ending(), "");
        Assets art = assets();
        Map<String, Exception> failures = new TreeMap<>();
        gaps.forEach((key, gap) -> {
            for (String shape : SHAPES) {
                try {
                    checkAndWrite(file, (gap.before + shape + gap.after).getBytes(UTF_8), art);
                } catch (RuntimeException e) {
                    failures.put(key + " as " + shape, e);
                }
            }
        });

        assertThat(gaps).isNotEmpty();
        assertThat(failures).isEmpty();
    }

    /** The text stands in for the file's, since writing each one to the disk would take a third of the time. */
    private static void checkAndWrite(FilePath file, byte[] text, Assets art) {
        Assets assets = art.withDocumentsFrom(path -> path.equals(file) ? text : FileSource.DISK.read(path));
        Document salvaged =
                assets.documents().read(file, FileKind.readAs(file).type()).salvaged();
        assertThat(new Validator(assets).check(file)).extracting(Problem::line).allMatch(line -> line > 0);
        assertThat(DocumentWriter.write(salvaged)).isNotEmpty();
    }

    /** A file's text, less one value. */
    private record Gap(String before, String after) {}

    /** Keeps one gap for each key and each depth of items in it, from the shortest text that has one. */
    private static void findGaps(String text, Map<String, Gap> gaps) throws IOException {
        try (JsonParser parser = new JsonFactory().createParser(text.toCharArray())) {
            Deque<Integer> starts = new ArrayDeque<>();
            for (JsonToken token = parser.nextValue(); token != null; token = parser.nextValue()) {
                if (!token.isStructEnd()) {
                    starts.push((int) parser.currentTokenLocation().getCharOffset());
                }
                if (!token.isStructStart()) {
                    parser.finishToken();
                    int end = (int) parser.currentLocation().getCharOffset();
                    Gap gap = new Gap(text.substring(0, starts.pop()), text.substring(end));
                    String pointer = parser.getParsingContext().pathAsPointer().toString();
                    String key = keyOf(pointer);
                    if (!starts.isEmpty()) {
                        gaps.merge(key, gap, (one, other) -> length(one) <= length(other) ? one : other);
                    }
                }
            }
        }
    }

    /** The last two keys of a pointer, with [] for each index and * for each name that the user chose. */
    private static String keyOf(String pointer) {
        return pointer.replaceAll("/\\d+(?=/|$)", "[]")
                .replaceAll("/(?![a-z][a-zA-Z]+(?:[/\\[]|$))[^/\\[]*", "/*")
                .replaceFirst(".*(/[^/]*/[^/]*)$", "$1");
    }

    private static int length(Gap gap) {
        return gap.before.length() + gap.after.length();
    }
}
