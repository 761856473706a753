package dev.groundline.pipeline.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.groundline.pipeline.export.Exporter;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.FilePath;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;

/** A web export with a stand-in for the player, read as its page would read it. */
public record ExportedSite(Path folder, String page, JsonNode manifest) {
    static final Path PLAYER = Path.of(System.getProperty("groundline.root"), "pipeline/src/test/stand-in-player");

    public static ExportedSite of(Path start, Path folder, Exporter.Target target) throws IOException {
        System.setProperty(CompiledPlayer.PROPERTY, PLAYER.toString());
        String page = Files.readString(Exporter.export(FilePath.of(start), folder, target, Progress.NONE)
                .start());
        String opening = "<script type=\"application/json\">";
        String manifest = page.substring(page.indexOf(opening) + opening.length(), page.indexOf("</script>"));
        return new ExportedSite(folder, page, new ObjectMapper().readTree(manifest));
    }

    /** Every file of the game, by its name. */
    public Map<String, byte[]> files() throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        for (JsonNode bundle : manifest.get("bundles")) {
            unpack(bundle, files);
        }
        return files;
    }

    /** @param kind "bundles" for the files that a scene waits for, or "later" for the others */
    Map<String, byte[]> filesOf(String scene, String kind) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        for (JsonNode index : manifest.get("scenes").get(scene).get(kind)) {
            unpack(manifest.get("bundles").get(index.asInt()), files);
        }
        return files;
    }

    byte[] fetch(JsonNode part) throws IOException {
        String url = part.get("url").asText();
        byte[] served = url.startsWith("data:")
                ? Base64.getDecoder().decode(url.substring(url.indexOf(',') + 1))
                : Files.readAllBytes(folder.resolve(url));
        assertThat(served.length).isEqualTo(part.get("bytes").asInt());
        return served;
    }

    private void unpack(JsonNode bundle, Map<String, byte[]> files) throws IOException {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(fetch(bundle)))) {
            for (JsonNode file : bundle.get("files")) {
                assertThat(files.put(
                                file.get(0).asText(), in.readNBytes(file.get(1).asInt())))
                        .isNull();
            }
            assertThat(in.read()).isEqualTo(-1);
        }
    }
}
