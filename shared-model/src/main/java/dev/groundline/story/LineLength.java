package dev.groundline.story;

import dev.groundline.scene.FilePath;
import dev.groundline.world.Assets;

/** How long a spoken line shows where it does not say, in seconds. */
public final class LineLength {
    /** The pause after a voice. */
    private static final double BREATH = 0.3;

    private LineLength() {}

    /** Long enough for a slow reader. */
    static double toRead(String text) {
        return 1.2 + 0.06 * text.codePointCount(0, text.length());
    }

    /** Long enough to hear a located voice too. It is the same in every language. */
    public static double toHear(String text, FilePath voice, Assets assets) {
        return Math.max(toRead(text), assets.soundSeconds(voice) + BREATH);
    }
}
