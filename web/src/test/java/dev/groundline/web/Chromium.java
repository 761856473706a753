package dev.groundline.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Headless Chromium, driven through its DevTools protocol: the one on the path, or the one that {@code CHROMIUM} names. */
public final class Chromium implements AutoCloseable {
    static final ObjectMapper JSON = new ObjectMapper();

    private static final String PROGRAM = System.getenv().getOrDefault("CHROMIUM", "chromium");
    private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("groundline.web.patience", 180));

    private final Process process;
    private final WebSocket socket;
    private final Map<Integer, CompletableFuture<JsonNode>> answers = new ConcurrentHashMap<>();
    private final Map<String, Consumer<JsonNode>> listeners = new ConcurrentHashMap<>();
    private int calls;

    /** Starts it, with its profile and its log in an empty folder. */
    public Chromium(Path scratch) throws IOException {
        Path profile = scratch.resolve("profile");
        Path log = scratch.resolve("chromium.log");
        ProcessBuilder launch = new ProcessBuilder(command(profile));
        launch.environment().put("TMPDIR", scratch.toString());
        process = launch.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        File address = profile.resolve("DevToolsActivePort").toFile();
        await("Chromium's start", () -> address.length() > 0 || !process.isAlive());
        if (!process.isAlive()) {
            throw new IOException("Chromium ended at once:\n" + Files.readString(log));
        }
        URI devTools = URI.create("ws://127.0.0.1:" + String.join("", Files.readAllLines(address.toPath())));
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(devTools, new Inbox())
                .join();
    }

    public static boolean isInstalled() {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(folder -> new File(PROGRAM).isAbsolute() || new File(folder, PROGRAM).canExecute());
    }

    /** Opens a blank tab of 800 by 600 pixels. */
    public Tab newTab() {
        String target = call(null, "Target.createTarget", Map.of("url", "about:blank"))
                .get("targetId")
                .asText();
        JsonNode attached = call(null, "Target.attachToTarget", Map.of("targetId", target, "flatten", true));
        return new Tab(this, target, attached.get("sessionId").asText());
    }

    /** Its helpers go too, so that none writes to the profile while that is being deleted. */
    @Override
    public void close() {
        List<ProcessHandle> helpers = process.descendants().toList();
        process.destroy();
        process.onExit().completeOnTimeout(process, 10, TimeUnit.SECONDS).join();
        helpers.forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
    }

    void listen(String session, Consumer<JsonNode> listener) {
        listeners.put(session, listener);
    }

    /** Calls a method of a tab's session, or of the browser, and waits for its result. */
    synchronized JsonNode call(String session, String method, Map<String, ?> parameters) {
        ObjectNode message = JSON.valueToTree(Map.of("id", ++calls, "method", method, "params", parameters));
        if (session != null) {
            message.put("sessionId", session);
        }
        CompletableFuture<JsonNode> pending = new CompletableFuture<>();
        answers.put(calls, pending);
        socket.sendText(message.toString(), true).join();
        JsonNode answer =
                pending.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
        if (answer.has("error")) {
            throw new IllegalStateException(method + ": " + answer.get("error"));
        }
        return answer.get("result");
    }

    static void await(String what, BooleanSupplier happened) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!happened.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                throw new AssertionError("Waited in vain for " + what);
            }
            LockSupport.parkNanos(Duration.ofMillis(30).toNanos());
        }
    }

    private static List<String> command(Path profile) {
        List<String> command = new ArrayList<>(List.of(
                PROGRAM,
                "--headless",
                "--use-angle=swiftshader",
                "--enable-unsafe-swiftshader",
                "--disable-gpu-compositing",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--mute-audio",
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile,
                "about:blank"));
        // As root, it refuses to start with its sandbox.
        if (System.getProperty("user.name").equals("root")) {
            command.add(1, "--no-sandbox");
        }
        return command;
    }

    private final class Inbox implements WebSocket.Listener {
        private final StringBuilder text = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            text.append(part);
            if (last) {
                try {
                    deliver(JSON.readTree(text.toString()));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
                text.setLength(0);
            }
            from.request(1);
            return null;
        }

        private void deliver(JsonNode message) {
            if (message.has("id")) {
                answers.remove(message.get("id").asInt()).complete(message);
            } else {
                listeners
                        .getOrDefault(message.path("sessionId").asText(), event -> {})
                        .accept(message);
            }
        }
    }
}
