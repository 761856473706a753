package dev.groundline.pipeline.web;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Serves exported sites to this computer alone. Each lies under a random name, so neither another user of the computer
 * nor a page from elsewhere can find it.
 */
public final class SiteServer implements AutoCloseable {

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Map<Path, String> prefixes = new ConcurrentHashMap<>();

    /** All that is served, by the path of its address. */
    private final Map<String, Path> files = new ConcurrentHashMap<>();

    public SiteServer() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        server.createContext("/", this::answer);
        server.setExecutor(threads);
        server.start();
    }

    /** Serves the named files of a folder, and no other. A folder keeps its address, so a reload shows a new export. */
    public URI serve(Path folder, Set<String> names) {
        String prefix = prefixes.computeIfAbsent(folder, absent -> "/" + UUID.randomUUID() + "/");
        files.keySet().removeIf(path -> path.startsWith(prefix));
        names.forEach(name -> files.put(prefix + name, folder.resolve(name)));
        files.put(prefix, folder.resolve(WebSite.PAGE));
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + prefix);
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            Path file = files.get(exchange.getRequestURI().getRawPath());
            if (file == null || !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                exchange.sendResponseHeaders(HttpURLConnection.HTTP_NOT_FOUND, -1);
            } else if (!exchange.getRequestMethod().equals("GET")) {
                exchange.sendResponseHeaders(HttpURLConnection.HTTP_BAD_METHOD, -1);
            } else {
                String type = file.endsWith(WebSite.PAGE) ? "text/html; charset=utf-8" : "application/octet-stream";
                exchange.getResponseHeaders().set("Content-Type", type);
                exchange.getResponseHeaders().set("Cache-Control", "no-store");
                exchange.sendResponseHeaders(HttpURLConnection.HTTP_OK, Files.size(file));
                Files.copy(file, exchange.getResponseBody());
            }
        }
    }
}
