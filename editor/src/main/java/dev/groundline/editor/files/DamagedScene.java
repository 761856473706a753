package dev.groundline.editor.files;

import dev.groundline.editor.workspace.Failures;
import dev.groundline.format.Parsed;
import dev.groundline.scene.Scene;
import java.io.IOException;

/** A scene file of which only a part can be read, so that saving it would lose the rest. */
final class DamagedScene extends IOException {
    private static final long serialVersionUID = 1;

    private final transient Parsed<Scene> parsed;

    DamagedScene(Parsed<Scene> parsed) {
        super(Failures.list(parsed.problems()));
        this.parsed = parsed;
    }

    Parsed<Scene> parsed() {
        return parsed;
    }
}
