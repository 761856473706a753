package dev.groundline.editor.commands;

import dev.groundline.disk.SafeFiles;
import dev.groundline.editor.workspace.ErrorMessages;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.work.ScratchFolders;
import dev.groundline.platform.JavaProcess;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of the game, and the temporary copies through which it reads unsaved files. For one thread only. */
final class GameProcess {
    private static final int LINES_SHOWN = 12;

    private final Map<FilePath, Path> copies = new HashMap<>();
    private final Map<FilePath, Document> written = new HashMap<>();
    private @Nullable Path folder;
    private @Nullable Process process;

    /** @param ended hears, on any thread, that the game has ended, with its last words if it failed */
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for the game.
    void start(
            List<String> command,
            List<String> arguments,
            Map<FilePath, Document> files,
            Consumer<Optional<String>> ended)
            throws IOException {
        Path scratch = Files.createTempDirectory("groundline-play");
        folder = scratch;
        List<String> all = new ArrayList<>(arguments);
        for (Map.Entry<FilePath, Document> file : files.entrySet()) {
            Path copy = scratch.resolve(copies.size() + ".json");
            copies.put(file.getKey(), copy);
            write(copy, file.getKey(), file.getValue());
            all.addAll(List.of("--unsaved", file.getKey().value(), copy.toString()));
        }
        Path log = scratch.resolve("log");
        process = JavaProcess.call(command, all)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        process.onExit()
                .thenAccept(game -> ended.accept(game.exitValue() == 0 ? Optional.empty() : Optional.of(tail(log))));
    }

    /** Rewrites the copies, which the game watches. A file that is no longer among {@code files} is as on disk. */
    void update(Map<FilePath, Document> files) {
        try {
            for (Map.Entry<FilePath, Path> copy : copies.entrySet()) {
                Document content = files.get(copy.getKey());
                if (content != null) {
                    write(copy.getValue(), copy.getKey(), content);
                } else if (Files.exists(copy.getKey().toPath())) {
                    written.remove(copy.getKey());
                    byte[] saved = FileSource.DISK.read(copy.getKey());
                    // The game reloads whatever is written.
                    if (!Arrays.equals(saved, Files.readAllBytes(copy.getValue()))) {
                        SafeFiles.write(copy.getValue(), saved);
                    }
                }
            }
        } catch (IOException noRoom) {
            // The game goes on with the last version that it was given.
        }
    }

    void stop() {
        if (process != null) {
            // Windows cannot delete the log until the game has let go of it.
            process.destroyForcibly().onExit().join();
        }
        copies.clear();
        if (folder != null) {
            ScratchFolders.remove(folder);
        }
    }

    private void write(Path copy, FilePath file, Document content) throws IOException {
        if (!content.equals(written.get(file))) {
            SafeFiles.write(copy, DocumentWriter.write(content));
            written.put(file, content);
        }
    }

    private static String tail(Path log) {
        try {
            List<String> lines = new String(Files.readAllBytes(log), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
            return lines.isEmpty()
                    ? "It ended without a word."
                    : String.join("\n", lines.subList(Math.max(0, lines.size() - LINES_SHOWN), lines.size()));
        } catch (IOException e) {
            return ErrorMessages.explain(e);
        }
    }
}
