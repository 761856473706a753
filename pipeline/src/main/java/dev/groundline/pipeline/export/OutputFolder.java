package dev.groundline.pipeline.export;

import dev.groundline.disk.SafeFiles;
import dev.groundline.format.Words;
import dev.groundline.pipeline.binary.Digest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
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

    /** Lines of a digest, a space and a path. Most disks give one file for names that differ only in case. */
    private final Set<String> written = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    OutputFolder(Path folder) throws IOException {
        this.folder = folder.toAbsolutePath().normalize();
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new IOException(Words.quote(folder.getFileName()) + " is a file. Export to a folder.");
        }
    }

    /** Takes the folder for one export, until the result is closed. */
    Staging stage() throws IOException {
        requireNoFileAbove(Staging.NAME + "/work");
        return new Staging(folder);
    }

    /**
     * Moves staged files and links here, by their names, and removes what is left of the last export; or, where a file
     * is in the way, does nothing.
     *
     * @return their size in bytes
     */
    long replaceWith(Map<String, Path> files, Staging staging) throws IOException {
        readList();
        Map<String, Path> changed = new TreeMap<>();
        Set<String> fresh = new TreeSet<>();
        long bytes = 0;
        for (Map.Entry<String, Path> file : files.entrySet()) {
            String name = file.getKey();
            String line = line(name, file.getValue());
            bytes += Files.isSymbolicLink(file.getValue()) ? 0 : Files.size(file.getValue());
            requireNoFileAbove(name);
            String old = lineOnDisk(name);
            if (!Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS) || written.contains(old)) {
                fresh.add(line);
            } else if (!line.equals(old)) {
                throw inTheWay(name);
            }
            if (!line.equals(old)) {
                changed.put(name, file.getValue());
            }
        }
        // Both lists are saved first, so that an export which is cut off can be run again.
        saveList(Stream.concat(written.stream(), fresh.stream()).distinct(), staging);
        for (String line : written) {
            String name = line.substring(DIGEST_LENGTH + 1);
            if (!files.containsKey(name) && written.contains(lineOnDisk(name))) {
                remove(folder.resolve(name));
            }
        }
        for (Map.Entry<String, Path> file : changed.entrySet()) {
            SafeFiles.move(file.getValue(), folder.resolve(file.getKey()));
        }
        saveList(fresh.stream(), staging);
        return bytes;
    }

    private void readList() throws IOException {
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

    /** A file or a link must not stand where a path needs a folder. */
    private void requireNoFileAbove(String name) throws IOException {
        for (int end = name.indexOf('/'); end > 0; end = name.indexOf('/', end + 1)) {
            Path above = folder.resolve(name.substring(0, end));
            if (Files.exists(above, LinkOption.NOFOLLOW_LINKS)
                    && !Files.isDirectory(above, LinkOption.NOFOLLOW_LINKS)) {
                throw inTheWay(name.substring(0, end));
            }
        }
    }

    /** Empty for anything but an ordinary file or a link that is really inside the folder. */
    private String lineOnDisk(String name) throws IOException {
        Path file = folder.resolve(name);
        boolean inside = (Files.isSymbolicLink(file) || Files.isRegularFile(file))
                && Objects.requireNonNull(file.getParent()).toRealPath().startsWith(folder.toRealPath());
        return inside ? line(name, file) : "";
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

    private void saveList(Stream<String> lines, Staging staging) throws IOException {
        String text = lines.collect(Collectors.joining("\n", HEADING + "\n", "\n"));
        Path draft = staging.folder("list").resolve(LIST);
        SafeFiles.write(draft, text.getBytes(StandardCharsets.UTF_8));
        SafeFiles.move(draft, folder.resolve(LIST));
    }

    /** A link is known by where it points. */
    private static String line(String name, Path file) throws IOException {
        String digest = Files.isSymbolicLink(file)
                ? Digest.of(Files.readSymbolicLink(file).toString().getBytes(StandardCharsets.UTF_8))
                : Digest.of(file);
        return digest + " " + name;
    }

    private static IOException inTheWay(String name) {
        return new IOException(Words.quote(name) + " is already in the folder, and is not as an export left it. "
                + "Nothing was written. Move it, or export to another folder.");
    }
}
