package dev.groundline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileKind;
import dev.groundline.format.Problem;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's links lead somewhere, and its JSON examples can be read. */
class ManualTest {
    private static final Path README = Call.ROOT.resolve("README.md");
    private static final Pattern LINK = Pattern.compile("]\\((?!https:)([^)]+)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.+)$");

    /** The one example that is not Groundline's own is a setting of Visual Studio Code. */
    private static final Pattern EXAMPLE = Pattern.compile("(?s)```json\n(?!\\{\"json.schemas)(.+?)```");

    private static final List<ExamplePlace> PLACES = List.of(
            new ExamplePlace(FileKind.SCENE, "%s"),
            new ExamplePlace(FileKind.CHARACTER, "%s"),
            new ExamplePlace(FileKind.GAME, "%s"),
            new ExamplePlace(FileKind.PLAYTHROUGH, "%s"),
            new ExamplePlace(FileKind.GAME, "{\"version\": 1, \"scene\": \"a.scene.json\", %s}"),
            new ExamplePlace(FileKind.SCENE, "{\"version\": 1, %s}"),
            new ExamplePlace(FileKind.SCENE, "{\"version\": 1, \"props\": [%s]}"),
            new ExamplePlace(FileKind.SCENE, "{\"version\": 1, \"hotspots\": [%s]}"),
            new ExamplePlace(FileKind.SCENE, "{\"version\": 1, \"hotspots\": [{\"id\": \"a\", \"do\": [%s]}]}"));

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Call.ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of(README, Call.ROOT.resolve("CHANGELOG.md")), docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAFileAndAHeading(Path page) throws IOException {
        for (String link : find(LINK, page)) {
            String[] parts = link.split("#", 2);
            Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);

            assertThat(target).exists();
            if (parts.length > 1) {
                assertThat(find(HEADING, target))
                        .as(link)
                        .map(ManualTest::anchor)
                        .contains(parts[1]);
            }
        }
    }

    @Test
    void theReadmeLinksToEveryPage() throws IOException {
        assertThat(find(LINK, README))
                .map(README::resolveSibling)
                .containsAll(
                        pages().stream().filter(page -> !page.equals(README)).toList());
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyJsonExampleIsAFileOrAPartOfOne(Path page) throws IOException {
        for (String example : find(EXAMPLE, page)) {
            List<Problem> fewest = PLACES.stream()
                    .map(place -> place.problemsOf(example))
                    .min(Comparator.comparingInt(List::size))
                    .orElseThrow();

            assertThat(fewest).as(example).isEmpty();
        }
    }

    private static List<String> find(Pattern pattern, Path page) throws IOException {
        return pattern.matcher(Files.readString(page))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    /** As GitHub spells it. */
    private static String anchor(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
    }

    /** A file of some kind, with {@code %s} where an example may go. */
    private record ExamplePlace(FileKind kind, String text) {
        List<Problem> problemsOf(String example) {
            byte[] bytes = text.formatted(example).getBytes(StandardCharsets.UTF_8);
            FilePath file = FilePath.of(Call.ROOT.resolve("example" + kind.ending()));
            return DocumentReader.read(file, unused -> bytes, kind.type()).problems();
        }
    }
}
