package dev.groundline.pipeline.export;

import dev.groundline.disk.SafeFiles;
import dev.groundline.pipeline.work.Progress;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.SortedMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Packs the player and a game's files into one jar, whose bytes depend on nothing but those. */
final class GameJar {
    static final String NAME = "game.jar";

    /** The file that the player starts from, among the game's own. */
    static final String START = "main.game.json";

    private static final String GAME_FOLDER = "game/";
    private static final Pattern PACKED_ALREADY = Pattern.compile(".*\\.(png|jpg|webp)");
    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);
    private static final String MANIFEST =
            """
            Manifest-Version: 1.0
            Main-Class: dev.groundline.desktop.ExportedGame
            Multi-Release: true
            Enable-Native-Access: ALL-UNNAMED

            """;

    /** What has been packed and not yet saved. */
    private final ByteArrayOutputStream packed = new ByteArrayOutputStream();

    private final ZipOutputStream zip = new ZipOutputStream(packed);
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
        SafeFiles.write(jar, out -> {
            int done = 0;
            for (Map.Entry<String, Path> file : game.entrySet()) {
                progress.step(done++, game.size(), NAME);
                packed.writeTo(out);
                packed.reset();
                Files.copy(file.getValue(), begin(GAME_FOLDER + file.getKey()));
            }
            zip.close();
            packed.writeTo(out);
        });
    }

    private void packPlayer() {
        try {
            begin("META-INF/MANIFEST.MF").write(MANIFEST.getBytes(StandardCharsets.UTF_8));
            PlayerLibraries.copyTo((name, content) -> Files.copy(content, begin(name)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private OutputStream begin(String name) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(FIXED_TIME);
        zip.setLevel(PACKED_ALREADY.matcher(name).matches() ? Deflater.NO_COMPRESSION : Deflater.DEFAULT_COMPRESSION);
        zip.putNextEntry(entry);
        return zip;
    }
}
