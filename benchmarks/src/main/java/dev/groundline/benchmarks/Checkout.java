package dev.groundline.benchmarks;

import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileSource;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.nio.file.Path;

/** The files that benchmarks take from the clone that they run in, and the Java that they start. */
public final class Checkout {
    public static final Path ROOT = Path.of(System.getProperty("groundline.root", "."));
    public static final Path FIELD = ROOT.resolve("scenes/field.scene.json");
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private Checkout() {}

    /** Reads the demo at {@link #FIELD}. */
    public static Scene field() {
        return DocumentReader.read(FilePath.of(FIELD), FileSource.DISK, Scene.class)
                .orThrow();
    }
}
