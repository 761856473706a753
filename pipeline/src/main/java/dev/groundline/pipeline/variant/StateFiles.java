package dev.groundline.pipeline.variant;

import dev.groundline.disk.SafeFiles;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.work.UniqueNames;
import dev.groundline.references.References;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Picture;
import dev.groundline.scene.State;
import dev.groundline.scene.Variant;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds places for a variant's generated files, where they replace nothing that a person made or that is in use. */
final class StateFiles {
    private final FilePath characterFile;
    private final String folder;
    private final UniqueNames names = new UniqueNames();
    private final Map<FilePath, byte[]> pending = new LinkedHashMap<>();

    StateFiles(CharacterSpec character, FilePath characterFile, String id) {
        this.characterFile = characterFile;
        folder = UniqueNames.safe(UniqueNames.stem(characterFile), "character") + "-" + UniqueNames.safe(id, "variant")
                + "/";
        for (Variant other : character.variants()) {
            if (!other.id().equals(id)) {
                References.forEach(
                        other, reference -> names.reserve(reference.text().replaceFirst("\\.png$", "")));
            }
        }
    }

    /** Whether a state shows anything but an unchanged placeholder, or one that has been deleted. */
    boolean isDrawn(State state) throws IOException {
        Picture picture = state.picture().from(characterFile);
        FilePath image = picture.image();
        return image != null
                && Placeholders.exists(image)
                && !(picture.frames() instanceof Frames.Listed list && Placeholders.mayReplace(image, list.file()));
    }

    State add(String name, ShrunkState shrunk) throws IOException {
        while (true) {
            String stem = names.claim(folder + UniqueNames.safe(name, "state"));
            FilePath image = new FilePath(stem + ".png");
            FilePath list = new FilePath(stem + shrunk.listEnding);
            if (isFree(image.from(characterFile), list.from(characterFile), shrunk)) {
                pending.put(image.from(characterFile), shrunk.png);
                pending.put(list.from(characterFile), shrunk.frameList);
                return shrunk.at(image, list);
            }
        }
    }

    List<FilePath> write() throws IOException {
        for (Map.Entry<FilePath, byte[]> file : pending.entrySet()) {
            SafeFiles.write(file.getKey().toPath(), file.getValue());
        }
        return List.copyOf(pending.keySet());
    }

    /** A list whose picture was deleted has lost its mark, but loses nothing where it would be written the same. */
    private static boolean isFree(FilePath image, FilePath list, ShrunkState shrunk) throws IOException {
        return Placeholders.mayReplace(image, list)
                || (!Placeholders.exists(image) && Arrays.equals(FileSource.DISK.read(list), shrunk.frameList));
    }
}
