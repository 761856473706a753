package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;

/** Music that loops while its condition holds. */
@RecordBuilder
public record MusicTrack(
        @Key(value = "A WAV, OGG or MP3 file.", required = true, refers = Refers.SOUND_FILE) FilePath file,
        @Key("What must hold for it to play.") Condition when,
        @Key(value = "From 0, silent, to 1.", min = 0, max = 1, unit = Unit.RATIO) double volume,
        @Key(value = MusicTrack.FADE, min = 0, max = 3600, unit = Unit.SECONDS) double fade,
        @Inline Notes notes)
        implements MusicTrackBuilder.With {
    /** The description of the {@code fade} key. */
    public static final String FADE = "Seconds over which it fades in, as what played before fades out.";

    public static final MusicTrack DEFAULT = new MusicTrack(new FilePath(""), Condition.ALWAYS, 1, 1, Notes.DEFAULT);
}
