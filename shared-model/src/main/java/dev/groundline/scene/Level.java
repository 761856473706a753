package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One storey of a scene. Its look is that of its tiles. */
@RecordBuilder
public record Level(
        @Key(value = "A name that is unique among the levels.", required = true, refers = Refers.SELF) String id,
        @Key("Shown even while the viewer is below it, as a bridge is.") boolean alwaysVisible,
        @Key(value = "Its height in pixels. Bands and the ramp add it to an actor's y.", unit = Unit.PIXELS_Y)
                double elevation,
        @Key(
                        value = "Sorts an always visible level, as one thing, into the action layer below at this y.",
                        unit = Unit.PIXELS_Y)
                @Nullable
                Double baseline,
        @Key(value = "One row of tile kinds a line. A space is empty.", section = Section.TILE_ROWS) List<String> tiles,
        @Key(value = "Painted tiles, from the bottom up, over the letters.", section = Section.LEVELS)
                List<TileLayer> layers,
        @Inline Appearance look,
        @Inline Notes notes)
        implements Identified, LevelBuilder.With {
    public static final Level DEFAULT =
            new Level("", false, 0, null, List.of(), List.of(), Appearance.DEFAULT, Notes.DEFAULT);

    /** The level of a scene that lists none. */
    public static final Level MAIN = DEFAULT.withId("main");

    public Level {
        tiles = List.copyOf(tiles);
        layers = List.copyOf(layers);
        look = look.withoutDefaults();
    }

    /** Whether it has letters or painted cells. */
    public boolean hasTiles() {
        return !tiles.isEmpty()
                || layers.stream().anyMatch(layer -> !layer.rows().isEmpty());
    }

    /** Whether its tiles say where the ground is, rather than only what is in the way. */
    public boolean laysGround() {
        return !tiles.isEmpty()
                || layers.stream()
                        .anyMatch(layer -> layer.laysGround() && !layer.rows().isEmpty());
    }
}
