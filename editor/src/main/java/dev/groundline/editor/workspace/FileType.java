package dev.groundline.editor.workspace;

import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The kinds of file that the editor asks for, known by their endings. */
public enum FileType {
    SCENE("Scenes", ".scene.json"),
    CHARACTER("Characters", ".character.json"),
    PROP("Props", ".prop.json"),
    TILESET("Tilesets", ".tileset.json"),
    GAME("Games", ".game.json"),
    PLAYTHROUGH("Playthroughs", ".playthrough.json"),
    IMAGE("Pictures", ".png .jpg .jpeg .webp .gif .atlas .aseprite .ase .psd .psb .kra .ora"),
    IMPORT("Paintings and maps", ".psd .psb .kra .ora .aseprite .ase .tmx .tmj .world .ldtk"),
    FRAMES("Frame lists", ".anim .json"),
    SOUND("Sounds", ".wav .ogg .mp3"),
    FONT("Fonts", ".ttf"),
    TRANSLATION("Translations", ".po");

    private final String description;
    private final String endings;

    FileType(String description, String endings) {
        this.description = description;
        this.endings = endings;
    }

    public String description() {
        return description;
    }

    /** In lower case, the usual one first. */
    public List<String> endings() {
        return List.of(endings.split(" "));
    }

    /** The file, with this type's ending if it was typed without: {@code a} and {@code a.json} give the same. */
    public Path withEnding(Path file) {
        String stem = String.valueOf(file.getFileName()).replaceFirst("(?i)\\.json$", "");
        return matches(FilePath.of(file))
                ? file
                : file.resolveSibling(stem + endings().get(0));
    }

    /** The files of this type that are directly in a folder, by name. A folder that cannot be listed has none. */
    public List<FilePath> filesIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().map(FilePath::of).filter(this::matches).toList();
        } catch (IOException unlisted) {
            return List.of();
        }
    }

    public boolean matches(FilePath file) {
        return endings().stream().anyMatch(file::hasEnding);
    }
}
