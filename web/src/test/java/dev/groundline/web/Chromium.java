package dev.groundline.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Shows a page in headless Chromium: the one on the path, or the one that {@code CHROMIUM} names. */
final class Chromium {
    private static final String PROGRAM = System.getenv().getOrDefault("CHROMIUM", "chromium");
    private static final int PATIENCE_MINUTES = 5;

    private Chromium() {}

    static boolean isInstalled() {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(folder -> new File(PROGRAM).isAbsolute() || new File(folder, PROGRAM).canExecute());
    }

    /**
     * Serves files on the loopback address, opens {@code index.html}, and returns what it posts to {@code report}.
     *
     * @throws IOException where it posts to {@code failure}, or never posts
     */
    static String report(Map<String, byte[]> site, Path scratch) throws IOException, InterruptedException {
        CompletableFuture<String> report = new CompletableFuture<>();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> serve(exchange, site, report));
        server.start();
        Path log = scratch.resolve("chromium.log");
        try {
            ProcessBuilder launch = new ProcessBuilder(command(server.getAddress(), scratch));
            launch.environment().put("TMPDIR", scratch.toString());
            Process browser = launch.redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            try {
                return report.applyToEither(browser.onExit().thenApply(Chromium::endedEarly), text -> text)
                        .orTimeout(PATIENCE_MINUTES, TimeUnit.MINUTES)
                        .get();
            } finally {
                stop(browser);
            }
        } catch (ExecutionException e) {
            throw new IOException("The page gave no report. Chromium said:\n" + Files.readString(log), e);
        } finally {
            server.stop(0);
        }
    }

    private static String endedEarly(Process browser) {
        throw new IllegalStateException("Chromium ended with status " + browser.exitValue());
    }

    private static List<String> command(InetSocketAddress server, Path scratch) {
        String host = server.getAddress().getHostAddress();
        List<String> command = new ArrayList<>(List.of(
                PROGRAM,
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + scratch.resolve("profile"),
                "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + server.getPort() + "/index.html"));
        // As root, it refuses to start with its sandbox.
        if (System.getProperty("user.name").equals("root")) {
            command.add(1, "--no-sandbox");
        }
        return command;
    }

    private static void serve(HttpExchange exchange, Map<String, byte[]> site, CompletableFuture<String> report)
            throws IOException {
        try (exchange) {
            String name = exchange.getRequestURI().getPath().substring(1);
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            if (name.equals("report")) {
                report.complete(body);
            } else if (name.equals("failure")) {
                report.completeExceptionally(new IllegalStateException(body));
            } else if (site.containsKey(name)) {
                if (name.endsWith(".wasm")) {
                    exchange.getResponseHeaders().set("Content-Type", "application/wasm");
                }
                exchange.sendResponseHeaders(200, site.get(name).length);
                exchange.getResponseBody().write(site.get(name));
            } else {
                exchange.sendResponseHeaders(404, -1);
            }
        }
    }

    /** Its helpers go too, so that none writes to the profile while that is being deleted. */
    private static void stop(Process browser) throws InterruptedException {
        List<ProcessHandle> helpers = browser.descendants().toList();
        browser.destroy();
        browser.waitFor(10, TimeUnit.SECONDS);
        helpers.forEach(ProcessHandle::destroyForcibly);
        browser.destroyForcibly();
    }
}
