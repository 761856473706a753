package dev.groundline.pipeline.export;

import dev.groundline.pipeline.work.Progress;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Packs the player and a game's files into one jar, whose bytes depend on nothing but those. */
final class GameJar {
    static final String NAME = "game.jar";

    /** The file that the player starts from, among the game's own. */
    static final String START = "main.game.json";

    private static final String GAME_FOLDER = "game/";
    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);
    private static final String MANIFEST =
            """
            Manifest-Version: 1.0
            Main-Class: dev.groundline.runtime.desktop.ExportedGame
            Multi-Release: true
            Enable-Native-Access: ALL-UNNAMED

            """;

    private GameJar() {}

    static byte[] pack(Map<String, byte[]> game, Progress progress) throws IOException {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        entries.put("META-INF/MANIFEST.MF", MANIFEST.getBytes(StandardCharsets.UTF_8));
        entries.putAll(PlayerLibraries.read());
        game.forEach((name, content) -> entries.put(GAME_FOLDER + name, content));
        ByteArrayOutputStream jar = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(jar)) {
            int done = 0;
            for (Map.Entry<String, byte[]> file : entries.entrySet()) {
                progress.step(done++, entries.size(), NAME);
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(FIXED_TIME);
                zip.setLevel(
                        file.getKey().matches(".*\\.(png|jpg|webp)")
                                ? Deflater.NO_COMPRESSION
                                : Deflater.DEFAULT_COMPRESSION);
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        }
        return jar.toByteArray();
    }
}
