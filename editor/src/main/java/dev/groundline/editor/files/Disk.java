package dev.groundline.editor.files;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.workspace.Lane;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

/** The thread on which scenes' own files are compared and written, and the content that each document is based on. */
final class Disk {
    private final Lane lane = new Lane("disk");
    private final Map<SceneDocument, String> digests = Collections.synchronizedMap(new WeakHashMap<>());

    Lane lane() {
        return lane;
    }

    /** Runs something on the JavaFX thread once the saves and checks that are under way have been recorded. */
    void afterEarlierWork(Runnable action) {
        lane.run(() -> lane.back(action));
    }

    /** Records that a document has seen, and may replace, the file with this digest. */
    void accept(SceneDocument document, String digest) {
        digests.put(document, digest);
    }

    boolean isAccepted(SceneDocument document, String digest) {
        return digests.getOrDefault(document, "").equals(digest);
    }
}
