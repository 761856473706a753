package dev.groundline.editor.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.editor.EditorWindowTest;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class TranslationFlowTest extends EditorWindowTest {
    @Test
    void aNewLanguageIsListedInTheGameFileAndGetsItsTexts() {
        Path game = write("tale.game.json", "{\"version\": 1, \"scene\": \"yard.scene.json\"}".getBytes(UTF_8));
        open(write(
                "yard.scene.json",
                """
                {"version": 1, "hotspots": [{"id": "a", "on": "start", "do": [{"say": "Hello"}]}]}"""
                        .getBytes(UTF_8)));

        dialogs.answer("pt_br");
        run("file.addLanguage");

        Path texts = game.resolveSibling("tale.pt-BR.po");
        await(() -> Files.exists(texts));
        assertThat(texts).content(UTF_8).contains("Language: pt_BR", "msgid \"Hello\"");
        assertThat(game).content(UTF_8).contains("\"name\": \"Português (Brasil)\", \"file\": \"tale.pt-BR.po\"");
    }
}
