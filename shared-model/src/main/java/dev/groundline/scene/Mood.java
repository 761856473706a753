package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/** The light and air of a whole scene. The last mood whose condition holds is the one that shows. */
@RecordBuilder
public record Mood(
        @Key(value = "A name that is unique among the moods.", required = true, refers = Refers.SELF) String id,
        @Key("The light that falls on everything. White leaves the art as it was painted.") Rgba ambient,
        @Key("Lays the shadows of standing things on the ground.") @Nullable Sun sun,
        @Key("Fades distant planes to a colour.") @Nullable Haze haze,
        @Key(
                        value = "How long a change to this mood takes, in seconds.",
                        min = 0,
                        max = 86_400,
                        unit = Unit.SECONDS,
                        section = Section.STORY)
                double fade,
        @Key(value = WHEN, section = Section.STORY) Condition when,
        @Inline Notes notes)
        implements Identified, MoodBuilder.With {
    /** Also the mood of a scene in which none holds. */
    public static final Mood DEFAULT = new Mood("", Rgba.WHITE, null, null, 0, Condition.ALWAYS, Notes.DEFAULT);

    /** A light so far away that all its shadows fall the same way. */
    @RecordBuilder
    public record Sun(
            @Key(
                            value = "Where the shadow of a point one pixel high lands, from the ground under it.",
                            min = -20,
                            max = 20,
                            unit = Unit.RATIO)
                    Point shadow,
            @Key(value = "The part of the ambient light that a shadow takes away.", min = 0, max = 1, unit = Unit.RATIO)
                    double strength)
            implements MoodSunBuilder.With {
        public static final Sun DEFAULT = new Sun(new Point(0.6, 0.25), 0.4);
    }

    /** The air between the viewer and the planes whose parallax is below 1. */
    @RecordBuilder
    public record Haze(
            @Key("What distant planes fade to.") Rgba color,
            @Key(value = "How much of it a plane with a parallax of 0 takes.", min = 0, max = 1, unit = Unit.RATIO)
                    double amount)
            implements MoodHazeBuilder.With {
        public static final Haze DEFAULT = new Haze(Rgba.WHITE, 0.5);
    }
}
