package dev.groundline.pipeline.export;

import dev.groundline.format.SafeFiles;
import dev.groundline.format.Words;
import dev.groundline.pipeline.binary.Digest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A folder that exports go to. A hidden list records what was written there, with each file's digest, and only a file
 * that is still as it was written is ever replaced or removed.
 */
final class OutputFolder {
    private static final String LIST = ".groundline-export";
    private static final String HEADING = "# What Groundline exported here. It replaces no other file.";
    private static final int DIGEST_LENGTH = 64;

    private final Path folder;

    /** Lines of a digest, a space and a path. */
    private final Set<String> written = new TreeSet<>();

    OutputFolder(Path folder) throws IOException {
        this.folder = folder.toAbsolutePath().normalize();
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new IOException(Words.quote(folder.getFileName()) + " is a file. Export to a folder.");
        }
        if (Files.exists(folder.resolve(LIST), LinkOption.NOFOLLOW_LINKS)) {
            List<String> lines = new String(Files.readAllBytes(folder.resolve(LIST)), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
            if (lines.indexOf(HEADING) != 0) {
                throw inTheWay(LIST);
            }
            lines.stream()
                    .skip(1)
                    .filter(line -> line.length() > DIGEST_LENGTH + 1)
                    .forEach(written::add);
        }
    }

    /** Writes these files and removes what is left of the last export; or, where a file is in the way, does nothing. */
    void replaceWith(Map<String, byte[]> files) throws IOException {
        Set<String> fresh = new TreeSet<>();
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            String name = file.getKey();
            String line = line(name, file.getValue());
            if (!Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS) || isOurs(name)) {
                fresh.add(line);
            } else if (!line.equals(lineOnDisk(name))) {
                throw inTheWay(name);
            }
        }
        // Both lists are saved first, so that an export which is cut off can be run again.
        saveList(Stream.concat(written.stream(), fresh.stream()).distinct());
        for (String line : written) {
            String name = line.substring(DIGEST_LENGTH + 1);
            if (!files.containsKey(name) && isOurs(name)) {
                remove(folder.resolve(name));
            }
        }
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            SafeFiles.write(folder.resolve(file.getKey()), file.getValue());
        }
        saveList(fresh.stream());
    }

    private boolean isOurs(String name) throws IOException {
        return written.contains(lineOnDisk(name));
    }

    /** Empty for anything but an ordinary file that is really inside the folder. */
    private String lineOnDisk(String name) throws IOException {
        Path file = folder.resolve(name);
        boolean inside = Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                && file.toRealPath().startsWith(folder.toRealPath());
        return inside ? line(name, Files.readAllBytes(file)) : "";
    }

    private void remove(Path file) throws IOException {
        Files.delete(file);
        Path parent = file.getParent();
        if (parent != null && !parent.equals(folder) && Files.isDirectory(parent, LinkOption.NOFOLLOW_LINKS)) {
            try (Stream<Path> others = Files.list(parent)) {
                if (others.findAny().isPresent()) {
                    return;
                }
            }
            remove(parent);
        }
    }

    private void saveList(Stream<String> lines) throws IOException {
        String text = lines.collect(Collectors.joining("\n", HEADING + "\n", "\n"));
        SafeFiles.write(folder.resolve(LIST), text.getBytes(StandardCharsets.UTF_8));
    }

    private static String line(String name, byte[] content) {
        return Digest.of(content) + " " + name;
    }

    private static IOException inTheWay(String name) {
        return new IOException(Words.quote(name) + " is already in the folder, and is not as an export left it. "
                + "Nothing was written. Move it, or export to another folder.");
    }
}
