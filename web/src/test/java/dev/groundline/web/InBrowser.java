package dev.groundline.web;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.groundline.pipeline.export.Exporter;
import dev.groundline.pipeline.export.Exporter.Target;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.pipeline.work.ScratchFolders;
import dev.groundline.scene.FilePath;
import dev.groundline.web.build.PlayerBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Gives each test a tab. One compile, one browser and one export of each game serve all the tests of a run. */
@ExtendWith(InBrowser.Setup.class)
abstract class InBrowser {
    static final Path ROOT = Path.of(System.getProperty("groundline.root"));
    static final Path DEMOS = ROOT.resolve("scenes");
    static final Path FIXTURES = ROOT.resolve("web/src/test/resources");
    static final Path PLAYER = ROOT.resolve("web/target/player");

    /** The story that most tests play. It starts in the yard, whose gate leads to the lane, and that to the pond. */
    static final Path STORY = FIXTURES.resolve("story.game.json");

    private static Shared shared;

    Tab tab;

    private final List<StaticHost> hosts = new ArrayList<>();

    @BeforeEach
    void openTab() {
        tab = shared.browser.newTab();
    }

    @AfterEach
    void closeTab() {
        tab.close();
        hosts.forEach(StaticHost::close);
    }

    static Chromium browser() {
        return shared.browser;
    }

    /** The folder of a game's export. Tests must not change it. */
    static Path export(Path start, Target target) throws IOException {
        Path folder = shared.scratch.resolve(start.getFileName() + " " + target);
        if (!Files.exists(folder)) {
            Exporter.export(FilePath.of(start), folder, target, Progress.NONE);
        }
        return folder;
    }

    static ExportedSite site(Path start) throws IOException {
        return new ExportedSite(export(start, Target.WEB));
    }

    StaticHost host(Path start) throws IOException {
        hosts.add(new StaticHost(export(start, Target.WEB)));
        return hosts.get(hosts.size() - 1);
    }

    static List<Path> filesIn(Path folder, String ending) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }

    /** With no browser, the player is still compiled. */
    static final class Setup implements BeforeAllCallback {
        @Override
        public void beforeAll(ExtensionContext context) throws Exception {
            if (shared == null) {
                PlayerBuild.into(PLAYER);
                System.setProperty("groundline.player", PLAYER.toString());
                assumeTrue(Chromium.isInstalled(), "Chromium is not installed");
                Path scratch = Files.createTempDirectory("web");
                shared = new Shared(scratch, new Chromium(scratch));
                context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL).put(Shared.class, shared);
            }
        }
    }

    private record Shared(Path scratch, Chromium browser) implements AutoCloseable {
        @Override
        public void close() throws IOException {
            browser.close();
            ScratchFolders.remove(scratch);
        }
    }
}
