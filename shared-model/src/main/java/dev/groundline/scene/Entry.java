package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/** A named place where the player arrives from another scene. */
@RecordBuilder
public record Entry(
        @Key(value = "A name that is unique among the entries.", required = true, refers = Refers.SELF) String id,
        @Key(value = "Where the player's feet land.", required = true, unit = Unit.PIXELS) Point at,
        @Key(value = LEVEL, absent = "the default level", refers = Refers.LEVEL) @Nullable String level,
        @Key("The way that the player looks.") Direction facing,
        @Inline Notes notes)
        implements Identified, EntryBuilder.With {
    public static final Entry DEFAULT = new Entry("", Point.ZERO, null, Direction.RIGHT, Notes.DEFAULT);
}
