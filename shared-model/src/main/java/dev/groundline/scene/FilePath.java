package dev.groundline.scene;

import dev.groundline.api.Api;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * A path with forward slashes. In a record it is as the file gives it, relative to that file. A <em>located</em> path
 * is absolute and has no {@code .} or {@code ..} in it, so one file has one located path.
 */
@Api({"new", "of", "value"})
public record FilePath(String value) {
    public FilePath {
        value = value.replace('\\', '/');
        if (value.startsWith(":/", 1)) {
            // Programs on Windows give a drive's letter in either case.
            value = Character.toUpperCase(value.charAt(0)) + value.substring(1);
        }
    }

    /** The located path of a file on disk. */
    public static FilePath of(Path file) {
        return new FilePath(file.toAbsolutePath().normalize().toString());
    }

    public Path toPath() {
        return Path.of(value);
    }

    /** Whether the path starts at a root or a drive letter. */
    public boolean isAbsolute() {
        return value.startsWith("/") || value.startsWith(":/", 1);
    }

    public String fileName() {
        return value.substring(value.lastIndexOf('/') + 1);
    }

    /** Whether the name has an ending such as {@code .png}, in any letter case. */
    public boolean hasEnding(String ending) {
        return value.regionMatches(true, value.length() - ending.length(), ending, 0, ending.length());
    }

    /** The name of one of Groundline's files without its ending: {@code park} for {@code park.scene.json}. */
    public String stem() {
        return fileName().replaceFirst("(?i)(\\.[a-z]+)?\\.json$", "");
    }

    /** Locates this path, given the located file that names it. A located path stays as it is. */
    public FilePath from(FilePath namer) {
        String joined = isAbsolute() ? value : namer.value.substring(0, namer.value.lastIndexOf('/') + 1) + value;
        int rootLength = joined.startsWith("//") ? 2 : joined.startsWith("/") ? 1 : 0;
        // No path leads out of a drive, or of a server's share.
        int rootParts = rootLength == 2 ? 2 : joined.startsWith(":/", 1) ? 1 : 0;
        Deque<String> kept = new ArrayDeque<>();
        for (String part : joined.substring(rootLength).split("/", -1)) {
            if (part.equals("..") && !kept.isEmpty() && !kept.getLast().equals("..")) {
                if (kept.size() > rootParts) {
                    kept.removeLast();
                }
            } else if (!part.isEmpty() && !part.equals(".")) {
                kept.addLast(part);
            }
        }
        return new FilePath(joined.substring(0, rootLength) + String.join("/", kept));
    }

    /** How the located file {@code namer} names this located path. It stays absolute only across drives and network shares. */
    public FilePath relativeTo(FilePath namer) {
        List<String> target = List.of(value.split("/", -1));
        List<String> source = List.of(namer.value.split("/", -1));
        int folders = source.size() - 1;
        int shared = 0;
        while (shared < Math.min(folders, target.size() - 1)
                && source.get(shared).equals(target.get(shared))) {
            shared++;
        }
        // A share, //server/share, splits into four parts, and any other root into one.
        if (shared < (value.startsWith("//") || namer.value.startsWith("//") ? 4 : 1)) {
            return this;
        }
        return new FilePath("../".repeat(folders - shared) + String.join("/", target.subList(shared, target.size())));
    }

    @Override
    public String toString() {
        return value;
    }
}
