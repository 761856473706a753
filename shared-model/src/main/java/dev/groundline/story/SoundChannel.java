package dev.groundline.story;

/** The kinds of sound that a player sets volumes for. */
public enum SoundChannel {
    MUSIC,
    /** {@code sound} actions, and a scene's ambient loop. */
    EFFECTS,
    VOICES
}
