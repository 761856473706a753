package dev.groundline.references;

import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The paths in a scene's {@code imported}: each source, and the base of each that is a map. A scene plays without these
 * files, so they are no {@link Reference references}.
 */
public final class ImportedPaths {
    /** The key of a map's record that names the scene as import made it. */
    public static final String BASE = "base";

    public static final String BASE_ENDING = ".imported";

    private ImportedPaths() {}

    /** As the scene has them. */
    public static List<FilePath> in(Scene scene) {
        List<FilePath> paths = new ArrayList<>();
        scene.imported().forEach((source, record) -> {
            paths.add(new FilePath(source));
            baseIn(record).ifPresent(paths::add);
        });
        return paths;
    }

    /** Empty in a painting's record, though that may have a layer of the same name. */
    public static Optional<FilePath> baseIn(Map<String, String> record) {
        return Optional.ofNullable(record.get(BASE)).map(FilePath::new).filter(base -> base.hasEnding(BASE_ENDING));
    }

    static Scene rewrite(Scene scene, UnaryOperator<FilePath> change) {
        Map<String, Map<String, String>> imported = new LinkedHashMap<>();
        scene.imported().forEach((source, record) -> {
            Map<String, String> revised = new LinkedHashMap<>(record);
            baseIn(record)
                    .ifPresent(base -> revised.put(BASE, change.apply(base).value()));
            imported.put(change.apply(new FilePath(source)).value(), revised);
        });
        return imported.equals(scene.imported()) ? scene : scene.withImported(imported);
    }
}
