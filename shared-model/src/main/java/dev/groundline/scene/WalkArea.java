package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A polygon that adds ground, or takes it away. */
@RecordBuilder
public record WalkArea(
        @Key(value = ID, required = true, refers = Refers.SELF) String id,
        @Key(value = "Its corners.", required = true, minItems = 3, unit = Unit.PIXELS) List<Point> points,
        @Key("Takes ground away.") boolean blocked,
        @Key(value = LEVEL, absent = "the default level", refers = Refers.LEVEL) @Nullable String level,
        @Key(WHEN) Condition when,
        @Inline Notes notes)
        implements Identified, WalkAreaBuilder.With {
    public static final WalkArea DEFAULT = new WalkArea("", List.of(), false, null, Condition.ALWAYS, Notes.DEFAULT);

    public WalkArea {
        points = List.copyOf(points);
    }
}
