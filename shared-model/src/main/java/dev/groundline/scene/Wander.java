package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walking to random reachable places, the same on every run. */
@RecordBuilder
public record Wander(
        @Key(value = "Picks the places.", min = Integer.MIN_VALUE, max = Integer.MAX_VALUE, unit = Unit.SEED) int seed,
        @Key(
                        value = "How far from its starting point it goes, in pixels.",
                        absent = "anywhere",
                        min = 0,
                        unit = Unit.PIXELS)
                @Nullable
                Double radius,
        @Key(value = "Its average rest between walks, in seconds.", min = 0, max = 86_400, unit = Unit.SECONDS)
                double pause,
        @Key(value = "The levels that it visits. With none, it stays on its own.", refers = Refers.LEVEL)
                List<String> levels,
        @Inline Notes notes)
        implements WanderBuilder.With {
    public static final Wander DEFAULT = new Wander(0, null, 2, List.of(), Notes.DEFAULT);

    public Wander {
        levels = List.copyOf(levels);
    }
}
