package dev.groundline.editor.project;

import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import java.util.List;

/**
 * Parts of a file that the inspector shows in place of the selection.
 *
 * @param file located; it may be the scene's own
 * @param pointers JSON pointers of records in it, where the empty one is the whole file
 */
public record InspectedParts(FilePath file, Class<? extends Document> type, List<String> pointers) {
    public static InspectedParts whole(FilePath file, Class<? extends Document> type) {
        return new InspectedParts(file, type, List.of(""));
    }
}
