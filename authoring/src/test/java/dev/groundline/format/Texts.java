package dev.groundline.format;

import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.nio.charset.StandardCharsets;

/** Documents written out in tests. */
public final class Texts {
    private Texts() {}

    /** A sound scene with these members. */
    public static Scene scene(String members) {
        byte[] text = ("{\"version\": 1, " + members + "}").getBytes(StandardCharsets.UTF_8);
        return DocumentReader.read(new FilePath("/test.scene.json"), text, Scene.class)
                .orThrow();
    }
}
