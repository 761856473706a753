package dev.groundline.editor.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.editor.EditorWindowTest;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.pipeline.web.CompiledPlayer;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.nio.file.Files;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class BrowserFlowTest extends EditorWindowTest {
    @BeforeAll
    static void useAStandInPlayer() {
        System.setProperty(
                CompiledPlayer.PROPERTY,
                ROOT.resolve("pipeline/src/test/stand-in-player").toString());
    }

    @Test
    void playInBrowserServesTheUnsavedSceneUntilTheEditorEnds() throws IOException {
        SceneDocument document = open(picture("yard.png", 80, 60, 0xff40a040));
        fx(() -> document.apply("Name", scene -> scene.withName("Unsaved")));
        fx(() -> document.viewState().flags().set(Set.of("night")));

        push(KeyCode.SHORTCUT, KeyCode.F5);
        await(() -> lookup("Copy Address").tryQuery().isPresent());

        URI address = dialogs.browsed.get(0);
        assertThat(address.getHost()).isEqualTo("127.0.0.1");
        String page = fetch(address);
        assertThat(page).contains("<title>Unsaved</title>");
        String bundle = Pattern.compile("data\\.\\w+\\.bin")
                .matcher(page)
                .results()
                .findFirst()
                .orElseThrow()
                .group();
        try (InputStream in =
                new GZIPInputStream(address.resolve(bundle).toURL().openStream())) {
            assertThat(new String(in.readAllBytes(), ISO_8859_1)).contains("\"flags\": [\"night\"]");
        }
        assertThat(folder.toFile().list((parent, name) -> name.startsWith("yard")))
                .containsExactly("yard.png");

        fx(() -> document.apply("Name", scene -> scene.withName("Edited")));
        run("play.browser");
        await(() -> dialogs.browsed.size() == 2);
        assertThat(fetch(address)).contains("<title>Edited</title>");

        fx(stage::hide);
        assertThatThrownBy(() -> fetch(address)).isInstanceOf(ConnectException.class);
    }

    @Test
    void anExportedSiteIsServedWithoutTheOtherFilesOfItsFolder() throws IOException {
        open(picture("yard.png", 80, 60, 0xff40a040));
        Files.writeString(Files.createDirectory(folder.resolve("yard-game")).resolve("plans.txt"), "mine");
        run("file.export");
        clickOnceFocused("#export-web");
        clickOnceFocused("Save and Export");
        await(() -> lookup("Run It").tryQuery().isPresent());
        assertThat(folder.resolve("yard-game/yard.zip")).isRegularFile();

        clickOnceFocused("Run It");

        URI address = dialogs.browsed.get(0);
        assertThat(fetch(address)).isEqualTo(Files.readString(folder.resolve("yard-game/index.html")));
        for (String other : Set.of("plans.txt", ".groundline-export", "../yard.png", "/", "/index.html")) {
            URI asked = other.startsWith("/") ? address.resolve(other) : URI.create(address + other);
            assertThatThrownBy(() -> fetch(asked)).as(other).isInstanceOf(FileNotFoundException.class);
        }

        run("file.export");
        clickOnceFocused("#export-page");
        clickOnceFocused("Export");
        await(() -> !Files.exists(folder.resolve("yard-game/yard.zip"))
                && lookup("Run It").tryQuery().isPresent());
        assertThat(folder.resolve("yard-game").toFile().list())
                .containsOnly("index.html", "plans.txt", ".groundline-export");
    }

    private static String fetch(URI address) throws IOException {
        try (InputStream in = address.toURL().openStream()) {
            return new String(in.readAllBytes(), ISO_8859_1);
        }
    }
}
