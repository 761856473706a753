package dev.groundline.benchmarks.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** A static host on the loopback address, behind one line of 10 Mbit/s and 20 ms. It gzips text, as real hosts do. */
final class SlowHost implements AutoCloseable {
    private static final long NANOS_A_BYTE = 800;
    private static final long ROUND_TRIP_NANOS = 20_000_000;
    private static final int PIECE_BYTES = 8192;
    private static final Map<String, String> TEXT_TYPES = Map.of("html", "text/html", "js", "text/javascript");

    /** What pages have posted. */
    final BlockingQueue<String> reports = new LinkedBlockingQueue<>();

    private final Map<String, byte[]> files = new HashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;
    private long lineFreeAt = System.nanoTime();

    SlowHost(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                String name = "/" + folder.relativize(file).toString().replace('\\', '/');
                byte[] content = Files.readAllBytes(file);
                files.put(name, TEXT_TYPES.containsKey(endingOf(name)) ? gzipped(content) : content);
            }
        }
        System.setProperty("sun.net.httpserver.nodelay", "true");
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.setExecutor(threads);
        server.start();
    }

    static byte[] gzipped(byte[] content) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(content);
        }
        return packed.toByteArray();
    }

    String addressOf(String page) {
        return "http://localhost:" + server.getAddress().getPort() + "/" + page;
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String name = exchange.getRequestURI().getPath();
            byte[] content = files.get(name);
            if (exchange.getRequestMethod().equals("POST")) {
                reports.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            }
            if (content == null) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            String type = TEXT_TYPES.get(endingOf(name));
            if (type != null) {
                exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
                exchange.getResponseHeaders().set("Content-Encoding", "gzip");
            }
            waitUntil(System.nanoTime() + ROUND_TRIP_NANOS);
            exchange.sendResponseHeaders(200, content.length);
            long queuedAt = System.nanoTime();
            for (int at = 0; at < content.length; at += PIECE_BYTES) {
                int length = Math.min(PIECE_BYTES, content.length - at);
                waitUntil(book(length, queuedAt));
                exchange.getResponseBody().write(content, at, length);
                exchange.getResponseBody().flush();
            }
        }
    }

    /** When some bytes will have crossed the line. A thread that wakes late does not leave it idle. */
    private synchronized long book(int bytes, long queuedAt) {
        lineFreeAt = Math.max(lineFreeAt, queuedAt) + bytes * NANOS_A_BYTE;
        return lineFreeAt;
    }

    private static void waitUntil(long nanoTime) {
        for (long left = nanoTime - System.nanoTime(); left > 0; left = nanoTime - System.nanoTime()) {
            LockSupport.parkNanos(left);
        }
    }

    private static String endingOf(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
