package dev.groundline.pipeline.export;

import dev.groundline.format.SafeFiles;
import dev.groundline.pipeline.work.Progress;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.SortedMap;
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

    /** {@code game} has the game's files by their names, which are read one at a time. */
    static void pack(SortedMap<String, Path> game, Path jar, Progress progress) throws IOException {
        Map<String, byte[]> player = PlayerLibraries.read();
        SafeFiles.write(jar, out -> {
            try (ZipOutputStream zip = new ZipOutputStream(out)) {
                int total = player.size() + game.size();
                int done = 0;
                begin(zip, "META-INF/MANIFEST.MF").write(MANIFEST.getBytes(StandardCharsets.UTF_8));
                for (Map.Entry<String, byte[]> file : player.entrySet()) {
                    progress.step(done++, total, NAME);
                    begin(zip, file.getKey()).write(file.getValue());
                }
                for (Map.Entry<String, Path> file : game.entrySet()) {
                    progress.step(done++, total, NAME);
                    Files.copy(file.getValue(), begin(zip, GAME_FOLDER + file.getKey()));
                }
            }
        });
    }

    private static OutputStream begin(ZipOutputStream zip, String name) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(FIXED_TIME);
        zip.setLevel(name.matches(".*\\.(png|jpg|webp)") ? Deflater.NO_COMPRESSION : Deflater.DEFAULT_COMPRESSION);
        zip.putNextEntry(entry);
        return zip;
    }
}
