package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Tiles of one sheet that join terrains, with the terrain that each shows on each side and corner. */
@RecordBuilder
public record WangSet(
        @Key(value = "A name that is unique among the sheet's terrains.", required = true, refers = Refers.SELF)
                String id,
        @Key("What must agree between neighbours.") Match match,
        @Key("The terrains, which tiles number from 1.") List<String> names,
        @Key(
                        "For each tile, eight terrain numbers clockwise from its top side, sides and corners in turn. 0 is none. A ninth is its middle.")
                Map<String, String> tiles,
        @Inline Notes notes)
        implements Identified, WangSetBuilder.With {
    public static final WangSet DEFAULT = new WangSet("", Match.CORNERS, List.of(), Map.of(), Notes.DEFAULT);

    public WangSet {
        names = List.copyOf(names);
        tiles = Collections.unmodifiableMap(new LinkedHashMap<>(tiles));
    }

    /** The parts of a tile that carry terrains. */
    public enum Match {
        CORNERS,
        EDGES,
        BOTH
    }
}
