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
    private static final String DIGEST = "#";

    public Reply {
        actions = List.copyOf(actions);
    }

    /** What it is remembered by. */
    public String key() {
        return keyOf(id != null ? id : text);
    }

    /** The key for a text or an id. It is a digest, so that it can stand as an id and give no earlier wording away. */
    public static String keyOf(String name) {
        return name.startsWith(DIGEST)
                ? name
                : DIGEST + Integer.toString(name.hashCode() & Integer.MAX_VALUE, Character.MAX_RADIX);
    }

    /** Whether its id was chosen by hand, which makes it one reply with others of that id beside it. */
    public boolean sharesKey() {
        return id != null && !id.startsWith(DIGEST);
    }

    /** An edited version of this reply, which saved games still know if it has been reworded. */
    public Reply editedTo(Reply edited) {
        if (edited.text.equals(text) || text.isEmpty() || sharesKey() || !isRemembered()) {
            return edited;
        }
        return edited.withId(key().equals(keyOf(edited.text)) ? null : key());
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
