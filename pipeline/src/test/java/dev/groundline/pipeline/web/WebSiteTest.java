package dev.groundline.pipeline.web;

import static dev.groundline.pipeline.export.Exporter.Target.WEB;
import static dev.groundline.pipeline.export.Exporter.Target.WEB_ONE_FILE;
import static dev.groundline.pipeline.export.Exporter.Target.WEB_WITH_ZIP;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SPARSE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.format.ProblemException;
import dev.groundline.pipeline.Pictures;
import dev.groundline.pipeline.Scenes;
import dev.groundline.pipeline.binary.Digest;
import dev.groundline.pipeline.export.Exporter;
import dev.groundline.scene.Rgba;
import dev.groundline.text.Typeface;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WebSiteTest {
    private static final String LINE = "Déjà vu </script> за дверью";

    @TempDir
    Path root;

    private Path source;
    private Path start;
    private Path out;

    @BeforeEach
    void writeAStoryOfThreeScenesInARow() throws IOException {
        source = Files.createDirectory(root.resolve("story"));
        out = root.resolve("out");
        for (String name : List.of("yard", "hall", "attic", "key", "fox", "fire")) {
            Pictures.save(source.resolve(name + ".png"), Pictures.noise(128, 96, name.hashCode()));
        }
        Files.writeString(
                source.resolve("drip.wav"), "RIFF....WAVEfmt \20\0\0\0\1\0\1\0@\37\0\0@\37\0\0\1\0\10\0data\2\0\0\0..");
        write("fire.json", "{'frames': [{'frame': {'w': 128, 'h': 96}}], 'meta': {'image': 'fire.png'}}");
        write(
                "fox.character.json",
                "{'version': 1, 'variants': [{'id': 'a', 'states': {'idle': {'image': 'fox.png'}}}]}");
        scene("yard", "'ambient': 'drip.wav',", "{'goTo': 'hall.scene.json'}");
        scene(
                "hall",
                "'props': [{'id': 'key', 'image': 'key.png'}],",
                "{'say': '" + LINE + "'}, {'carry': 'key'}, {'goTo': 'attic.scene.json'}");
        write(
                "attic.scene.json",
                """
                {'version': 1, 'planes': [{'id': 'back', 'image': 'attic.png'}, {'id': 'hills', 'type': 'hills', 'at': [0, 300],
                 'scatter': {'images': ['fire.json'], 'count': 1, 'span': 64, 'depth': 2}}]}""");
        start = write("tale.game.json", "{'version': 1, 'scene': 'yard.scene.json'}");
    }

    @Test
    void whatIsAttachedToACarriedPropIsBroughtAlong() throws IOException {
        Pictures.save(source.resolve("ribbon.png"), Pictures.noise(128, 96, 7));
        scene(
                "hall",
                "'props': [{'id': 'key', 'image': 'key.png'}, {'id': 'ribbon', 'image': 'ribbon.png', 'parent': 'key'}],",
                "{'carry': 'key'}, {'goTo': 'attic.scene.json'}");

        assertThat(export(WEB).filesOf("attic.scene.json", "bundles")).containsKeys("art/key.png", "art/ribbon.png");
    }

    @Test
    void eachSceneWaitsOnlyForWhatItShowsOrCanBeBroughtToIt() throws IOException {
        ExportedSite site = export(WEB);

        assertThat(site.filesOf("yard.scene.json", "bundles"))
                .containsOnlyKeys(
                        "main.game.json",
                        "built-in.ttf",
                        "yard.scene.json",
                        "art/yard.png",
                        "fox.character.json",
                        "art/fox.png");
        assertThat(site.filesOf("yard.scene.json", "later")).containsOnlyKeys("sounds/drip.wav");
        assertThat(site.filesOf("hall.scene.json", "bundles").keySet())
                .filteredOn(name -> name.startsWith("art/"))
                .containsOnly("art/hall.png", "art/key.png", "art/fox.png");
        assertThat(site.filesOf("attic.scene.json", "bundles").keySet())
                .contains("main.game.json", "built-in.ttf", "art/attic.png", "art/key.png", "art/fire.png")
                .doesNotContain("art/yard.png", "art/hall.png");
        assertThat(site.manifest().at("/scenes/yard.scene.json/next")).hasToString("[\"hall.scene.json\"]");
    }

    @Test
    void theSameFilesGiveTheSameBytesWhereverTheyAre() throws IOException {
        for (Exporter.Target target : List.of(WEB_WITH_ZIP, WEB_ONE_FILE)) {
            export(target);
            Map<String, String> first = digests();
            source = Files.move(source, root.resolve(target + " moved"));
            start = source.resolve("tale.game.json");
            out = root.resolve(target + " again");

            export(target);

            assertThat(digests()).isEqualTo(first);
        }
    }

    @Test
    void aChangeRenamesOnlyItsOwnBundleAndTheOldOneGoes() throws IOException {
        export(WEB);
        Files.writeString(out.resolve("data.0123456789.bin"), "mine");
        Map<String, String> before = digests();
        Pictures.save(source.resolve("attic.png"), Pictures.noise(128, 96, 1));

        export(WEB);

        Map<String, String> after = digests();
        assertThat(after.keySet()).filteredOn(name -> !before.containsKey(name)).hasSize(1);
        assertThat(after).hasSameSizeAs(before);
        assertThat(out.resolve("data.0123456789.bin")).hasContent("mine");
        after.keySet().removeAll(List.of("index.html", "NOTICE.txt", ".groundline-export", "data.0123456789.bin"));
        after.forEach((name, digest) -> assertThat(name).endsWith("." + digest.substring(0, 10) + ".bin"));
    }

    @Test
    void aPageOfTheUsersOwnIsNeverReplacedAndAFaultyGameWritesNothing() throws IOException {
        Files.writeString(Files.createDirectory(out).resolve("index.html"), "mine");
        assertThatThrownBy(() -> export(WEB)).hasMessageContaining("\"index.html\" is already in the folder");
        assertThat(out.resolve("index.html")).hasContent("mine");

        Files.delete(out.resolve("index.html"));
        Files.delete(source.resolve("attic.png"));
        assertThatThrownBy(() -> export(WEB)).isInstanceOf(ProblemException.class);
        assertThat(out).isEmptyDirectory();
    }

    @Test
    void aSoundThatBrowsersCannotDecodeIsRefused() throws IOException {
        byte[] wav = Files.readAllBytes(source.resolve("drip.wav"));
        wav[25] = 7;
        Files.write(source.resolve("drip.wav"), wav);
        assertThatThrownBy(() -> export(WEB)).hasMessageContainingAll("\"drip.wav\"", "under 3,000 Hz");

        // Four silent frames of 128 kbit/s at 48 kHz, which are as long in either layer.
        ByteBuffer mpeg = ByteBuffer.allocate(4 * 384);
        scene("yard", "'ambient': 'hum.mp3',", "{'goTo': 'hall.scene.json'}");
        IntStream.range(0, 4).forEach(frame -> mpeg.putInt(384 * frame, 0xfffd8400));
        Files.write(source.resolve("hum.mp3"), mpeg.array());
        assertThatThrownBy(() -> export(WEB)).hasMessageContainingAll("\"hum.mp3\"", "layer 1 or 2");

        IntStream.range(0, 4).forEach(frame -> mpeg.putInt(384 * frame, 0xfffb9400));
        Files.write(source.resolve("hum.mp3"), mpeg.array());
        assertThat(export(WEB).files()).containsKey("sounds/hum.mp3");
    }

    @Test
    void onePageHoldsAllThatTheSiteDoes() throws IOException {
        Map<String, byte[]> files = export(WEB).files();

        ExportedSite page = export(WEB_ONE_FILE);

        assertThat(digests()).containsOnlyKeys("index.html", ".groundline-export");
        assertThat(page.files()).usingRecursiveComparison().isEqualTo(files);
        assertThat(ExportedSite.PLAYER.resolve("player.bin"))
                .hasBinaryContent(page.fetch(page.manifest().get("player")));
        assertThat(page.page()).contains("<!--\nLicences").containsOnlyOnce("-->");
    }

    @Test
    void theZipHasTheSiteAtItsRoot() throws IOException {
        export(WEB_WITH_ZIP);

        Map<String, String> zipped = new TreeMap<>();
        try (ZipFile zip = new ZipFile(out.resolve("tale.zip").toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                zipped.put(entry.getName(), Digest.of(zip.getInputStream(entry).readAllBytes()));
            }
        }
        Map<String, String> site = digests();
        site.keySet().removeAll(List.of("tale.zip", ".groundline-export"));
        assertThat(zipped).isEqualTo(site).containsKey("index.html");
    }

    @Test
    void titlesAndLinesStayText() throws IOException {
        Files.writeString(
                start,
                """
                {"version": 1, "scene": "yard.scene.json", "title": "</title>\\" &amp; {{manifest}} $1 \\\\ 狐"}""");

        ExportedSite site = export(WEB);

        String title = "&lt;/title&gt;&quot; &amp;amp; {{manifest}} $1 \\ 狐";
        assertThat(site.page())
                .startsWith("<title>" + title + "</title><canvas aria-label=\"" + title + "\">")
                .containsOnlyOnce("</script>");
    }

    @Test
    void aBlankTitleCountsAsNone() throws IOException {
        Files.writeString(start, "{\"version\": 1, \"scene\": \"yard.scene.json\", \"title\": \" \"}");

        assertThat(export(WEB).page()).startsWithIgnoringCase("<title>yard</title>");
    }

    @Test
    void theFontIsCutToTheGamesLetters() throws IOException {
        byte[] file = export(WEB).files().get("built-in.ttf");

        Typeface font = Typeface.read(file);
        assertThat(font.render(LINE, 30, 900, Rgba.WHITE).pixels())
                .isEqualTo(Typeface.builtIn().render(LINE, 30, 900, Rgba.WHITE).pixels());
        assertThat(font.missingFrom("Ω")).isEqualTo("Ω");
        assertThat(file.length).isLessThan(25_000);
    }

    @Test
    void aGamesOwnFontIsCutToItsLettersToo() throws IOException {
        try (InputStream whole = Typeface.class.getResourceAsStream(Typeface.BUILT_IN_FILE)) {
            Files.copy(whole, source.resolve("own.ttf"));
        }
        Files.writeString(start, "{\"version\": 1, \"scene\": \"yard.scene.json\", \"font\": \"own.ttf\"}");

        Typeface font = Typeface.read(export(WEB).files().get("fonts/own.ttf"));

        assertThat(font.render(LINE, 30, 900, Rgba.WHITE).pixels())
                .isEqualTo(Typeface.builtIn().render(LINE, 30, 900, Rgba.WHITE).pixels());
        assertThat(font.missingFrom("Ω")).isEqualTo("Ω");
    }

    @Test
    void smallPicturesThatScenesShareInEveryWayMakeFewFiles() throws IOException {
        int scenes = 6;
        for (int users = 1; users < 1 << scenes; users++) {
            Pictures.save(source.resolve(users + ".png"), Pictures.noise(4, 4, users));
        }
        for (int scene = 0; scene < scenes; scene++) {
            int bit = 1 << scene;
            List<String> props = IntStream.range(1, 1 << scenes)
                    .filter(users -> (users & bit) != 0)
                    .mapToObj(users -> "{'id': 'p%d', 'image': '%<d.png'}".formatted(users))
                    .toList();
            Files.copy(source.resolve("yard.png"), source.resolve("s" + scene + ".png"));
            scene("s" + scene, "'props': " + props + ",", "{'goTo': 's" + (scene + 1) % scenes + ".scene.json'}");
        }
        start = source.resolve("s0.scene.json");

        ExportedSite site = export(WEB);

        assertThat(site.manifest().get("bundles").size()).isLessThanOrEqualTo(2 * scenes + 1);
        assertThat(site.filesOf("s0.scene.json", "bundles").keySet())
                .filteredOn(name -> name.matches("art/\\d+.png"))
                .hasSize(32);
    }

    @Test
    void eachLimitOfItchThatASiteIsPastIsNamed() throws IOException {
        Path large = root.resolve("large");
        try (FileChannel file = FileChannel.open(large, CREATE_NEW, WRITE, SPARSE)) {
            file.write(ByteBuffer.allocate(1), 250_000_000);
        }

        assertThat(WebSite.pastItchLimits(Collections.nCopies(1_000, start))).isEmpty();
        assertThat(WebSite.pastItchLimits(Collections.nCopies(1_001, start)))
                .containsExactly("The site has 1,001 files, and itch.io takes 1,000 at most.");
        assertThat(WebSite.pastItchLimits(List.of(large, large)))
                .containsExactly(
                        "The site is 501 MB, and itch.io takes 500 MB at most.",
                        "One file is 251 MB, and itch.io takes none of over 200 MB.");
    }

    private void scene(String name, String keys, String actions) throws IOException {
        write(
                name + ".scene.json",
                """
                {'version': 1, 'view': [128, 96], 'planes': [{'id': 'back', 'image': '%s.png'}], %s
                 'actors': [{'id': 'fox', 'character': 'fox.character.json', 'at': [9, 9]}],
                 'hotspots': [{'id': 'on', 'points': [[0, 0], [9, 0], [0, 9]], 'do': [%s]}]}"""
                        .formatted(name, keys, actions));
    }

    private Path write(String name, String json) throws IOException {
        return Scenes.write(source.resolve(name), json);
    }

    private ExportedSite export(Exporter.Target target) throws IOException {
        return ExportedSite.of(start, out, target);
    }

    private Map<String, String> digests() throws IOException {
        Map<String, String> digests = new TreeMap<>();
        for (String name : out.toFile().list()) {
            digests.put(name, Digest.of(out.resolve(name)));
        }
        return digests;
    }
}
