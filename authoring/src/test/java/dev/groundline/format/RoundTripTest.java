package dev.groundline.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.groundline.references.Namespace;
import dev.groundline.references.References;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scene;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RoundTripTest {
    private static final FilePath FILE = new FilePath("/game/scenes/any.json");

    @Property(tries = 600, seed = "1")
    void writingThenReadingGivesTheSameDocument(@ForAll FileKind kind, @ForAll long seed) {
        Document document = new RandomDocuments(seed).document(kind.type());
        byte[] written = DocumentWriter.write(document);
        Parsed<? extends Document> read = DocumentReader.read(FILE, written, kind.type());

        assertThat(read.value()).as("%s", read.problems()).isEqualTo(document);
        assertThat(DocumentWriter.write(read.value())).isEqualTo(written);
        assertThat(read.problems())
                .isEqualTo(DocumentWriter.asSaved(FILE, document).problems());
    }

    @Property(tries = 200, seed = "2")
    void everyReferenceIsAtItsPointer(@ForAll FileKind kind, @ForAll long seed) throws IOException {
        Document document = new RandomDocuments(seed).document(kind.type());
        var tree = new ObjectMapper().readTree(DocumentWriter.write(document));

        References.forEach(document, named -> {
            if (named.key().type().kind() == ValueType.ValueKind.MAP && named.refers() == Refers.COUNTER) {
                assertThat(tree.at(named.pointer()).isNumber()).isTrue();
            } else if (named.key().isWritten(named.key().get(named.owner()))) {
                assertThat(tree.at(named.pointer()).asText()).isIn(named.text(), "!" + named.text());
            }
        });
    }

    @Property(tries = 200, seed = "3")
    void savingElsewhereAndBackNamesTheSameFiles(@ForAll FileKind kind, @ForAll long seed) {
        FilePath elsewhere = new FilePath("/game/old/drafts/any.json");
        Document document = new RandomDocuments(seed).document(kind.type());
        Document moved = References.rebase(document, FILE, elsewhere);

        assertThat(References.rewritePaths(moved, path -> path.from(elsewhere)))
                .isEqualTo(References.rewritePaths(document, path -> path.from(FILE)));
        assertThat(References.rebase(moved, elsewhere, FILE)).isEqualTo(document);
    }

    @Test
    void defaultsAreLeftOut() {
        Scene scene = Texts.scene(
                """
                "view": [320, 200], "size": [320, 200], "background": "#000000", "camera": {"mode": "follow"}, "bands": [],
                "planes": [{"id": "a", "type": "image", "image": "a", "parallax": [1, 1], "at": [-0.0, 0], "loop": true}]
                """);

        assertThat(String.join("", lines(scene)).replace(" ", ""))
                .isEqualTo("{'version':1,'view':[320,200],'planes':[{'id':'a','image':'a'}]}".replace('\'', '"'));
    }

    @Test
    void movingOnePropChangesOneLine() {
        Scene scene = Scene.DEFAULT.withProps(IntStream.range(0, 5)
                .mapToObj(i -> Prop.of("p" + i, "a.png", new Point(i, i)))
                .toList());
        List<String> before = lines(scene);
        List<String> after = lines(Pointers.with(scene, "/props/4/at", new Point(0.1, 1e-7)));

        assertThat(after).hasSameSizeAs(before);
        assertThat(after.stream().filter(line -> !before.contains(line)))
                .containsExactly("    {\"id\": \"p4\", \"image\": \"a.png\", \"at\": [0.1, 0.0000001]}");
    }

    @Test
    void aRenameFollowsUsesAndKeepsToItsNamespace() {
        Scene scene = Texts.scene(
                """
                "player": "fox", "levels": [{"id": "fox"}],
                "actors": [{"id": "fox", "character": "fox", "level": "fox", "when": ["!fox"]}],
                "hotspots": [{"id": "h", "walkTo": [1, 2, "fox"], "do": [{"say": "fox", "speaker": "fox"}, {"set": "fox"}]}]
                """);
        Scene renamed = References.rename(scene, Namespace.THINGS, Map.of("fox", "vixen"));
        renamed = References.rename(renamed, Namespace.LEVELS, Map.of("fox", "den"));
        renamed = References.rename(renamed, Namespace.FLAGS, Map.of("fox", "seen"));

        assertThat(renamed)
                .isEqualTo(
                        Texts.scene(
                                """
                "player": "vixen", "levels": [{"id": "den"}],
                "actors": [{"id": "vixen", "character": "fox", "level": "den", "when": ["!seen"]}],
                "hotspots": [{"id": "h", "walkTo": [1, 2, "den"], "do": [{"say": "fox", "speaker": "vixen"}, {"set": "seen"}]}]
                """));
        assertThat(References.rename(scene, Namespace.THINGS, Map.of("owl", "wren")))
                .isSameAs(scene);
    }

    private static List<String> lines(Scene scene) {
        return new String(DocumentWriter.write(scene), StandardCharsets.UTF_8)
                .lines()
                .toList();
    }
}
