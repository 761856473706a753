package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** One separately drawn sprite set of a character. */
@RecordBuilder
public record Variant(
        @Key(value = "The name that bands call it by.", required = true, refers = Refers.SELF) String id,
        @Key(value = "Multiplies the character's speed.", min = 0.001, max = 1000, unit = Unit.RATIO) double speedScale,
        @Key(
                        value = "The size that this art is drawn at, for scenes with a ramp.",
                        min = 0.001,
                        max = 1000,
                        unit = Unit.RATIO)
                double artScale,
        @Key(
                        value =
                                "Animations by name. idle is required, and walk is used for walking. A name may end in a direction, as walk.up-left does.",
                        required = true)
                Map<String, State> states,
        @Inline Notes notes)
        implements VariantBuilder.With {
    public static final Variant DEFAULT = new Variant("", 1, 1, Map.of(), Notes.DEFAULT);

    public Variant {
        states = Collections.unmodifiableMap(new LinkedHashMap<>(states));
    }

    /** The names that it can be asked for: those of its states, with and without their directions. */
    public Set<String> playable() {
        Set<String> names = new LinkedHashSet<>();
        for (String name : states.keySet()) {
            names.add(Direction.plainState(name));
            names.add(name);
        }
        return names;
    }
}
