package dev.groundline.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.pipeline.export.Exporter.Target;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a page fetches and keeps, and what it says when it cannot play. */
class LoadingTest extends InBrowser {
    private static final String FAILURE = "document.querySelector('#cover:not([hidden]) #failure:not([hidden])')";

    private StaticHost host;
    private ExportedSite site;

    @BeforeEach
    void serve() throws IOException {
        host = host(STORY);
        site = site(STORY);
        tab.window(400, 300, 1);
    }

    @Test
    void onlyTheFirstSceneComesBeforeTheFirstFrameAndItsNeighbourAfter() {
        tab.prepare(
                """
                window.early = [];
                const real = fetch;
                window.fetch = (url, options) => (window.groundline?.state() || early.push(url), real(url, options));
                """);
        tab.play(host.url("index.html"));

        List<String> needed = new ArrayList<>(site.bundlesOf("yard"));
        needed.add(site.player());
        assertThat(tab.evaluate("early")).map(url -> url.asText()).containsExactlyInAnyOrderElementsOf(needed);
        Chromium.await("the lane's files", () -> host.requested.containsAll(site.bundlesOf("lane")));
        assertThat(host.requested)
                .doesNotContain(site.bundleOnlyOf("pond", "lane"))
                .doesNotHaveDuplicates();
    }

    @Test
    void aChangeOfSceneFreesThePicturesOfTheLast() {
        tab.prepare(
                """
                window.decoded = [];
                const real = createImageBitmap;
                window.createImageBitmap = (...given) => real(...given).then(made => (decoded.push(made), made));
                """);
        tab.play(host.url("index.html"));
        tab.click(350, 130);
        tab.await("groundline.state().scene === 'lane.scene.json'");
        long lawnBytes = tab.evaluate("window.ofTheLane = decoded.at(-1), ofTheLane.width * ofTheLane.height * 4")
                .asLong();
        long heapInTheLane = heapAfterCollecting();
        assertThat(lawnBytes).isGreaterThan(1_000_000);

        tab.click(350, 130);

        tab.await("groundline.state().scene === 'pond.scene.json' && ofTheLane.width === 0");
        long pondBytes =
                tab.evaluate("decoded.at(-1).width * decoded.at(-1).height * 4").asLong();
        assertThat(pondBytes).isPositive();
        Chromium.await(
                "the lawn's pixels to go", () -> heapAfterCollecting() < heapInTheLane + pondBytes - lawnBytes / 2);
    }

    @Test
    void aHostMayHaveTheBrowserInflateTheFiles() throws IOException {
        List<String> names = new ArrayList<>(site.bundlesOf("yard"));
        names.add(site.player());
        for (String name : names) {
            StaticHost.Answer plain = StaticHost.sending(site.served(name));
            host.instead.put(name, exchange -> {
                exchange.getResponseHeaders().set("Content-Encoding", "gzip");
                plain.give(exchange);
            });
        }

        tab.play(host.url("index.html?frames=1"));

        assertThat(tab.complaints()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "player, absent, is missing (error 404)",
        "player, changed, is damaged",
        "player, a page, is damaged",
        "bundle, absent, is missing (error 404)",
        "bundle, changed, is damaged",
        "bundle, cut short, is damaged",
        "bundle, empty, is damaged",
        "bundle, a page, is damaged"
    })
    void aFaultyFileIsNamed(String part, String fault, String told) throws IOException {
        String name =
                part.equals("player") ? site.player() : site.bundlesOf("yard").get(0);
        byte[] bytes = site.served(name);
        bytes[bytes.length / 2] ^= (byte) (fault.equals("changed") ? 1 : 0);
        host.instead.put(
                name,
                switch (fault) {
                    case "absent" -> StaticHost.notFound();
                    case "cut short" -> StaticHost.sending(Arrays.copyOf(bytes, bytes.length / 2));
                    case "empty" -> StaticHost.sending(new byte[0]);
                    case "a page" -> StaticHost.sending("<!doctype html>Nothing here".getBytes(UTF_8));
                    default -> StaticHost.sending(bytes);
                });

        assertThat(failureOf(host.url("index.html"))).contains(name, told, "upload the whole exported folder");
    }

    @Test
    void aSceneThatCouldNotBeFetchedIsTriedAgainWithNothingLost() {
        String name = site.bundleOnlyOf("lane", "yard");
        host.instead.put(name, exchange -> {
            exchange.sendResponseHeaders(200, 1000);
            exchange.getResponseBody().write(site.served(name), 0, 500);
        });
        tab.play(host.url("index.html"));
        tab.click(50, 50);
        tab.await("document.getElementById('line').textContent");
        tab.key("Space", true);
        tab.await("groundline.state().flags.length");

        tab.click(350, 130);
        assertThat(failure()).contains("Check your connection");
        host.instead.clear();
        tab.call("Input.dispatchKeyEvent", Map.of("type", "keyDown", "code", "Enter", "key", "Enter", "text", "\r"));

        tab.await("groundline.state().scene === 'lane.scene.json' && document.getElementById('cover').hidden");
        assertThat(tab.evaluate("groundline.state().flags")).hasToString("[\"greeted\"]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            WebAssembly.validate = () => false                  | Update it, or use Chrome 119
            delete window.WebAssembly                           | Update it, or use Chrome 119
            HTMLCanvasElement.prototype.getContext = () => null | Turn on graphics acceleration
            """)
    void aBrowserThatCannotPlayIsToldWhatToDo(String lack, String remedy) {
        tab.prepare(lack);

        assertThat(failureOf(host.url("index.html"))).contains(remedy);
    }

    @Test
    void aContextThatStaysLostIsToldUntilItComesBack() {
        tab.prepare("const wait = setTimeout; window.setTimeout = (action, millis) => wait(action, millis / 100);");
        tab.play(host.url("index.html?frames=1"));

        tab.evaluate("(window.loss = document.querySelector('canvas').getContext('webgl')"
                + ".getExtension('WEBGL_lose_context')).loseContext()");
        assertThat(failure()).contains("Close other tabs");

        tab.evaluate("loss.restoreContext()");
        tab.await("document.getElementById('cover').hidden");
    }

    @Test
    void aTrapDuringPlayStopsTheGameWithItsCause() {
        tab.play(host.url("index.html"));

        String trapsAtStart = "0,97,115,109,1,0,0,0, 1,4,1,96,0,0, 3,2,1,0, 8,1,0, 10,5,1,3,0,0,11";
        tab.evaluate("WebAssembly.instantiate(Uint8Array.of(" + trapsAtStart + ")).catch(trap => window.trap = trap)");
        // Only the page's own scripts may throw what it sees whole.
        tab.evaluate("void document.body.append(Object.assign(document.createElement('script'),"
                + " { text: 'throw trap' }))");

        assertThat(failure()).contains("The game has stopped", "unreachable");
    }

    @Test
    void aFolderOpenedFromDiskSaysWhatToDo() throws IOException {
        String page = export(STORY, Target.WEB).resolve("index.html").toUri().toString();

        assertThat(failureOf(page)).contains("Upload this folder", "--one-file");
    }

    private long heapAfterCollecting() {
        tab.call("HeapProfiler.collectGarbage", Map.of());
        return tab.call("Runtime.getHeapUsage", Map.of()).get("usedSize").asLong();
    }

    private String failureOf(String url) {
        tab.go(url);
        assertThat(tab.evaluate("groundline.ready.then(() => 'ready', () => 'refused')")
                        .asText())
                .isEqualTo("refused");
        return failure();
    }

    private String failure() {
        tab.await(FAILURE);
        return tab.evaluate(FAILURE + ".textContent").asText();
    }
}
