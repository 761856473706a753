package dev.groundline.cli.command;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.cli.Call;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.png.PngReader;
import dev.groundline.scene.FilePath;
import dev.groundline.story.Game;
import dev.groundline.world.Assets;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Languages, from the command that writes a gettext file to the game that shows it. */
class TextsCommandTest {
    private static final String GATE = "The gate is locked.";

    @TempDir
    Path folder;

    private Path game;
    private Path french;

    @BeforeEach
    void writeGame() throws IOException {
        game = Files.writeString(
                folder.resolve("tale.game.json"),
                """
                {"version": 1, "title": "Tale", "scene": "yard.scene.json",
                 "languages": [{"id": "en"}, {"id": "fr", "name": "Français", "file": "fr.po"}]}""");
        french = folder.resolve("fr.po");
        say(GATE);
    }

    private void say(String line) throws IOException {
        Files.writeString(
                folder.resolve("yard.scene.json"),
                """
                {"version": 1, "view": [320, 180], "hotspots": [{"id": "a", "on": "start", "do": [
                  {"say": "%s", "note": "Sadly"}, {"say": "Never said", "when": ["never"], "ignore": ["unset-flag"]}]}]}"""
                        .formatted(line));
    }

    private String texts() throws IOException {
        assertThat(Call.of("texts", game, "-o", french).status()).isZero();
        return Files.readString(french);
    }

    private void translate(String text, String translation) throws IOException {
        String id = "msgid \"" + text + "\"\nmsgstr \"";
        Files.writeString(french, Files.readString(french).replace(id, id + translation));
    }

    private void translateAll() throws IOException {
        texts();
        translate("Tale", "Conte");
        translate(GATE, "Le portail est fermé.");
        translate("Never said", "Jamais dit");
    }

    private Game inFrench() {
        Game played = Game.open(FilePath.of(game), new Assets(FileSource.DISK, new ImageFiles()));
        played.setLanguage("fr");
        return played;
    }

    @Test
    void itListsEachTextWithItsHintsAndPlace() throws IOException {
        say("Say \\\"hi\\\"\\n\\\\ twice");

        assertThat(texts())
                .contains(
                        "\"Language: fr\\n\"",
                        "msgid \"Tale\"",
                        """
                #. Said by the player.
                #. Sadly
                #: yard.scene.json
                msgid ""
                "Say \\"hi\\"\\n"
                "\\\\ twice"
                msgstr ""
                """);
    }

    @Test
    void runningAgainKeepsAllThatWasTyped() throws IOException {
        translateAll();
        String own = "\nmsgid \"From code\"\nmsgid_plural \"From codes\"\nmsgstr[0] \"Du code\"\n\n# The end\n";
        String typed = Files.readString(french)
                        .replace("#. Said by the player.\n#. Sadly", "# Ask Ana\n#. Said by the player.\n#. Sadly")
                + own;
        Files.writeString(french, typed);
        assertThat(texts()).isEqualTo(typed);

        say("Something else");
        assertThat(texts())
                .contains("# Ask Ana\n#~ msgid \"" + GATE + "\"\n#~ msgstr \"Le portail est fermé.\"", "Du code");

        say(GATE);
        assertThat(texts()).isEqualTo(typed);
    }

    @Test
    void aRewordedLineIsOfferedItsOldTranslationButDoesNotShowIt() throws IOException {
        translateAll();
        Files.writeString(
                french,
                Files.readString(french)
                        .replace("#. Said by the player.\n#. Sadly", "# Short\n#. Said by the player.\n#. Sadly"));
        String reworded = "The old gate is locked.";
        say(reworded);

        assertThat(texts())
                .contains("# Short\n#. Said by the player.")
                .contains("#, fuzzy\n#| msgid \"" + GATE + "\"\nmsgid \"" + reworded + "\"\nmsgstr \"Le portail");
        assertThat(inFrench().translate(reworded)).isEqualTo(reworded);
        assertThat(Call.of("validate", game).out()).contains("missing-translation", "1 text: \"" + reworded);
    }

    @Test
    void aSceneThatCannotBeReadStrikesNothingOut() throws IOException {
        translateAll();
        String before = Files.readString(french);
        Files.writeString(folder.resolve("yard.scene.json"), "{");

        assertThat(Call.of("texts", game, "-o", french).status()).isEqualTo(1);
        assertThat(french).hasContent(before);
    }

    @Test
    void aTranslatedGameLooksAsOneWrittenInThatLanguage() throws IOException {
        translateAll();
        Files.writeString(french, "\ufeff" + Files.readString(french).replace("\n", "\r\n"));
        assertThat(Call.of("validate", "--strict", game).status()).isZero();
        assertThat(inFrench().title()).isEqualTo("Conte");

        int[] translated = render("--language=fr");
        assertThat(translated).isNotEqualTo(render("--language=en"));
        say("Le portail est fermé.");
        assertThat(translated).isEqualTo(render("--language=en"));
        assertThat(Call.of("render", game, "--language=de", "-o", folder.resolve("de.png"))
                        .err())
                .contains("has no language \"de\". It has \"en\", \"fr\"");
    }

    private int[] render(String language) throws IOException {
        Path picture = folder.resolve("view.png");
        assertThat(Call.of("render", game, language, "-o", picture).status()).isZero();
        return PngReader.read(Files.readAllBytes(picture)).pixels();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            msgstr "Le "portail""              | 2:1: error bad-translations: There is more after the closing quote
            msgstr “Le portail”                | 2:1: error bad-translations: "msgstr “Le portail”" is not
            msgstr "C:\\jeu"                   | 2:1: error bad-translations: \\j means nothing
            msgstr "Le portail                 | 2:1: error bad-translations: The text has no closing quote
            msgid "Another"                    | 2:1: error bad-translations: Each msgid needs one msgstr
            msgstr "a"~msgid "Tale"~msgstr "b" | 4:1: error bad-translations: "Tale" is also translated at line 2
            msgstr "狐"                        | 2:1: warning missing-letter: The font cannot draw "狐"
            msgstr "قصة"                       | 2:1: error unsupported-script
            """)
    void aFaultInATranslationIsReportedAtItsLine(String lines, String problem) throws IOException {
        Files.writeString(french, "msgid \"Tale\"\n" + lines.replace('~', '\n'));

        assertThat(Call.of("validate", game).out()).contains("fr.po:" + problem);
    }

    @Test
    void aFileInAnotherEncodingIsRefusedAndLeftAlone() throws IOException {
        byte[] latin = "msgid \"Tale\"\nmsgstr \"Légende\"".getBytes(ISO_8859_1);
        Files.write(french, latin);

        assertThat(Call.of("texts", game, "-o", french).err()).contains("fr.po:2:1", "not in UTF-8");
        assertThat(french).hasBinaryContent(latin);
    }

    @Test
    void anExportShipsOnlyTheTranslationsThatAPlayerCanSee() throws IOException {
        translateAll();
        Path exported = folder.resolve("out");

        assertThat(Call.of("export", game, "-o", exported).status()).isZero();

        try (FileSystem jar = FileSystems.newFileSystem(exported.resolve("game.jar"))) {
            assertThat(Files.readString(jar.getPath("game/languages/fr.po")))
                    .contains("Conte", "fermé")
                    .doesNotContain(List.of("#", "Jamais", "Never"));
        }
    }
}
