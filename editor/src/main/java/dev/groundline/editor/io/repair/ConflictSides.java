package dev.groundline.editor.io.repair;

import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;

/** Two versions of a located file, which differ only where the user has yet to choose between them. */
public record ConflictSides(FilePath file, Document mine, Document theirs) {}
