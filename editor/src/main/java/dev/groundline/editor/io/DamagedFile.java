package dev.groundline.editor.io;

import dev.groundline.editor.workspace.ErrorMessages;
import dev.groundline.format.Parsed;
import dev.groundline.scene.FilePath;
import java.io.IOException;

/** A file of which only a part can be read, so that saving it would lose the rest. */
final class DamagedFile extends IOException {
    private static final long serialVersionUID = 1;

    private final transient FilePath file;

    DamagedFile(Parsed<?> parsed) {
        super(ErrorMessages.list(parsed.problems()));
        this.file = parsed.file();
    }

    FilePath file() {
        return file;
    }
}
