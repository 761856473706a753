package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place or a prop where something happens. */
@RecordBuilder
public record Hotspot(
        @Key(value = ID, required = true, refers = Refers.SELF) String id,
        @Key("Runs on a click, when the player's feet walk in, or when the scene opens.") Trigger on,
        @Key("The corners of its area.") List<Point> points,
        @Key(value = "A prop whose visible pixels are its area.", refers = Refers.PROP) @Nullable String prop,
        @Key(value = LEVEL, absent = "its prop's level, else the default level", refers = Refers.LEVEL) @Nullable
                String level,
        @Key("Where the player goes first. If it cannot get there, nothing happens.") @Nullable Waypoint walkTo,
        @Key(WHEN) Condition when,
        @Key(value = "What happens, in order.", name = "do") List<Action> actions,
        @Inline Notes notes)
        implements Identified, HotspotBuilder.With {
    public static final Hotspot DEFAULT =
            new Hotspot("", Trigger.CLICK, List.of(), null, null, null, Condition.ALWAYS, List.of(), Notes.DEFAULT);

    public Hotspot {
        points = List.copyOf(points);
        actions = List.copyOf(actions);
    }

    /** What sets a hotspot off. */
    public enum Trigger {
        CLICK,
        ENTER,
        START
    }
}
