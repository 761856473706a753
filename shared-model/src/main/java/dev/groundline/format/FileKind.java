package dev.groundline.format;

import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Tileset;
import java.util.Arrays;
import java.util.Optional;

/** The kinds of file, each known by the ending of its name. */
public enum FileKind {
    SCENE(Scene.class),
    CHARACTER(CharacterSpec.class),
    PROP(PropTemplate.class),
    TILESET(Tileset.class),
    GAME(GameSpec.class),
    PLAYTHROUGH(Playthrough.class);

    private final Class<? extends Document> type;

    FileKind(Class<? extends Document> type) {
        this.type = type;
    }

    /** The kind that a file's name gives it, in any letter case. */
    public static Optional<FileKind> of(FilePath file) {

        return Arrays.stream(values()).filter(kind -> kind.names(file)).findFirst();
    }

    /** The kind that a file is read as. One of no known ending is taken for a scene. */
    public static FileKind readAs(FilePath file) {
        return of(file).orElse(SCENE);
    }

    public static FileKind of(Document document) {
        return of(document.getClass());
    }

    static FileKind of(Class<? extends Document> type) {
        return Arrays.stream(values())
                .filter(kind -> kind.type == type)
                .findFirst()
                .orElseThrow();
    }

    public Class<? extends Document> type() {
        return type;
    }

    /** A document of this kind with every key at its default. */
    public Document blank() {
        return (Document) Keys.of(type).blank();
    }

    /** Whether a file's name says that it is of this kind. */
    public boolean names(FilePath file) {
        return file.hasEnding(ending());
    }

    /** Such as {@code .scene.json}. */
    public String ending() {
        return "." + this + ".json";
    }

    @Override
    public String toString() {
        return Words.word(this);
    }
}
