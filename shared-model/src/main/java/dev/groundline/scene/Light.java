package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/** A lamp above a point of the ground. It lights its own level. */
@RecordBuilder
public record Light(
        @Key(value = "A name that is unique among the lights.", required = true, refers = Refers.SELF) String id,
        @Key(
                        value = "The ground under the light, or its offset from what it is on.",
                        unit = Unit.PIXELS,
                        section = Section.PLACE)
                Point at,
        @Key(
                        value = "How far above the ground it is, in pixels.",
                        min = 0,
                        max = Limits.SCENE_SIDE,
                        unit = Unit.PIXELS_Y,
                        section = Section.PLACE)
                double height,
        @Key(
                        value = "How far it reaches, in pixels.",
                        min = 1,
                        max = Limits.SCENE_SIDE,
                        unit = Unit.PIXELS,
                        section = Section.LOOK)
                double radius,
        @Key(value = "The light's colour.", section = Section.LOOK) Rgba color,
        @Key(value = "Multiplies the colour.", min = 0, max = 100, unit = Unit.RATIO, section = Section.LOOK)
                double intensity,
        @Key(
                        value = "How far it dims as it flickers: 0 is steady, and 1 may go out.",
                        min = 0,
                        max = 1,
                        unit = Unit.RATIO,
                        section = Section.LOOK)
                double flicker,
        @Key(value = "Standing things cast shadows from it.", section = Section.LOOK) boolean shadows,
        @Key(value = "An actor or prop that it follows.", refers = Refers.ACTOR_OR_PROP, section = Section.PLACE)
                @Nullable
                String on,
        @Key(
                        value = LEVEL,
                        absent = "that of what it is on, or the default level",
                        refers = Refers.LEVEL,
                        section = Section.PLACE)
                @Nullable
                String level,
        @Key(value = WHEN, section = Section.STORY) Condition when,
        @Inline Notes notes)
        implements Identified, LightBuilder.With {
    public static final Light DEFAULT =
            new Light("", Point.ZERO, 0, 200, Rgba.WHITE, 1, 0, true, null, null, Condition.ALWAYS, Notes.DEFAULT);
}
