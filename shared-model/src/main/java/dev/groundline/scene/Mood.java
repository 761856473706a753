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

    /** The mood that is {@code way} from one, at 0, to another, at 1. A sun or a haze that only one has fades in place. */
    public static Mood blend(Mood from, Mood to, double way) {
        return to.with()
                .ambient(from.ambient.mix(to.ambient, way))
                .sun(Sun.blend(from.sun, to.sun, way))
                .haze(Haze.blend(from.haze, to.haze, way))
                .build();
    }

    /** Whether it leaves all art as it was painted. */
    public boolean changesNothing() {
        return ambient.argb() == Rgba.WHITE.argb() && sun == null && haze == null;
    }

    private static double mix(double from, double to, double way) {
        return from + (to - from) * way;
    }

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

        private static @Nullable Sun blend(@Nullable Sun from, @Nullable Sun to, double way) {
            if (from == null || to == null) {
                return from != null
                        ? from.withStrength(from.strength * (1 - way))
                        : to != null ? to.withStrength(to.strength * way) : null;
            }
            Point shadow =
                    new Point(mix(from.shadow.x(), to.shadow.x(), way), mix(from.shadow.y(), to.shadow.y(), way));
            return new Sun(shadow, mix(from.strength, to.strength, way));
        }
    }

    /** The air between the viewer and the planes whose parallax is below 1. */
    @RecordBuilder
    public record Haze(
            @Key("What distant planes fade to.") Rgba color,
            @Key(value = "How much of it a plane with a parallax of 0 takes.", min = 0, max = 1, unit = Unit.RATIO)
                    double amount)
            implements MoodHazeBuilder.With {
        public static final Haze DEFAULT = new Haze(Rgba.WHITE, 0.5);

        private static @Nullable Haze blend(@Nullable Haze from, @Nullable Haze to, double way) {
            if (from == null || to == null) {
                return from != null
                        ? from.withAmount(from.amount * (1 - way))
                        : to != null ? to.withAmount(to.amount * way) : null;
            }
            return new Haze(from.color.mix(to.color, way), mix(from.amount, to.amount, way));
        }
    }
}
