package dev.groundline.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.groundline.format.Problem;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileChecksTest extends Workshop {
    @Test
    void aSoundSceneHasNoProblems() {
        assertThat(found()).isEmpty();
        assertThat(found("'props': [{'id': 'bush', 'image': 'art/../bush.png'}],", FOX))
                .isEmpty();
    }

    @Test
    void oneRunFindsEveryProblemAtItsPlace() {
        List<Problem> problems = problems(
                "'props': [{'id': 'a', 'image': 'gone.png'},",
                "  {'id': 'a', 'image': 'bush.png', 'baselin': 3, 'plane': 'sky'}],",
                "'actors': [{'id': 'fox', 'character': 'fox.character.json', 'at': [900, 1]}]");
        assertThat(problems)
                .extracting(problem -> problem.line() + ":" + problem.column() + " " + problem.code())
                .containsExactly(
                        "2:32 missing-file",
                        "3:10 duplicate-id",
                        "3:36 unknown-key",
                        "3:59 unknown-id",
                        "4:67 off-ground");
        assertThat(problems.get(0).subject()).isEqualTo("a");
    }

    @Test
    void aKeyThatIsMissingOrWrongIsReportedOnce() {
        assertThat(found("'actors': [{'id': 'fox'}]")).hasSize(1);
        assertThat(found("'props': [{'id': 'bush', 'image': 7}]")).hasSize(1);
        assertThat(found("'walk': [{'id': 'w', 'points': [[0, 0], [9, 9]]}],", FOX))
                .hasSize(1);
    }

    @Test
    void aMistypedPathOffersTheFileMeant() {
        Problem problem = only("'props': [{'id': 'bush', 'image': 'bsuh.png'}]");
        assertThat(problem.message()).isEqualTo("\"bsuh.png\" does not exist. Did you mean \"bush.png\"?");
        assertFixMends(problem);
    }

    @Test
    void anAsepriteExportIsBlamedForItsSheetOnlyWhereItIsWhole() {
        String prop = "'props': [{'id': 'bush', 'image': 'sway.json'}]";
        assertThat(only(prop).message()).startsWith("\"sway.json\" does not exist.");

        write("sway.json", "{");
        assertThat(only(prop).message()).contains("not valid JSON");

        write("sway.json", "{\"frames\": [{\"frame\": {\"w\": 1, \"h\": 1}}], \"meta\": {\"image\": \"all.png\"}}");
        assertThat(only(prop).code()).isEqualTo("missing-file");
        assertThat(only(prop).message()).startsWith("The sheet of \"sway.json\" is \"all.png\", which does not exist.");
    }

    @Test
    void letterCaseMustMatchInFilesAndFolders() {
        write("art/bush.png", "8 8 8");
        Problem problem = only("'props': [{'id': 'bush', 'image': 'Art/Bush.PNG'}]");
        assertThat(problem.code()).isEqualTo("path-case");
        assertThat(problem.fix().value()).isEqualTo(new FilePath("art/bush.png"));
        assertFixMends(problem);

        document("a.tileset.json", "'size': [8, 8]");
        assertFixMends(only("'tileset': 'A.tileset.json'"));
        write("bush.anim", "0,0,8,8");
        assertFixMends(only("'props': [{'id': 'bush', 'image': 'bush.png', 'frames': 'BUSH.anim'}]"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"why?.png", "Aux.far.png", "art./a.png", "com1/a.png", "a:b.png"})
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows forbids such a file name")
    void aNameThatWindowsForbidsIsReportedAndItsPictureIsStillChecked(String name) {
        write(name, "8 8 8");
        write("auxiliary/com10 .png", "8 8 8");
        assertThat(found(
                        "'props': [{'id': 'a', 'image': '" + name + "', 'tag': 'sway'},",
                        "{'id': 'b', 'image': './auxiliary/com10 .png'}]"))
                .containsExactly("windows-name /props/0/image", "unknown-tag /props/0/tag");
    }

    @Test
    void anAbsolutePathIsMadeRelative() {
        Problem problem = only("'planes': [{'id': 'p', 'image': '" + FilePath.of(folder.resolve("bush.png")) + "'}]");
        assertThat(problem.code()).isEqualTo("absolute-path");
        assertFixMends(problem);
        assertThat(only("'planes': [{'id': 'p', 'image': 'Q:/art/sky.png'}]").message())
                .contains("absolute path");
    }

    @Test
    void picturesMustDecodeAndHoldTheirFrames() {
        write("broken.png", "80 3");
        assertThat(found(
                        "'planes': [{'id': 'h', 'type': 'hills', 'scatter': {'images': ['broken.png']}}],",
                        "'props': [{'id': 'a', 'image': 'broken.png'},",
                        "{'id': 'b', 'image': 'bush.png', 'frames': [100, 30]},",
                        "{'id': 'c', 'image': 'bush.png', 'region': [70, 0, 20, 20]},",
                        "{'id': 'd', 'image': 'bush.png', 'tag': 'sway'}]"))
                .containsExactly(
                        "bad-picture /planes/0/scatter/images/0",
                        "bad-picture /props/0/image",
                        "outside-sheet /props/1/frames",
                        "outside-sheet /props/2/region",
                        "unknown-tag /props/3/tag");
    }

    @Test
    void soundsAndFontsMustBeWhatTheyClaim() {
        String wave = "RIFF....WAVEfmt \20\0\0\0%c\0\1\0@\37\0\0@\37\0\0\1\0\10\0data\2\0\0\0..";
        write("wind.wav", wave.formatted(1));
        write("packed.wav", wave.formatted(2));
        assertThat(only("'ambient': 'packed.wav'").message())
                .startsWith("\"packed.wav\" cannot be played: it is ADPCM in a WAV file")
                .endsWith("Export it again, as Ogg Vorbis, MP3 or uncompressed WAV.");
        write("rain.wav", "OggS............");
        assertThat(found("'ambient': 'wind.wav'")).isEmpty();
        assertThat(found("'ambient': 'rain.wav'")).containsExactly("bad-sound /ambient");
        document("empty.scene.json");
        assertThat(check(document("a.game.json", "'scene': 'empty.scene.json', 'font': 'wind.wav'")))
                .extracting(Problem::code)
                .containsExactly("bad-font");
    }

    @Test
    void aSceneCarriesTheProblemsOfItsPartsOnce() {
        FilePath template = document("props/tree.prop.json", "'image': 'tree.png'");
        Problem problem = only(
                "'props': [{'id': 'a', 'use': 'props/tree.prop.json'}, {'id': 'b', 'use': 'props/tree.prop.json'}]");
        assertThat(problem.file()).isEqualTo(template);
        assertThat(problem.code()).isEqualTo("missing-file");
    }

    @Test
    void aGameCarriesTheProblemsOfAllItsScenes() {
        document("one.scene.json", "'hotspots': [{'id': 'go', 'on': 'start', 'do': [{'goTo': 'two.scene.json'}]}]");
        FilePath two = document("two.scene.json", "'player': 'nobody'");
        assertThat(check(document("a.game.json", "'scene': 'one.scene.json'")))
                .extracting(Problem::file)
                .containsExactly(two);
    }

    @Test
    void whatATemplateNamesMustBeInTheScene() {
        document("bat.prop.json", "'level': 'attic'");
        assertThat(found("'props': [{'id': 'bat', 'use': 'bat.prop.json'}]"))
                .containsExactly("missing-key /props/0", "unknown-id /props/0/use");
    }

    @Test
    void namesMustBeThere() {
        assertThat(found(
                        "'player': 'wolf',",
                        "'bands': [{'top': 0, 'variant': 'tiny'}],",
                        "'actors': [{'id': 'fox', 'character': 'fox.character.json', 'state': 'run',",
                        "  'patrol': [[1, 1, 'roof']]}],",
                        "'hotspots': [{'id': 'h', 'prop': 'fox', 'do': [{'play': 'fly', 'actor': 'fox'},",
                        "  {'play': 'walk', 'actor': 'fox'}, {'say': 'Hi', 'speaker': 'fox'}]}]"))
                .containsExactly(
                        "unknown-id /player",
                        "missing-variant /bands/0/variant",
                        "unknown-state /actors/0/state",
                        "unknown-id /actors/0/patrol/0/2",
                        "unknown-id /hotspots/0/prop",
                        "unknown-state /hotspots/0/do/0/play");
        assertFixMends(only("'player': 'Fox',", FOX));
    }

    @Test
    void aCharacterWithOneVariantIgnoresBands() {
        document("fox.character.json", "'variants': [{'id': 'only', 'states': {'idle': {'image': 'fox.png'}}}]");
        assertThat(found("'bands': [{'top': 0, 'variant': 'far'}],", FOX)).isEmpty();
    }

    @Test
    void aWarningCanBeSilencedOnOneObjectButAnErrorCannot() {
        assertThat(found(
                        "'props': [{'id': 'a', 'image': 'bush.png', 'baseline': 500, 'ignore': ['far-baseline']},",
                        "{'id': 'b', 'image': 'bush.png', 'baseline': 900},",
                        "{'id': 'c', 'image': 'gone.png', 'ignore': ['missing-file']}]"))
                .containsExactly(
                        "far-baseline /props/1/baseline",
                        "missing-file /props/2/image",
                        "unknown-code /props/2/ignore/0");
        assertThat(found("'ignore': ['far-baseline'], 'props': [{'id': 'b', 'image': 'bush.png', 'baseline': 900}]"))
                .isEmpty();
    }

    @Test
    void aMisspelledCodeIsFoundInAnyIgnoreList() {
        Problem problem =
                only("'hotspots': [{'id': 'h', 'on': 'start', 'do': [{'set': 'a', 'ignore': ['dead-acton']}]}]");
        assertThat(problem.pointer()).isEqualTo("/hotspots/0/do/0/ignore/0");
        assertFixMends(problem);

        assertThat(found("'tileset': {'size': [8, 8], 'kinds': {'a': {'ignore': ['nothing']}}}"))
                .containsExactly("unknown-code /tileset/kinds/a/ignore/0");

        document("test.scene.json");
        assertThat(check(document("tale.game.json", "'scene': 'test.scene.json', 'ignore': ['faint-txt']")))
                .extracting(Problem::code, Problem::pointer)
                .containsExactly(tuple("unknown-code", "/ignore/0"));
    }

    @Test
    void errorsAloneLeaveOutWhatASceneCanBeShownWithout() {
        FilePath scene = document(
                "test.scene.json",
                "'ambient': 'gone.wav', 'props': [{'id': 'a', 'image': 'gone.png'},",
                "{'id': 'b', 'image': 'bush.png', 'baseline': 900}]");
        assertThat(new Validator(assets()).errors(scene))
                .extracting(Problem::pointer)
                .containsExactly("/props/0/image");
    }

    @Test
    void aFloodOfOneProblemIsCutShortAndSaysSo() {
        String props = IntStream.range(0, 1500)
                .mapToObj(i -> "{'id': 'p" + i + "', 'image': 'gone.png'}")
                .collect(Collectors.joining(",\n"));
        assertThat(problems("'props': [" + props + "]"))
                .hasSize(1000)
                .last()
                .extracting(Problem::message)
                .asString()
                .endsWith("Only the first 1,000 of these are listed.");
    }

    @Test
    void theManualListsExactlyTheCodes() throws IOException {
        List<String> documented =
                Files.readAllLines(Path.of(System.getProperty("groundline.root"), "docs", "checks.md")).stream()
                        .filter(line -> line.matches("\\| `.+` \\| (error|warning) \\|.+"))
                        .map(line -> line.replaceFirst("\\| `(.+?)` \\| (\\w+) .+", "$1 $2"))
                        .toList();
        assertThat(documented)
                .containsExactlyElementsOf(Arrays.stream(ProblemCode.values())
                        .map(code -> code + " " + code.severity())
                        .toList());
    }
}
