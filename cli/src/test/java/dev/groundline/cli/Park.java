package dev.groundline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.groundline.art.Bitmap;
import dev.groundline.disk.SafeFiles;
import dev.groundline.pipeline.png.PngWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** A folder with flat-coloured art and a character, for tests to write small scenes into. */
public record Park(Path folder) {
    /** A fox at 60 pixels a second, so one pixel a tick. */
    public static final String FOX = "'actors': [{'id': 'fox', 'character': 'fox.character.json', 'at': [50, 200]}]";

    public static Park in(Path folder) throws IOException {
        Park park = new Park(folder);
        park.picture("fox.png", 10, 20, 0xffff8800);
        park.picture("crate.png", 100, 100, 0xff885500);
        park.write(
                "fox.character.json",
                "'speed': 60, 'variants': [{'id': 'near', 'states': {'idle': {'image': 'fox.png'}}}]");
        return park;
    }

    /** Writes a version 1 file with these members, in which single quotes stand for double ones. */
    public Path write(String name, String members) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), ("{'version': 1, " + members + "}").replace('\'', '"'));
    }

    public Path scene(String members) throws IOException {
        return write("park.scene.json", members);
    }

    public void picture(String name, int width, int height, int argb) throws IOException {
        int[] pixels = new int[width * height];
        Arrays.fill(pixels, argb);
        SafeFiles.write(folder.resolve(name), PngWriter.write(new Bitmap(width, height, pixels)));
    }

    /** Parses JSON in which single quotes may stand for double ones. */
    public static JsonNode json(String text) {
        try {
            return new ObjectMapper().readTree(text.contains("\"") ? text : text.replace('\'', '"'));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
