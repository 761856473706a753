package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a playthrough checks. Keys that are left out are not checked. */
@RecordBuilder
public record Expectation(
        @Key("Flags that must hold. Put ! before a flag that must be unset.") Condition flags,
        @Key(value = "Items that must be in the inventory. Put ! before one that must not be.", refers = Refers.ITEM)
                Condition items,
        @Key(value = "The values that counters must have.", refers = Refers.COUNTER, unit = Unit.COUNT)
                Map<String, Integer> counters,
        @Key("The name of the ending that has been reached.") @Nullable String ended,
        @Key(value = "The scene that is open.", refers = Refers.SCENE_FILE) @Nullable FilePath scene,
        @Key("The player's level.") @Nullable String level,
        @Key("The player's variant.") @Nullable String variant,
        @Key(value = "The player's feet, within half a pixel.", unit = Unit.PIXELS) @Nullable Point at,
        @Key("Ids that are drawn in this order, with others allowed between.") List<String> order,
        @Key("The last line that was said.") @Nullable String said,
        @Key(value = "A PNG that the view must match.", refers = Refers.IMAGE_FILE) @Nullable FilePath picture,
        @Inline Notes notes)
        implements ExpectationBuilder.With {
    public static final Expectation DEFAULT = new Expectation(
            Condition.ALWAYS,
            Condition.ALWAYS,
            Map.of(),
            null,
            null,
            null,
            null,
            null,
            List.of(),
            null,
            null,
            Notes.DEFAULT);

    public Expectation {
        counters = Collections.unmodifiableMap(new LinkedHashMap<>(counters));
        order = List.copyOf(order);
    }
}
