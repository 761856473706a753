package dev.groundline.scene;

import dev.groundline.api.Api;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that the player can have in the inventory. */
@RecordBuilder
@Api({"id", "title", "notes"})
public record InventoryItem(
        @Key(value = "A name that is unique among the items.", required = true, refers = Refers.SELF) String id,
        @Key(value = "The item's name, as the player reads it.", absent = "its id", refers = Refers.PLAYER_TEXT)
                @Nullable
                String name,
        @Inline Picture picture,
        @Key(value = "What happens when the player looks at it.", name = "do", section = Section.ACTIONS)
                List<Action> actions,
        @Key(
                        value = "What happens when it and another item are used together. The last that holds runs.",
                        section = Section.ACTIONS)
                List<ItemUse> uses,
        @Inline Notes notes)
        implements Identified, InventoryItemBuilder.With {
    public static final InventoryItem DEFAULT =
            new InventoryItem("", null, Picture.DEFAULT, List.of(), List.of(), Notes.DEFAULT);

    public InventoryItem {
        picture = picture.withoutDefaults();
        actions = List.copyOf(actions);
        uses = List.copyOf(uses);
    }

    /** Its name, whether or not the file gives one. */
    public String title() {
        return name != null ? name : id;
    }
}
