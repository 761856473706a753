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
                        value = "The name by which a saved game knows it. The editor gives one when it is reworded.",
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

    /** What it is remembered by. It can stand as an id, and gives no earlier wording away. */
    public String key() {
        return NameTable.digestOf(id != null ? id : text);
    }

    /** Whether its id was chosen by hand, which makes it one reply with others of that id beside it. */
    public boolean sharesKey() {
        return id != null && !NameTable.isDigest(id);
    }

    /** An edited version of this reply, which saved games still know if it has been reworded. */
    public Reply editedTo(Reply edited) {
        if (edited.text.equals(text) || text.isEmpty() || sharesKey() || !isRemembered()) {
            return edited;
        }
        return edited.withId(key().equals(NameTable.digestOf(edited.text)) ? null : key());
    }

    /** The replies that an action list offers itself, and not within another reply. */
    public static List<Reply> offeredBy(List<Action> actions) {
        return actions.stream()
                .flatMap(action -> action.effect() instanceof Effect.OfferReplies offer
                        ? offer.replies().stream()
                        : action.effect().branches().stream().flatMap(branch -> offeredBy(branch.actions()).stream()))
                .toList();
    }

    private boolean isRemembered() {
        return once || offeredBy(actions).stream().anyMatch(Reply::isRemembered);
    }
}
