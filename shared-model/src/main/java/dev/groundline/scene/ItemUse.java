package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** What two items do together, whichever is used on the other. */
@RecordBuilder
public record ItemUse(
        @Key(value = "The other item.", required = true, refers = Refers.ITEM) String item,
        @Key("What must hold for the two to fit.") Condition when,
        @Key(value = "What happens, in order.", name = "do") List<Action> actions,
        @Inline Notes notes)
        implements ItemUseBuilder.With {
    public static final ItemUse DEFAULT = new ItemUse("", Condition.ALWAYS, List.of(), Notes.DEFAULT);

    public ItemUse {
        actions = List.copyOf(actions);
    }
}
