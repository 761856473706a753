package dev.groundline.pipeline.export;

import dev.groundline.format.Words;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads the code that an exported game runs on from this program's own class path. The runtime lists the libraries that
 * it needs, so nothing here depends on it.
 */
final class PlayerLibraries {
    private static final String LIST = "META-INF/groundline/player-libraries.txt";
    private static final String LEGAL = "(?i)META-INF/[^/]*(LICENSE|NOTICE)[^/]*";
    private static final String UNWANTED =
            "META-INF/(maven/.*|MANIFEST\\.MF|INDEX\\.LIST|[^/]*\\.(SF|RSA|DSA))|(.*/)?module-info\\.class";

    private final List<String> dropped;
    private final Map<String, byte[]> entries = new TreeMap<>();

    private PlayerLibraries(List<String> dropped) {
        this.dropped = dropped;
    }

    /** The entries of all the libraries, sorted by name. */
    static Map<String, byte[]> read() throws IOException {
        List<String> lines = list();
        PlayerLibraries libraries = new PlayerLibraries(lines.stream()
                .filter(line -> line.startsWith("-"))
                .map(line -> line.substring(1))
                .toList());
        List<Path> classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> Path.of(entry).toAbsolutePath().normalize())
                .sorted(Comparator.comparing(Path::toString))
                .toList();
        for (String artifact :
                lines.stream().filter(line -> !line.startsWith("-")).toList()) {
            List<Path> found =
                    classPath.stream().filter(entry -> holds(entry, artifact)).toList();
            if (found.isEmpty()) {
                throw incomplete(artifact);
            }
            for (Path library : found) {
                libraries.add(artifact, library);
            }
        }
        return libraries.entries;
    }

    private static List<String> list() throws IOException {
        try (InputStream in = ClassLoader.getSystemResourceAsStream(LIST)) {
            if (in == null) {
                throw incomplete("runtime");
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                    .toList();
        }
    }

    /** A jar is named by its artifact, then its version and any classifier. A module being built is a folder. */
    private static boolean holds(Path entry, String artifact) {
        return entry.endsWith(Path.of(artifact, "target", "classes"))
                || String.valueOf(entry.getFileName()).matches(Pattern.quote(artifact) + "-\\d.*\\.jar");
    }

    private static IOException incomplete(String artifact) {
        return new IOException("A game needs the library " + Words.quote(artifact)
                + ", which is not on the class path. Export with the groundline command.");
    }

    private void add(String artifact, Path library) throws IOException {
        try (FileSystem jar = Files.isDirectory(library) ? null : FileSystems.newFileSystem(library)) {
            Path root = jar == null ? library : jar.getPath("/");
            try (Stream<Path> files = Files.walk(root)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    String name = root.relativize(file).toString().replace('\\', '/');
                    if (name.matches(LEGAL)) {
                        entries.put(
                                "META-INF/licenses/" + artifact + "/" + file.getFileName(), Files.readAllBytes(file));
                    } else if (!name.matches(UNWANTED) && dropped.stream().noneMatch(name::startsWith)) {
                        entries.putIfAbsent(name, Files.readAllBytes(file));
                    }
                }
            }
        }
    }
}
