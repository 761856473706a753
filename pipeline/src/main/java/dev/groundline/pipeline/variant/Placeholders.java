package dev.groundline.pipeline.variant;

import dev.groundline.format.FileSource;
import dev.groundline.pipeline.binary.Digest;
import dev.groundline.pipeline.png.PngMetadata;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.FileRun;
import dev.groundline.scene.State;
import dev.groundline.scene.Variant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;

/**
 * Tells generated art from real art. A placeholder's PNG holds a digest of itself and one of its frame list, so any
 * change to either shows, even where a paint program keeps the comment.
 */
public final class Placeholders {
    private static final String HEADING = "Groundline placeholder ";

    /** A state whose art is still to be drawn, and its located image. */
    public record Undrawn(String variant, String state, FilePath image) {}

    private Placeholders() {}

    /** The states of a character, in its own order, that still show generated art. */
    public static List<Undrawn> in(CharacterSpec character, FilePath located) {
        List<Undrawn> undrawn = new ArrayList<>();
        for (Variant variant : character.variants()) {
            variant.states().forEach((name, state) -> {
                FilePath image = state.picture().from(located).image();
                if (image != null && !mark(image).isEmpty()) {
                    undrawn.add(new Undrawn(variant.id(), name, image));
                }
            });
        }
        return undrawn;
    }

    static byte[] marked(byte[] png, byte[] frameList, GeneratedKeys keys) throws IOException {
        return PngMetadata.withComment(png, HEADING + Digest.of(png) + keys.text() + Digest.of(frameList));
    }

    /** The record in a state's image. It is empty unless that is an unchanged placeholder. */
    static GeneratedKeys keysOf(State state, FilePath characterFile) {
        FilePath image = state.picture().from(characterFile).image();
        return new GeneratedKeys(image == null ? "" : mark(image));
    }

    /** Whether writing these two files would lose nothing that a person made. */
    static boolean mayReplace(FilePath image, FilePath frameList) throws IOException {
        String mark = mark(image);
        boolean listIsFree = !exists(frameList) || mark.endsWith(Digest.of(FileSource.DISK.read(frameList)));
        return listIsFree && (!exists(image) || !mark.isEmpty());
    }

    /** A run of files exists where any of them does. */
    static boolean exists(FilePath file) throws IOException {
        if (!FileRun.isRun(file)) {
            return Files.exists(file.toPath(), LinkOption.NOFOLLOW_LINKS);
        }
        try {
            FileSource.DISK.read(file);
            return true;
        } catch (NoSuchFileException none) {
            return false;
        }
    }

    /** The comment of an unchanged placeholder, or else an empty text. */
    private static String mark(FilePath image) {
        try {
            byte[] png = image.value().endsWith(".png") ? FileSource.DISK.read(image) : new byte[0];
            String comment = PngMetadata.comment(png);
            return comment.startsWith(HEADING)
                            && comment.startsWith(Digest.of(PngMetadata.strip(png)), HEADING.length())
                    ? comment
                    : "";
        } catch (IOException notAWholePng) {
            return "";
        }
    }
}
