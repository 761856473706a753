package dev.groundline.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.groundline.disk.SafeFiles;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps the committed schemas and the reference page current. {@code -Dregenerate} rewrites them. */
class SchemaTest {
    private static final Path ROOT = Path.of(System.getProperty("groundline.root"));
    private static final String MARK = "<!-- SchemaTest writes everything below this line. -->\n";
    private static final Map<FileKind, Schema> SCHEMAS = new EnumMap<>(FileKind.class);

    @ParameterizedTest
    @EnumSource(FileKind.class)
    void theCommittedSchemaIsCurrent(FileKind kind) throws IOException {
        assertCurrent(ROOT.resolve("schema/" + kind + ".schema.json"), SchemaGenerator.of(kind));
    }

    @Test
    void theReferencePageIsCurrent() throws IOException {
        Path page = ROOT.resolve("docs/format.md");
        String text = Files.readString(page);

        assertCurrent(page, text.substring(0, text.indexOf(MARK)) + MARK + FormatReference.tables());
    }

    @Test
    void theSchemaAcceptsTheDemos() throws IOException {
        try (Stream<Path> files = Files.walk(ROOT.resolve("scenes"))) {
            for (Path file : files.toList()) {
                Optional<FileKind> kind = FileKind.of(FilePath.of(file));
                if (kind.isPresent()) {
                    assertThat(complaints(kind.get(), Files.readString(file)))
                            .as("%s", file)
                            .isEmpty();
                }
            }
        }
    }

    @Property(tries = 150, seed = "6")
    void theSchemaAndTheReaderAgreeOnWhatIsWritten(@ForAll FileKind kind, @ForAll long seed) throws IOException {
        Document document = new RandomDocuments(seed).document(kind.type());
        String text = new String(DocumentWriter.write(document), StandardCharsets.UTF_8);
        boolean lacksImage = DocumentWriter.asSaved(new FilePath("/a"), document).problems().stream()
                .anyMatch(problem -> problem.code().equals("missing-key"));

        assertThat(complaints(kind, text).isEmpty()).as(text).isEqualTo(!lacksImage);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'nmae': 'a'",
                "'view': [0, 600]",
                "'background': 'red'",
                "'props': [{'id': 'a'}]",
                "'planes': [{'id': 'a', 'image': 'a', 'amplitude': 3}]",
                "'planes': [{'id': 'a', 'type': 'gradient', 'colors': ['#000000']}]",
                "'hotspots': [{'id': 'a', 'do': [{'say': 'a', 'set': 'b'}]}]",
                "'hotspots': [{'id': 'a', 'do': [{}]}]",
                "'camera': {'mode': 'chase'}"
            })
    void theSchemaRejectsMistakes(String members) throws IOException {
        assertThat(complaints(FileKind.SCENE, "{\"version\": 1, " + members.replace('\'', '"') + "}"))
                .isNotEmpty();
    }

    private static List<?> complaints(FileKind kind, String text) throws IOException {
        if (!SCHEMAS.containsKey(kind)) {
            SCHEMAS.put(
                    kind,
                    SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                            .getSchema(SchemaGenerator.of(kind)));
        }
        return SCHEMAS.get(kind).validate(text, InputFormat.JSON);
    }

    private static void assertCurrent(Path file, String expected) throws IOException {
        if (Boolean.getBoolean("regenerate")) {
            SafeFiles.write(file, expected.getBytes(StandardCharsets.UTF_8));
        }
        assertThat(file)
                .as("To update it: mvn -pl authoring -am test -Dtest=SchemaTest -Dregenerate")
                .usingCharset(StandardCharsets.UTF_8)
                .hasContent(expected);
    }
}
