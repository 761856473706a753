package dev.groundline.web;

import com.fasterxml.jackson.databind.JsonNode;
import dev.groundline.art.Bitmap;
import dev.groundline.pipeline.png.PngReader;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** One tab of {@link Chromium}, with a real mouse, keyboard and touch screen. Places are in CSS pixels. */
public final class Tab implements AutoCloseable {
    private final Chromium browser;
    private final String target;
    private final String session;
    private final List<String> complaints = new CopyOnWriteArrayList<>();

    Tab(Chromium browser, String target, String session) {
        this.browser = browser;
        this.target = target;
        this.session = session;
        browser.listen(session, this::hear);
        List.of("Page.enable", "Runtime.enable", "Log.enable").forEach(method -> call(method, Map.of()));
        window(800, 600, 1);
    }

    public JsonNode call(String method, Map<String, ?> parameters) {
        return browser.call(session, method, parameters);
    }

    /** A window that is denser than 1 is a phone's. */
    public void window(int width, int height, double ratio) {
        call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", ratio, "mobile", ratio > 1));
        call("Emulation.setTouchEmulationEnabled", Map.of("enabled", ratio > 1));
    }

    /** Has a script run in each page before the page's own. */
    public void prepare(String script) {
        call("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
    }

    /** Opens a page, and waits until its scripts have started. */
    public void go(String url) {
        call("Page.navigate", Map.of("url", url));
        await("location.href === " + quote(url) + " && document.readyState === 'complete'");
    }

    /** Opens a game, and waits until it is ready. */
    public void play(String url) {
        go(url);
        evaluate("groundline.ready");
    }

    /** An expression's value, or its promise's. */
    public JsonNode evaluate(String expression) {
        JsonNode result =
                call("Runtime.evaluate", Map.of("expression", expression, "awaitPromise", true, "returnByValue", true));
        if (result.has("exceptionDetails")) {
            throw new AssertionError(expression + " threw " + result.at("/exceptionDetails/exception/description"));
        }
        return result.at("/result/value");
    }

    public void await(String condition) {
        Chromium.await(condition, () -> evaluate("!!(" + condition + ")").asBoolean());
    }

    public void click(double x, double y) {
        for (String type : List.of("mouseMoved", "mousePressed", "mouseReleased")) {
            call("Input.dispatchMouseEvent", Map.of("type", type, "x", x, "y", y, "button", "left", "clickCount", 1));
        }
    }

    public void tap(double x, double y) {
        touch("touchStart", List.of(Map.of("x", x, "y", y)));
        touch("touchEnd", List.of());
    }

    public void touch(String type, List<Map<String, Double>> fingers) {
        call("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", fingers));
    }

    /** Presses or releases a key, named by its place, such as {@code KeyF}. */
    public void key(String code, boolean down) {
        call("Input.dispatchKeyEvent", Map.of("type", down ? "keyDown" : "keyUp", "code", code, "key", code));
    }

    /** What the screen shows, in its own pixels. */
    public Bitmap screenshot() throws IOException {
        String png = call("Page.captureScreenshot", Map.of("optimizeForSpeed", true))
                .get("data")
                .asText();
        return PngReader.read(Base64.getDecoder().decode(png));
    }

    /** The errors and warnings in its console, those of WebGL too. */
    public List<String> complaints() {
        return List.copyOf(complaints);
    }

    @Override
    public void close() {
        browser.call(null, "Target.closeTarget", Map.of("targetId", target));
    }

    /** A text as JavaScript spells it. */
    public static String quote(String text) {
        return Chromium.JSON.valueToTree(text).toString();
    }

    private void hear(JsonNode event) {
        JsonNode details = event.path("params");
        String level = details.has("entry")
                ? details.at("/entry/level").asText()
                : details.path("type").asText();
        // With no graphics card, Chromium reads each frame back to show it, and says so.
        boolean ofTheDriver = details.at("/entry/text").asText().contains("GPU stall");
        if (details.has("exceptionDetails") || (List.of("error", "warning").contains(level) && !ofTheDriver)) {
            complaints.add(details.toString());
        }
    }
}
