package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/** A ladder, a ramp or any other way between two places, usually on different levels. */
@RecordBuilder
public record Link(
        @Key(value = ID, required = true, refers = Refers.SELF) String id,
        @Key(value = "One end.", required = true) End from,
        @Key(value = "The other end.", required = true) End to,
        @Key("It can be taken only from the first end.") boolean oneWay,
        @Key(WHEN) Condition when,
        @Inline Notes notes)
        implements Identified, LinkBuilder.With {
    public static final Link DEFAULT = new Link("", End.DEFAULT, End.DEFAULT, false, Condition.ALWAYS, Notes.DEFAULT);

    /** Where a link meets the ground. */
    @RecordBuilder
    public record End(
            @Key(value = "A point on the ground.", required = true, unit = Unit.PIXELS) Point at,
            @Key(value = LEVEL, absent = "the default level", refers = Refers.LEVEL) @Nullable String level,
            @Inline Notes notes)
            implements LinkEndBuilder.With {
        public static final End DEFAULT = new End(Point.ZERO, null, Notes.DEFAULT);
    }
}
