package dev.groundline.cli;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Loads the classes that commands use, so that the launcher can archive them. */
public final class StartupTraining {
    /** These go in whole, since one class that the archive lacks has Java open every jar to find it. */
    private static final String WHOLE_JARS =
            "(shared-model|authoring|pipeline|runtime|desktop|cli|picocli|jackson-core)-\\d.*";

    private StartupTraining() {}

    /** Takes the folder of the demos, and a file that it may overwrite with a picture. */
    public static void main(String[] args) throws IOException {
        for (String jar : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (new File(jar).getName().matches(WHOLE_JARS)) {
                loadAll(Path.of(jar));
            }
        }
        String demos = args[0];
        String scene = Path.of(demos, "field.scene.json").toString();
        call("--help");
        call("validate", demos);
        call("validate", "--format", "json", scene);
        call("format", "--check", scene);
        call("trace", scene, "--ticks", "2", "--walk-to", "700,400");
        call("render", scene, "--whole", "-o", args[1]);
        call("render", scene, "-o", args[1]);
        call("diff", scene, Path.of(demos, "house.scene.json").toString());
        Groundline.main(new String[] {"validate", scene});
    }

    private static void loadAll(Path jar) throws IOException {
        try (FileSystem content = FileSystems.newFileSystem(jar);
                Stream<Path> files = Files.walk(content.getPath(""))) {
            List<String> names = files.map(Path::toString)
                    .filter(name -> name.endsWith(".class") && !name.contains("-"))
                    .toList();
            for (String name : names) {
                Class.forName(
                        name.substring(0, name.lastIndexOf('.')).replace('/', '.'),
                        false,
                        ClassLoader.getSystemClassLoader());
            }
        } catch (ClassNotFoundException e) {
            throw new IOException(e);
        }
    }

    private static void call(String... args) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Groundline.run(args, nowhere, nowhere);
    }
}
