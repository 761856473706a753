package dev.groundline.pipeline.export;

import dev.groundline.pipeline.work.HeapRoom;
import dev.groundline.pipeline.work.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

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

    private final ZipWriter zip = new ZipWriter();
    private final CompletableFuture<Void> player;

    /** Starts to pack the player on another thread, since that takes as long as all the rest of a small export. */
    GameJar() {
        player = CompletableFuture.runAsync(this::packPlayer);
    }

    /** Adds the game's files, by their names and one at a time, and saves the jar. */
    void save(SortedMap<String, Path> game, Path jar, Progress progress) throws IOException {
        progress.step(0, game.size(), NAME);
        try {
            player.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof UncheckedIOException unread) {
                throw unread.getCause();
            }
            throw e;
        }
        zip.save(GAME_FOLDER, game, jar, progress);
    }

    private void packPlayer() {
        try {
            zip.begin("META-INF/MANIFEST.MF").write(MANIFEST.getBytes(StandardCharsets.UTF_8));
            // Zip streams stop the garbage collector while they work, so in a small heap the pictures wait for them.
            HeapRoom.run(zip, jar -> {
                PlayerLibraries.copyTo((name, content) -> Files.copy(content, jar.begin(name)));
                return jar;
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
