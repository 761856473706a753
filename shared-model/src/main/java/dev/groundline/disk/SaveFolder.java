package dev.groundline.disk;

import dev.groundline.api.Api;
import dev.groundline.format.Words;
import dev.groundline.platform.OperatingSystem;
import dev.groundline.platform.WindowsNames;
import dev.groundline.save.SaveStore;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A store that is a folder, with a file for each name. It writes on another thread, so no frame waits for the disk. */
@Api({"new", "of", "close"})
public final class SaveFolder implements SaveStore, AutoCloseable {
    private static final int LONGEST_NAME = 60;

    private final Path folder;
    private final Map<String, QueuedText> unwritten = new ConcurrentHashMap<>();
    private final AtomicReference<@Nullable String> failure = new AtomicReference<>();
    private CompletableFuture<?> writing = CompletableFuture.completedFuture(null);
    private long writes;

    /** Its number tells it from a later write of the same text. */
    private record QueuedText(long number, String text) {}

    /** The folder is made at the first write. */
    public SaveFolder(Path folder) {
        this.folder = folder;
    }

    /** The folder of the game with this id, where this system keeps a user's data. */
    public static SaveFolder of(String gameId) {
        return new SaveFolder(
                OperatingSystem.current().savesFolder(System.getenv()).resolve(folderName(gameId)));
    }

    /** The id itself where every system can spell it. Otherwise a hash tells it from others that are spelled alike. */
    static String folderName(String gameId) {
        String plain = gameId.replaceAll("[^A-Za-z0-9_ -]+", "").strip();
        plain = plain.substring(0, Math.min(LONGEST_NAME, plain.length())).strip();
        boolean exact = plain.equals(gameId) && !plain.isEmpty() && WindowsNames.allows(plain);
        return exact ? plain : plain + "_" + Integer.toHexString(gameId.hashCode());
    }

    @Override
    public @Nullable String read(String name) throws IOException {
        QueuedText queued = unwritten.get(name);
        if (queued != null) {
            return queued.text();
        }
        return Files.exists(fileOf(name)) ? Files.readString(fileOf(name)) : null;
    }

    @Override
    public void write(String name, String text) {
        QueuedText queued = new QueuedText(writes++, text);
        unwritten.put(name, queued);
        writing = writing.thenRunAsync(() -> {
            try {
                Files.createDirectories(folder);
                SafeFiles.write(fileOf(name), text.getBytes(StandardCharsets.UTF_8));
            } catch (IOException e) {
                failure.set(fileOf(name) + ": " + Words.cause(e));
            } finally {
                unwritten.remove(name, queued);
            }
        });
    }

    @Override
    public @Nullable String takeFailure() {
        return failure.getAndSet(null);
    }

    /** Waits until all is written. */
    @Override
    public void close() {
        writing.join();
    }

    private Path fileOf(String name) {
        return folder.resolve(name + ".json");
    }
}
