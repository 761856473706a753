package dev.groundline.web.build;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads the classes and resources of a module, which Maven gives as a folder in one phase and as a jar in another. */
final class ModuleFiles {
    private ModuleFiles() {}

    /** The files under {@code dev/} in the module that holds a class, by their resource names. */
    static SortedMap<String, byte[]> beside(Class<?> member) throws IOException {
        Path module = locationOf(member);
        if (Files.isDirectory(module)) {
            return under(module);
        }
        try (FileSystem jar = FileSystems.newFileSystem(module)) {
            return under(jar.getPath("/"));
        }
    }

    static Path locationOf(Class<?> member) {
        return Path.of(URI.create(
                member.getProtectionDomain().getCodeSource().getLocation().toString()));
    }

    private static SortedMap<String, byte[]> under(Path root) throws IOException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(root.resolve("dev"))) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                files.put(root.relativize(file).toString().replace(File.separatorChar, '/'), Files.readAllBytes(file));
            }
        }
        return files;
    }
}
