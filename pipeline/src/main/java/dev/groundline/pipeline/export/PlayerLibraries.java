package dev.groundline.pipeline.export;

import dev.groundline.format.Words;
import dev.groundline.pipeline.binary.FileCursor;
import dev.groundline.pipeline.binary.ZipReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the code that an exported game runs on from this program's own class path. The desktop player lists the libraries that
 * it needs, so nothing here depends on it.
 */
final class PlayerLibraries {
    private static final String LIST = "META-INF/groundline/player-libraries.txt";
    private static final Pattern LEGAL = Pattern.compile("(?i)META-INF/[^/]*(LICENSE|NOTICE)[^/]*");
    private static final Pattern UNWANTED = Pattern.compile(
            "META-INF/(maven/.*|MANIFEST\\.MF|INDEX\\.LIST|[^/]*\\.(SF|RSA|DSA))|(.*/)?module-info\\.class");

    private final List<String> dropped;
    private final ZipWriter zip;
    private final Set<String> names = new HashSet<>();

    private PlayerLibraries(List<String> dropped, ZipWriter zip) {
        this.dropped = dropped;
        this.zip = zip;
    }

    /** Adds the files of all the libraries, always in one order, and each name once. */
    static void copyTo(ZipWriter zip) throws IOException {
        List<String> lines = list();
        PlayerLibraries libraries = new PlayerLibraries(
                lines.stream()
                        .filter(line -> line.startsWith("-"))
                        .map(line -> line.substring(1))
                        .toList(),
                zip);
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
    }

    private static List<String> list() throws IOException {
        try (InputStream in = ClassLoader.getSystemResourceAsStream(LIST)) {
            if (in == null) {
                throw incomplete("desktop");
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
        if (Files.isDirectory(library)) {
            for (Map.Entry<String, Path> file : Staging.filesIn(library).entrySet()) {
                String name = claim(artifact, file.getKey());
                if (name != null) {
                    zip.add(name, Files.readAllBytes(file.getValue()));
                }
            }
            return;
        }
        try (FileCursor jar = FileCursor.open(library, ByteOrder.LITTLE_ENDIAN)) {
            for (ZipReader.PackedEntry entry : new TreeMap<>(ZipReader.entries(jar)).values()) {
                String name = claim(artifact, entry.name());
                if (name != null) {
                    zip.add(name, entry);
                }
            }
        }
    }

    /** What a library's file is called in a game, or null where it is not wanted. */
    private @Nullable String claim(String artifact, String file) {
        boolean legal = LEGAL.matcher(file).matches();
        String name = legal ? "META-INF/licenses/" + artifact + file.substring(file.indexOf('/')) : file;
        boolean wanted =
                legal || (!UNWANTED.matcher(name).matches() && dropped.stream().noneMatch(name::startsWith));
        return wanted && !name.endsWith("/") && names.add(name) ? name : null;
    }
}
