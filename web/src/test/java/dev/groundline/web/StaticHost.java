package dev.groundline.web;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Serves a folder on the loopback address, under a sub-path, with no header but a page's type. */
final class StaticHost implements AutoCloseable {
    private static final String FOLDER = "/games/a%20fox/";

    /** Answers that stand in for files, by their names. */
    final Map<String, Answer> instead = new ConcurrentHashMap<>();

    final List<String> requested = new CopyOnWriteArrayList<>();

    private final Path folder;
    private final HttpServer server;

    interface Answer {
        void give(HttpExchange exchange) throws IOException;
    }

    StaticHost(Path folder) throws IOException {
        this.folder = folder;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        server.createContext("/", this::serve);
        server.start();
    }

    static Answer sending(byte[] body) {
        return exchange -> {
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        };
    }

    static Answer notFound() {
        return exchange -> exchange.sendResponseHeaders(404, -1);
    }

    String url(String name) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + FOLDER + name;
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            String name = exchange.getRequestURI().getRawPath().replace(FOLDER, "");
            requested.add(name);
            if (name.endsWith(".html")) {
                exchange.getResponseHeaders().set("Content-Type", "text/html");
            }
            boolean there = !name.contains("/") && Files.isRegularFile(folder.resolve(name));
            Answer plain = there ? sending(Files.readAllBytes(folder.resolve(name))) : notFound();
            instead.getOrDefault(name, plain).give(exchange);
        }
    }
}
