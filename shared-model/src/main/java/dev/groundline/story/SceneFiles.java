package dev.groundline.story;

import dev.groundline.format.Parsed;
import dev.groundline.format.Problem;
import dev.groundline.format.ProblemException;
import dev.groundline.format.Words;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Document;
import dev.groundline.scene.Entry;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.TilesetSource;
import dev.groundline.world.Assets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads scenes for playing. The editor shows a faulty scene with placeholders; a game refuses it, and says why. */
final class SceneFiles {
    private SceneFiles() {}

    /**
     * Reads a scene and the characters, templates and tileset that it names, before any image.
     *
     * @throws ProblemException where any of them has an error
     */
    static Scene read(FilePath file, Assets assets) {
        Parsed<Scene> parsed = assets.documents().read(file, Scene.class);
        Scene scene = parsed.orThrow();
        Map<FilePath, Class<? extends Document>> named = new LinkedHashMap<>();
        scene.actors().forEach(actor -> named.put(actor.character(), CharacterSpec.class));
        scene.props().stream()
                .map(Prop::use)
                .filter(Objects::nonNull)
                .forEach(template -> named.put(template, PropTemplate.class));
        if (scene.tileset() instanceof TilesetSource.Shared shared) {
            named.put(shared.file(), Tileset.class);
        }
        List<Problem> errors = new ArrayList<>();
        named.forEach((path, type) -> assets.documents().read(path.from(file), type).problems().stream()
                .filter(Problem::isError)
                .forEach(errors::add));
        if (!errors.isEmpty()) {
            throw new ProblemException(errors);
        }
        return scene;
    }

    /** Throws where a scene can be read and lacks an entry. */
    static void requireEntry(FilePath file, String entry, Assets assets) {
        Scene scene = assets.documents().read(file, Scene.class).value();
        List<String> entries = scene == null
                ? List.of(entry)
                : scene.entries().stream().map(Entry::id).toList();
        if (!entries.contains(entry)) {
            throw new IllegalArgumentException(Words.lacks(file.fileName(), "entry", entry, entries));
        }
    }
}
