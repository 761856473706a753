package dev.groundline.editor.project;

import dev.groundline.art.ArtProblem;
import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.scene.Picture;
import java.io.IOException;

/** Reads art that the user has just asked for. */
public final class Art {
    private Art() {}

    /**
     * The sprite of a located picture.
     *
     * @throws IOException with a message for the user, in place of a placeholder
     */
    public static Sprite whole(Sprites sprites, Picture picture) throws IOException {
        Sprite sprite = sprites.get(picture);
        ArtProblem problem = sprite.problem();
        if (problem != null) {
            throw new IOException(problem.message());
        }
        return sprite;
    }
}
