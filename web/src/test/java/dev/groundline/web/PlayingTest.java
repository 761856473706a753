package dev.groundline.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.pipeline.export.Exporter.Target;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** A viewer plays a story in real time. Its view is 400 by 300 pixels. */
class PlayingTest extends InBrowser {
    private static final String LINE = "<img src=x onerror=alert(1)> Héllo";
    private static final String TITLE = "Fox & <b>hen</b> </script>{{manifest}}";
    private static final String PLAYER_X = "groundline.state().actors[0].at[0]";
    private static final int BLACK = 0xff000000;
    private static final int GRASS = 0xff5a9650;

    /** Lists each sound that starts. */
    private static final String LISTEN =
            """
            window.sounds = [];
            const start = AudioBufferSourceNode.prototype.start;
            AudioBufferSourceNode.prototype.start = function () { sounds.push(this); start.call(this); };
            """;

    @Test
    void aStoryPlaysByMouse() throws IOException {
        tab.window(400, 150, 1);
        tab.play(host(STORY).url("index.html"));

        playThrough((x, y) -> tab.click(100 + x / 2, y / 2));
    }

    @Test
    void aStoryPlaysByTouchOnAPhone() throws IOException {
        tab.window(360, 640, 2.5);
        tab.play(host(STORY).url("index.html"));

        Bitmap upright = tab.screenshot();
        assertThat(canvasSize()).isEqualTo("900x1600");
        assertThat(List.of(
                        pixel(upright, 890, 461),
                        pixel(upright, 890, 462),
                        pixel(upright, 890, 1136),
                        pixel(upright, 890, 1137)))
                .containsExactly(BLACK, GRASS, GRASS, BLACK);
        playThrough((x, y) -> tab.tap(0.9 * x, 185 + 0.9 * y));

        tab.window(640, 360, 2.5);
        Chromium.await("the canvas to turn", () -> canvasSize().equals("1600x900"));
    }

    @Test
    void aStoryPlaysFromOneFileOnADisk() throws IOException {
        tab.window(400, 300, 1);
        tab.play(
                export(STORY, Target.WEB_ONE_FILE).resolve("index.html").toUri().toString());

        playThrough(tab::click);
    }

    @Test
    void aStoryPlaysInAFrame() throws IOException {
        StaticHost host = host(STORY);
        String outer = "<link rel=icon href=data:,><body style='margin: 50px; height: 3000px'>"
                + "<iframe src=index.html width=400 height=300 style='border: 0'></iframe>";
        host.instead.put("outer.html", StaticHost.sending(outer.getBytes(StandardCharsets.UTF_8)));
        tab.go(host.url("outer.html"));
        tab.evaluate("(window.groundline = frames[0].groundline).ready");

        tab.click(50 + 100, 50 + 250);
        tab.await(PLAYER_X + " === 100");
        tab.key("ArrowDown", true);
        tab.await("groundline.state().actors[0].at[1] > 260");

        assertThat(tab.evaluate("scrollY").asInt()).isZero();
    }

    @Test
    void keysWalkUntilTheWindowLosesFocus() throws IOException {
        tab.window(400, 300, 1);
        tab.play(host(STORY).url("index.html"));

        tab.key("KeyD", true);
        tab.await(PLAYER_X + " > 205");
        tab.key("KeyD", false);
        tab.key("ArrowLeft", true);
        tab.await(PLAYER_X + " < 200");
        double left =
                tab.evaluate("dispatchEvent(new Event('blur')), " + PLAYER_X).asDouble();

        awaitTicks(10);
        assertThat(tab.evaluate(PLAYER_X).asDouble()).isEqualTo(left);
    }

    @Test
    void aKeyOrTheButtonFillsTheScreen() throws IOException {
        tab.window(400, 300, 1);
        tab.play(host(STORY).url("index.html"));

        tab.key("KeyF", true);
        tab.await("document.fullscreenElement");
        tab.click(200, 150);
        tab.click(372, 28);
        tab.await("!document.fullscreenElement");
    }

    @Test
    void fingersPanAndPinchAFreeCamera() throws IOException {
        tab.window(400, 300, 2);
        tab.play(host(FIXTURES.resolve("pond.scene.json")).url("index.html"));
        int before = tab.evaluate("groundline.state().camera[0]").asInt();

        tab.touch("touchStart", List.of(finger(0, 300)));
        tab.touch("touchMove", List.of(finger(0, 100)));
        tab.touch("touchEnd", List.of());
        tab.await("groundline.state().camera[0] === " + (before + 200));

        tab.touch("touchStart", List.of(finger(0, 160), finger(1, 240)));
        tab.touch("touchMove", List.of(finger(0, 130), finger(1, 270)));
        tab.touch("touchEnd", List.of());
        tab.await("groundline.state().camera[0] > " + (before + 250));
    }

    @Test
    void soundStartsAtTheFirstGestureAndStopsWithTimeInAHiddenTab() throws IOException {
        tab.prepare(LISTEN);
        tab.window(400, 300, 1);
        tab.play(host(STORY).url("index.html"));
        awaitTicks(10);
        assertThat(tab.evaluate("sounds.length").asInt()).isZero();

        tab.click(50, 50);
        tab.await("sounds.length === 2 && sounds[0].context.state === 'running'");
        assertThat(tab.evaluate("sounds.map(sound => sound.loop).sort()")).hasToString("[false,true]");

        try (Tab other = browser().newTab()) {
            other.call("Page.bringToFront", Map.of());
            tab.await("document.hidden && sounds[0].context.state === 'suspended'");
        }
        tab.call("Page.bringToFront", Map.of());
        tab.await("sounds[0].context.state === 'running'");
        awaitTicks(2);
        assertThat(tab.complaints()).isEmpty();
    }

