package dev.groundline.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Scene;
import dev.groundline.writing.DocumentWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.HexFormat;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocumentReaderTest {
    private static final FilePath FILE = new FilePath("/game/park.scene.json");
    private static final String CLEAN =
            """
            {
              "version": 1,
              "name": "Café 🌲",
              "background": "#aabbcc",
              "planes": [
                {"id": "sky", "type": "gradient", "colors": ["#000000", "#ffffff80"], "repeat": "xy"}
              ],
              "props": [
                {"id": "oak", "image": "my art/chêne.png", "frames": [10, 20], "at": [1.5, -2], "properties": {"hp": [1.50, null]}}
              ],
              "levels": [
                {"id": "cellar", "tiles": [
                  "#🌲#",
                  "# <"
                ]}
              ]
            }
            """;

    @Test
    void aCanonicalFileIsWrittenBackByteForByte() {
        assertThat(new String(DocumentWriter.write(read(CLEAN).orThrow()), UTF_8))
                .isEqualTo(CLEAN);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "UTF-16LE,false", "UTF-16BE,false", "UTF-32LE,true"})
    void everyEncodingGivesTheSameSceneAndTheSamePlaces(String encoding, boolean marked) {
        String text = (marked ? "\ufeff" : "") + CLEAN.replace("\n", "\r\n");
        Parsed<Scene> parsed = DocumentReader.read(FILE, text.getBytes(Charset.forName(encoding)), Scene.class);

        assertThat(parsed.orThrow()).isEqualTo(read(CLEAN).orThrow());
        assertThat(parsed.locate("")).isEqualTo(new TextPosition(1, 1));
        assertThat(parsed.locate("/props/0/frames/1")).isEqualTo(new TextPosition(9, 63));
    }

    @Test
    void aFileAsPeopleTypeItEqualsTheCleanOne() {
        String typed = CLEAN.replace("[10, 20]", "[10.0, 2e1,]")
                .replace("\"version\": 1", "\"version\": 1.0")
                .replace("#aabbcc", "#AABBCCFF")
                .replace("\"gradient\"", "\"Gradient\"")
                .replace("\"xy\"}", "\"XY\",},")
                .replace("my art/", "my art\\\\");

        assertThat(read(typed).orThrow()).isEqualTo(read(CLEAN).orThrow());
    }

    @Test
    void aFileOfAnotherKindOrAPictureIsOneProblem() {
        assertThat(DocumentReader.read(FILE, CLEAN.getBytes(UTF_8), CharacterSpec.class)
                        .problems())
                .singleElement()
                .hasToString(
                        "/game/park.scene.json:1:1: error wrong-kind: This is a scene file, where a character file is"
                                + " needed. Name one that ends in .character.json.");
        assertThat(DocumentReader.read(FILE, HexFormat.of().parseHex("89504e470d0a1a0a0000000d"), Scene.class)
                        .problems())
                .extracting(Problem::message)
                .containsExactly(SyntaxErrors.NOT_TEXT);
    }

    @Test
    void anActionCannotSetANegatedFlag() {
        Parsed<Scene> parsed = read(
                """
                {"version": 1, "hotspots": [{"id": "h", "do": [{"set": "open"}, {"set": "!open"}]}]}""");

        assertThat(parsed.value()).isNotNull();
        assertThat(parsed.problems()).singleElement().satisfies(problem -> {
            assertThat(problem.pointer()).isEqualTo("/hotspots/0/do/1/set");
            assertThat(problem.message()).endsWith("Write {\"clear\": \"open\"}.");
        });
    }

    @Test
    void fixedWordsAreReadUnderATurkishLocale() {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            Scene scene =
                    read("{\"version\": 1, \"camera\": {\"mode\": \"FIXED\"}}").orThrow();
            assertThat(DocumentWriter.inline(scene.camera())).isEqualTo("{\"mode\": \"fixed\"}");
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void reportsEveryProblemInOneRunWithItsPlace() {
        Parsed<Scene> parsed = read(
                """
                {"version": 1, "name": "é", "name": "b",
                 "planes": [{"id": "sky", "image": "s.png", "paralax": 0}, 7],
                 "props": [{"id": "sky", "image": "a.png", "at": [1, "2"], "opacity": 3}, {"image": "b.png"}]}
                """);

        assertThat(parsed.value()).isNull();
        assertThat(parsed.salvaged().planes()).hasSize(2);
        assertThat(parsed.problems())
                .extracting(p -> p.line() + ":" + p.column() + " " + p.code() + " " + p.pointer())
                .containsExactly(
                        "1:29 duplicate-key /name",
                        "2:45 unknown-key /planes/0/paralax",
                        "2:60 invalid-value /planes/1",
                        "3:19 duplicate-id /props/0/id",
                        "3:50 invalid-value /props/0/at",
                        "3:71 out-of-range /props/0/opacity",
                        "3:75 missing-key /props/1");
        assertThat(parsed.problems().get(1).message()).contains("\"paralax\"", "Did you mean \"parallax\"?");
        assertThat(parsed.problems().get(4).message()).contains("[1, \"2\"]", "[x, y]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            // hello                                          | syntax        | "note"
            /* hello */ "name": "a"                           | syntax        | "note"
            'name': 'a'                                       | syntax        | single quotes
            “name”: “a”                                       | syntax        | curly quote
            "name": “a”                                       | syntax        | curly quote
            name: "a"                                         | syntax        | double quotes
            "name": "a" "smooth": true                        | syntax        | comma
            "smooth": True                                    | syntax        | True
            "view": [NaN, 2]                                  | syntax        | NaN
            "ambient": "art\\wind.ogg"                        | syntax        | backslash
            "ambient": "art\\rain.ogg"                        | invalid-value | backslash
            "name": "a                                        | syntax        | ends in the middle
            <<<<<<< HEAD                                      | syntax        | conflict marker
            "view": [800.5, 600]                              | invalid-value | [800.5, 600]
            "view": [20000, 600]                              | out-of-range  | 20000
            "size": [1e999, 600]                              | out-of-range  | 1e999
            "size": [100, 100]                                | size-below-view | [100, 100]
            "name": null                                      | invalid-value | Leave it out
            "background": "red"                               | invalid-value | "red"
            "properties": {"a": {"b": 1, "b": 2}}             | duplicate-key | "b"
            "planes": [{"id": "a", "type": "hill"}]           | invalid-value | not "hill"
            "planes": [{"id": "a", "colors": []}]             | unknown-key   | "type": "gradient"
            "props": [{"id": "a", "imag": "a.png"}]           | unknown-key   | "image"
            "props": [{"id": "a"}]                            | missing-key   | "image"
            "props": [{"id": "a", "image": "a", "baseline": [[5, 0], [5, 1]]}] | baseline-order | [5, 1]
            "walk": [{"id": "a", "pionts": []}]               | unknown-key   | "points"
            "walk": [{"id": "a", "points": [[0, 0]]}]         | invalid-value | at least 3
            "bands": [{"top": 5, "variant": "a"}, {"top": 5, "variant": "b"}] | band-order | rising
            "hotspots": [{"id": "a", "do": [{"sya": "x"}]}]   | unknown-key   | Did you mean "say"
            "hotspots": [{"id": "a", "do": [{"say": "x", "set": "y"}]}] | unknown-key | its own action
            "tileset": {"size": [8, 8], "kinds": {"ab": {}}}  | tile-name     | "ab"
            """)
    void namesTheCause(String members, String code, String phrase) {
        assertThat(read("{\"version\": 1, " + members + "}").problems())
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.code()).isEqualTo(code);
                    assertThat(problem.message()).contains(phrase);
                });
    }

    @Test
    void aFileInALegacyEncodingIsToldToBeUtf8() {
        byte[] latin = "{\"version\": 1, \"name\": \"Café noir\"}".getBytes(StandardCharsets.ISO_8859_1);

        assertThat(DocumentReader.read(FILE, latin, Scene.class)
                        .problems()
                        .get(0)
                        .message())
                .contains("UTF-8");
    }

    @Test
    void aNewerFileGetsOneProblemAndNoValue() {
        Parsed<Scene> parsed = read("{\"lights\": [], \"version\": 2}");

        assertThat(parsed.problems()).extracting(Problem::code).containsExactly("newer-version");
        assertThat(parsed.salvaged()).isNull();
    }

    @Test
    void aBrokenRuleThatLosesNothingStillGivesTheValue() {
        Parsed<Scene> parsed = read("{\"version\": 1, \"size\": [10, 10]}");

        assertThat(parsed.value()).isNotNull();
        assertThatThrownBy(parsed::orThrow).isInstanceOf(ProblemException.class).hasMessageContaining(":1:24: error");
    }

    @Test
    void variantsWithDifferentStatesAreRefused() {
        byte[] text =
                """
                {"version": 1, "variants": [
                  {"id": "near", "states": {"idle": {"image": "a"}, "walk": {"image": "b"}}},
                  {"id": "far", "states": {"idle": {"image": "a"}}}]}
                """
                        .getBytes(UTF_8);
        Parsed<CharacterSpec> parsed = DocumentReader.read(FILE, text, CharacterSpec.class);

        assertThat(parsed.value()).isNull();
        assertThat(parsed.problems()).singleElement().asString().contains(":3:27:", "\"far\"", "\"walk\"");
    }

    @Test
    void aTemplateNeedsNoIdAndMayNotUseAnother() {
        String plain = "{\n  \"version\": 1,\n  \"image\": \"a.png\"\n}\n";
        PropTemplate template = DocumentReader.read(FILE, plain.getBytes(UTF_8), PropTemplate.class)
                .orThrow();
        byte[] nested = "{\"version\": 1, \"use\": \"b.prop.json\"}".getBytes(UTF_8);

        assertThat(DocumentWriter.write(template)).asString(UTF_8).isEqualTo(plain);
        assertThat(DocumentReader.read(FILE, nested, PropTemplate.class).value())
                .isNull();
    }

    @Test
    void halfOfASurrogatePairSurvives() {
        Scene scene = Scene.DEFAULT.withName("a\ud83cb\udf32c\ud83c");

        assertThat(DocumentReader.read(FILE, DocumentWriter.write(scene), Scene.class)
                        .orThrow())
                .isEqualTo(scene);
    }

    @Test
    void aMissingFileIsAProblem() {
        Documents documents = new Documents(file -> {
            throw new NoSuchFileException(file.value());
        });

        assertThat(documents.read(FILE, Scene.class).problems())
                .extracting(Problem::code)
                .containsExactly("missing-file");
        assertThat(documents.filesRead()).containsExactly(FILE);
    }

    private static Parsed<Scene> read(String text) {
        return DocumentReader.read(FILE, text.getBytes(UTF_8), Scene.class);
    }
}
