package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The kinds of tile that rows are spelled with. */
@RecordBuilder
public record Tileset(
        @Key(value = SCHEMA, name = "$schema", section = Section.NOTES, after = "ignore") @Nullable String schema,
        @Key(
                        value = "The size of a cell.",
                        required = true,
                        min = 1,
                        max = Limits.PICTURE_SIDE,
                        unit = Unit.PICTURE_PIXELS)
                Size size,
        @Key("Tile kinds, each named by one character other than a space.") Map<String, TileKind> kinds,
        @Inline Notes notes)
        implements Document, TilesetSource, TilesetBuilder.With {
    public static final Tileset DEFAULT = new Tileset(null, new Size(32, 32), Map.of(), Notes.DEFAULT);

    public Tileset {
        kinds = Collections.unmodifiableMap(new LinkedHashMap<>(kinds));
    }
}