    @Test
    void musicCrossFadesUnderAVoice() throws IOException {
        tab.prepare(
                LISTEN
                        + """
    const connect = AudioBufferSourceNode.prototype.connect;
    AudioBufferSourceNode.prototype.connect = function (level) { this.level = level.gain; connect.call(this, level); };
    const stop = AudioBufferSourceNode.prototype.stop;
    AudioBufferSourceNode.prototype.stop = function () { this.stopped = true; stop.call(this); };
    """);
        tab.window(400, 300, 1);
        tab.play(host(FIXTURES.resolve("music.game.json")).url("index.html"));
        tab.click(300, 200);
        tab.await("sounds.length === 1 && sounds[0].level.value === 1");

        tab.click(50, 50);
        tab.await("sounds.length === 3 && sounds[0].stopped");
        tab.await(
                "sounds.slice(1).map(sound => sound.loop + ' ' + sound.level.value).sort().join() === 'false 1,true 0.5'");
        assertThat(tab.evaluate("sounds[0].level.value").asDouble())
                .as("it faded before it stopped")
                .isLessThan(0.5);
        assertThat(tab.complaints()).isEmpty();
    }

    @Test
    void aVoiceWaitsUnderThePauseMenuWhileTheMusicGoesOn() throws IOException {
        String speeds = "sounds.map(sound => sound.loop + ' ' + sound.playbackRate.value)";
        tab.prepare(LISTEN);
        tab.window(400, 300, 1);
        tab.play(host(FIXTURES.resolve("music-menu.game.json")).url("index.html"));
        press("Enter");
        tab.click(80, 80);
        tab.await(speeds + ".includes('false 1')");

        press("Escape");
        tab.await(speeds + ".includes('false 0') && !" + speeds + ".includes('true 0')");
        press("Escape");
        tab.await(speeds + ".includes('false 1')");
        assertThat(tab.complaints()).isEmpty();
    }

    private void press(String key) {
        tab.key(key, true);
        tab.key(key, false);
    }

    @Test
    void aLostContextComesBackWithTheSamePicture() throws IOException {
        tab.play(host(STORY).url("index.html?frames=3"));
        Bitmap before = tab.screenshot();

        loseAndRestoreContext();

        assertThat(pixel(before, 790, 10)).isEqualTo(GRASS);
        assertThat(Renders.shareDiffering(before, tab.screenshot(), 0)).isZero();
        assertThat(tab.complaints()).allMatch(complaint -> complaint.contains("CONTEXT_LOST_WEBGL"));
    }

    @Test
    void aStoryGoesOnAfterALostContext() throws IOException {
        tab.window(400, 300, 1);
        tab.play(host(STORY).url("index.html"));

        loseAndRestoreContext();
        tab.click(350, 130);

        tab.await("groundline.state().scene === 'lane.scene.json'");
        awaitTicks(20);
        assertThat(pixel(tab.screenshot(), 200, 5)).isEqualTo(0xffb49664);
    }

    private void playThrough(BiConsumer<Double, Double> press) {
        assertThat(tab.evaluate("[document.title, document.querySelector('h1').textContent]"))
                .allMatch(text -> text.asText().equals(TITLE));
        tab.evaluate("window.heard = [], groundline.on('emit', name => heard.push(name))");

        press.accept(300.0, 250.0);
        tab.await("Math.abs(" + PLAYER_X + " - 300) < 1");
        press.accept(50.0, 50.0);
        tab.await("document.getElementById('line').textContent === " + Tab.quote(LINE));
        press.accept(50.0, 50.0);
        tab.await("heard.length > 0");
        press.accept(350.0, 130.0);
        tab.await("groundline.state().scene === 'lane.scene.json'");

        assertThat(tab.evaluate("[heard, groundline.state().flags, document.images.length]"))
                .hasToString("[[\"greeted\"],[\"greeted\"],0]");
        assertThat(tab.complaints()).isEmpty();
    }

    private void loseAndRestoreContext() {
        tab.evaluate(
                """
                new Promise(restored => {
                  const canvas = document.querySelector("canvas");
                  const loss = canvas.getContext("webgl").getExtension("WEBGL_lose_context");
                  canvas.addEventListener("webglcontextlost", () => setTimeout(() => loss.restoreContext(), 100));
                  canvas.addEventListener("webglcontextrestored", () => restored());
                  loss.loseContext();
                })""");
    }

    private void awaitTicks(int count) {
        tab.await("groundline.state().tick >= "
                + (tab.evaluate("groundline.state().tick").asInt() + count));
    }

    private String canvasSize() {
        return tab.evaluate("(canvas => canvas.width + 'x' + canvas.height)(document.querySelector('canvas'))")
                .asText();
    }

    private static Map<String, Double> finger(double id, double x) {
        return Map.of("id", id, "x", x, "y", 150.0);
    }

    private static int pixel(Bitmap picture, int x, int y) {
        return picture.pixels()[y * picture.width() + x];
    }
}
