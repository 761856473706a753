package dev.groundline.editor.io;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.workspace.SerialExecutor;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

/** The thread on which scenes' own files are compared and written, and the content that each document is based on. */
final class DiskWorker {
    private final SerialExecutor executor = new SerialExecutor("disk");
    private final Map<SceneDocument, String> digests = Collections.synchronizedMap(new WeakHashMap<>());

    SerialExecutor executor() {
        return executor;
    }

    /** Runs something on the JavaFX thread once the saves and checks that are under way have been recorded. With none, it runs now, so that no edit overtakes it. */
    void afterEarlierWork(Runnable action) {
        if (executor.isIdle()) {
            action.run();
        } else {
            executor.run(() -> executor.back(action));
        }
    }

    /** Records that a document has seen, and may replace, the file with this digest. */
    void accept(SceneDocument document, String digest) {
        digests.put(document, digest);
    }

    boolean isAccepted(SceneDocument document, String digest) {
        return digests.getOrDefault(document, "").equals(digest);
    }
}
