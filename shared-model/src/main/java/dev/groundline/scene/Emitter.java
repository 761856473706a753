package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/** Particles that rise from a point of the ground, and sort with the action layer. */
@RecordBuilder
public record Emitter(
        @Key(value = ID, required = true, refers = Refers.SELF) String id,
        @Key(value = "What it makes.", section = Section.LOOK) EmitterKind kind,
        @Key(
                        value = "The ground under it, or its offset from what it is on.",
                        unit = Unit.PIXELS,
                        section = Section.PLACE)
                Point at,
        @Key(
                        value = "How far above the ground the particles start, in pixels.",
                        min = 0,
                        max = Limits.SCENE_SIDE,
                        unit = Unit.PIXELS_Y,
                        section = Section.PLACE)
                double height,
        @Key(
                        value = "How far to each side the particles start, in pixels.",
                        absent = "the kind's own",
                        min = 0,
                        max = Limits.PICTURE_SIDE,
                        unit = Unit.PIXELS,
                        section = Section.PLACE)
                @Nullable
                Double spread,
        @Key(value = "How many particles show at once.", min = 0, max = 1000, unit = Unit.COUNT, section = Section.LOOK)
                int count,
        @Key(
                        value = "The width of a particle, in pixels.",
                        absent = "the kind's own",
                        min = 1,
                        max = 512,
                        unit = Unit.PIXELS,
                        section = Section.LOOK)
                @Nullable
                Double size,
        @Key(value = "The particles' colour.", absent = "the kind's own", section = Section.LOOK) @Nullable Rgba color,
        @Key(
                        value = "Pixels a second, to the right.",
                        min = -10_000,
                        max = 10_000,
                        unit = Unit.PIXELS_PER_SECOND,
                        section = Section.MOTION)
                double wind,
        @Key(
                        value = "Picks where the particles are.",
                        min = Integer.MIN_VALUE,
                        max = Integer.MAX_VALUE,
                        unit = Unit.SEED,
                        section = Section.MOTION)
                int seed,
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
        implements Identified, EmitterBuilder.With {
    public static final Emitter DEFAULT = new Emitter(
            "",
            EmitterKind.SMOKE,
            Point.ZERO,
            0,
            null,
            20,
            null,
            null,
            0,
            0,
            null,
            null,
            Condition.ALWAYS,
            Notes.DEFAULT);

    /** What an emitter makes. */
    public enum EmitterKind {
        SMOKE,
        SPARKS,
        FIREFLIES
    }
}
