package dev.groundline.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.scene.FilePath;
import dev.groundline.web.replay.Recording;
import dev.groundline.web.replay.ReplayPage;
import dev.groundline.web.replay.Trace;
import dev.groundline.web.teavm.WasmCompiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrowserParityTest {
    private static final Path ROOT = Path.of(System.getProperty("groundline.root"));
    private static final Path RESOURCES = ROOT.resolve("web/src/test/resources");

    @Test
    void everyPlaythroughGivesTheJvmsTicksAndFramesInABrowser(@TempDir Path scratch) throws Exception {
        List<FilePath> playthroughs = new ArrayList<>(playthroughsIn(ROOT.resolve("scenes")));
        playthroughs.addAll(playthroughsIn(RESOURCES));
        Recording recording = new Recording();
        List<String> onJvm = Trace.of(playthroughs, recording.record(FileSource.DISK, new ImageFiles()));
        assertThat(onJvm.stream().filter(line -> line.contains(" failed: "))).isEmpty();
        assertThat(onJvm.stream().filter(line -> line.endsWith(" passed"))).hasSameSizeAs(playthroughs);

        Map<String, byte[]> site =
                new HashMap<>(WasmCompiler.compile(ReplayPage.class, ROOT.resolve("web/target/wasm")));
        site.put("index.html", Files.readAllBytes(RESOURCES.resolve("replay.html")));
        site.put("recording", recording.pack());
        assumeTrue(Chromium.isInstalled(), "Chromium is not installed");
        String report = Chromium.report(site, scratch);

        List<String> inBrowser = report.lines().toList();
        for (int i = 0; i < Math.min(onJvm.size(), inBrowser.size()); i++) {
            assertThat(inBrowser.get(i)).isEqualTo(onJvm.get(i));
        }
        assertThat(inBrowser.size()).isEqualTo(onJvm.size());
    }

    private static List<FilePath> playthroughsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            List<FilePath> found = files.sorted()
                    .map(FilePath::of)
                    .filter(FileKind.PLAYTHROUGH::names)
                    .toList();
            assertThat(found).isNotEmpty();
            return found;
        }
    }
}
