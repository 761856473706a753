package dev.groundline.scene;

import dev.groundline.api.Api;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of the things that the player may answer. */
@RecordBuilder
@Api({"text", "notes"})
public record Reply(
        @Key(value = "What the player picks.", required = true, refers = Refers.PLAYER_TEXT) String text,
        @Key("What must hold for it to be offered.") Condition when,
        @Key("It is not offered again once it has been picked.") boolean once,
        @Key("After it, the replies are offered again.") boolean again,
        @Key(value = "What happens when it is picked.", name = "do") List<Action> actions,
        @Key(
                        value = "The name by which a saved game knows it, so that it can be reworded.",
                        absent = "its text",
                        section = Section.NOTES)
                @Nullable
                String id,
        @Inline Notes notes)
        implements ReplyBuilder.With {
    public static final Reply DEFAULT = new Reply("", Condition.ALWAYS, false, false, List.of(), null, Notes.DEFAULT);

    public Reply {
        actions = List.copyOf(actions);
    }

    /** What it is remembered by. */
    public String key() {
        return id != null ? id : text;
    }
}
