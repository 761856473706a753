package dev.groundline.pipeline.export;

import dev.groundline.pipeline.work.Progress;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.SortedMap;

/** Packs the player and a game's files into one jar, whose bytes depend on nothing but those. */
final class GameJar {
    static final String NAME = "game.jar";

    /** The file that the player starts from, among the game's own. */
    static final String START = "main.game.json";

    private static final String GAME_FOLDER = "game/";
    private static final String MANIFEST =
            """
            Manifest-Version: 1.0
            Main-Class: dev.groundline.desktop.ExportedGame
            Multi-Release: true
            Enable-Native-Access: ALL-UNNAMED

            """;

    private GameJar() {}

    /** {@code game} has the game's files by their names. */
    static void save(SortedMap<String, Path> game, Path jar, Progress progress) throws IOException {
        ZipWriter.save(jar, zip -> {
            zip.add("META-INF/MANIFEST.MF", MANIFEST.getBytes(StandardCharsets.UTF_8));
            PlayerLibraries.copyTo(zip);
            zip.addAll(GAME_FOLDER, game, progress);
        });
    }
}
