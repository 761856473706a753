package dev.groundline.pipeline.web;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.groundline.text.Typeface;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Cuts the built-in font down to the letters that a game can show, which saves a tenth of a small game's download. */
final class BuiltInLetters {
    private BuiltInLetters() {}

    /** A font with all of ASCII, for the player's own words, and every letter of the game's text files. */
    static byte[] fontFor(Map<String, Path> files) throws IOException {
        Set<String> texts = new LinkedHashSet<>();
        for (char letter = ' '; letter <= '~'; letter++) {
            texts.add(String.valueOf(letter));
        }
        for (Map.Entry<String, Path> file : files.entrySet()) {
            if (file.getKey().endsWith(".json")) {
                addStrings(file.getValue(), texts);
            }
        }
        byte[] subset = Typeface.builtIn().subset(String.join("\n", texts));
        if (subset != null) {
            return subset;
        }
        try (InputStream whole = Typeface.class.getResourceAsStream(Typeface.BUILT_IN_FILE)) {
            return Objects.requireNonNull(whole).readAllBytes();
        }
    }

    private static void addStrings(Path file, Set<String> texts) throws IOException {
        try (JsonParser json = new JsonFactory().createParser(Files.newInputStream(file))) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                if (token == JsonToken.VALUE_STRING || token == JsonToken.FIELD_NAME) {
                    texts.add(json.getText());
                }
            }
        }
    }
}
