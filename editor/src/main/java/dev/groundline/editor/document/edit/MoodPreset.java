package dev.groundline.editor.document.edit;

import dev.groundline.format.Words;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Point;
import dev.groundline.scene.Rgba;
import org.jspecify.annotations.Nullable;

/** Moods that look good on most art. */
public enum MoodPreset {
    NOON(0xfffcf2, new Mood.Sun(new Point(0.3, 0.16), 0.42), 0xcfe6ff, 0.18),
    DUSK(0xffc4a3, new Mood.Sun(new Point(0.9, 0.32), 0.45), 0xff9468, 0.48),
    NIGHT(0x4f5da3, new Mood.Sun(new Point(-0.45, 0.22), 0.3), 0x0e1438, 0.62),
    MIST(0xc4ced9, null, 0xd9e1e6, 0.85);

    /** In seconds. */
    private static final double FADE = 2;

    @SuppressWarnings("ImmutableEnumChecker") // Records of the format are immutable.
    private final Mood mood;

    MoodPreset(int ambient, Mood.@Nullable Sun sun, int haze, double amount) {
        mood = Mood.DEFAULT
                .with()
                .id(Words.word(this))
                .ambient(new Rgba(0xff000000 | ambient))
                .sun(sun)
                .haze(new Mood.Haze(new Rgba(0xff000000 | haze), amount))
                .fade(FADE)
                .build();
    }

    /** It is named after the preset, and always holds. */
    public Mood mood() {
        return mood;
    }
}
