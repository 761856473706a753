package dev.groundline.editor.project;

import dev.groundline.editor.document.LinkedFiles;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.scene.Actor;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Variant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads and edits the scene and the files that it links to alike, in the scene's history. */
public final class FileEdits {
    private FileEdits() {}

    /** A located file as it is shown, or null where editing it would lose something. */
    public static <T extends Document> @Nullable T shown(SceneDocument document, FilePath file, Class<T> type) {
        if (file.equals(document.file())) {
            return type.cast(document.scene());
        }
        Document edited = document.linkedFiles().unsaved().get(file);
        if (type.isInstance(edited)) {
            return type.cast(edited);
        }
        return LinkedFiles.editable(document.assets().documents().read(file, type));
    }

    /** Starts a gesture on a located file. Each change that it is given applies to the file as it is now. */
    public static <T extends Document> Consumer<UnaryOperator<T>> begin(
            SceneDocument document, FilePath file, Class<T> type) {
        T start = shown(document, file, type);
        return change -> {
            T changed = start == null ? null : change.apply(start);
            if (changed instanceof Scene scene && file.equals(document.file())) {
                document.preview(scene);
            } else if (changed != null && (document.isInGesture() || !changed.equals(start))) {
                document.previewLinked(file, changed);
            }
        };
    }

    /** Changes a located file as one step. */
    public static <T extends Document> void apply(
            SceneDocument document, String label, FilePath file, Class<T> type, UnaryOperator<T> change) {
        begin(document, file, type).accept(change);
        document.commit(label);
    }

    /** The characters of a scene's actors that can be read, by located path. */
    public static Map<FilePath, CharacterSpec> cast(SceneDocument document) {
        Map<FilePath, CharacterSpec> cast = new LinkedHashMap<>();
        for (Actor actor : document.scene().actors()) {
            cast.computeIfAbsent(
                    actor.character().from(document.file()), file -> shown(document, file, CharacterSpec.class));
        }
        return cast;
    }

    /** The variants of a scene's characters, in the order that the characters list them. */
    public static List<String> variants(SceneDocument document) {
        return cast(document).values().stream()
                .flatMap(character -> character.variants().stream())
                .map(Variant::id)
                .distinct()
                .toList();
    }
}
