package dev.groundline.pipeline;

import dev.groundline.art.Bitmap;
import dev.groundline.pipeline.png.PngWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Builds OpenRaster files for tests, from the bottom layer up. */
public final class OraFile {
    private final int width;
    private final int height;
    private final Map<String, byte[]> entries = new LinkedHashMap<>();
    private final Deque<String> lines = new ArrayDeque<>();

    public OraFile(int width, int height) {
        this.width = width;
        this.height = height;
    }

    public OraFile layer(String name, Bitmap pixels, int x, int y, String... attributes) {
        String source = "data/" + entries.size() + ".png";
        lines.push("<layer name='" + name + "' src='" + source + "' x='" + x + "' y='" + y + "' "
                + String.join(" ", attributes) + "/>");
        return entry(source, PngWriter.write(pixels));
    }

    public OraFile group(String name, String attributes, Consumer<OraFile> members) {
        lines.push("</stack>");
        members.accept(this);
        lines.push("<stack name='" + name + "' " + attributes + ">");
        return this;
    }

    public OraFile entry(String name, byte[] content) {
        entries.put(name, content);
        return this;
    }

    public String stack() {
        return "<image w='" + width + "' h='" + height + "'><stack>" + String.join("\n", lines) + "</stack></image>";
    }

    public Path save(Path file) throws IOException {
        Map<String, byte[]> all = new LinkedHashMap<>(entries);
        all.putIfAbsent("stack.xml", stack().getBytes(StandardCharsets.UTF_8));
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, byte[]> entry : all.entrySet()) {
                ZipEntry stamped = new ZipEntry(entry.getKey());
                stamped.setTime(0);
                zip.putNextEntry(stamped);
                zip.write(entry.getValue());
            }
        }
        return file;
    }
}
