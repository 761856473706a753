package dev.groundline.web;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;

/** A web export, read back through its manifest. */
final class ExportedSite {
    private final Path folder;
    private final JsonNode manifest;

    ExportedSite(Path folder) throws IOException {
        this.folder = folder;
        String page = Files.readString(folder.resolve("index.html"));
        manifest = Chromium.JSON.readTree(page.substring(page.indexOf('{', page.indexOf("id=\"manifest\""))));
    }

    String player() {
        return manifest.at("/player/url").asText();
    }

    /** The names of the bundles that a scene cannot open without, by the first word of its file's name. */
    List<String> bundlesOf(String scene) {
        List<String> names = new ArrayList<>();
        manifest.get("scenes").properties().stream()
                .filter(entry -> entry.getKey().endsWith(scene + ".scene.json"))
                .forEach(entry -> entry.getValue().get("bundles").forEach(index -> names.add(urlOf(index.asInt()))));
        return names;
    }

    /** A bundle that one scene needs and another does not. */
    String bundleOnlyOf(String scene, String other) {
        List<String> own = bundlesOf(scene);
        own.removeAll(bundlesOf(other));
        return own.get(0);
    }

    byte[] served(String name) throws IOException {
        return Files.readAllBytes(folder.resolve(name));
    }

    /** Writes the game's files into a folder, and gives the one that it starts with. */
    Path unpack(Path into) throws IOException {
        for (JsonNode bundle : manifest.get("bundles")) {
            try (InputStream in = new GZIPInputStream(
                    Files.newInputStream(folder.resolve(bundle.get("url").asText())))) {
                for (JsonNode listed : bundle.get("files")) {
                    Path file = into.resolve(listed.get(0).asText());
                    Files.createDirectories(file.getParent());
                    Files.write(file, in.readNBytes(listed.get(1).asInt()));
                }
            }
        }
        return into.resolve(manifest.get("start").asText());
    }

    private String urlOf(int bundle) {
        return manifest.get("bundles").get(bundle).get("url").asText();
    }
}
