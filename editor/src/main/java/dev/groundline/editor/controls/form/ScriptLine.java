package dev.groundline.editor.controls.form;

import dev.groundline.format.Pointers;
import dev.groundline.scene.Action;
import dev.groundline.scene.ActionList;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Reply;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of a script as it is read: an action, a reply, or the word before an {@code else}.
 *
 * @param pointer from the script's list to its action or reply; for an {@code else}, to that of its {@code if}
 * @param item null for an {@code else}
 * @param inner the pointer of the list that is shown under it, if one is
 */
record ScriptLine(String pointer, int depth, @Nullable Record item, @Nullable String inner) {
    private static final String REPLIES = "/choose";

    static List<ScriptLine> of(List<Action> script) {
        List<ScriptLine> lines = new ArrayList<>();
        add(script, "", 0, lines);
        return lines;
    }

    /** Whether the list at a pointer holds replies, and not actions. */
    static boolean holdsReplies(String list) {
        return list.endsWith(REPLIES);
    }

    /** The script with an action or a reply put into one of its lists. */
    static List<Action> inserted(List<Action> script, ScriptPlace place, Object item) {
        return revised(
                script, place.list(), ImmutableEdits.inserted(listAt(script, place.list()), place.index(), item));
    }

    static List<Action> without(List<Action> script, ScriptPlace place) {
        return revised(script, place.list(), ImmutableEdits.without(listAt(script, place.list()), place.index()));
    }

    static List<Object> listAt(List<Action> script, String list) {
        return Pointers.get(script, list) instanceof List<?> items ? List.copyOf(items) : List.of();
    }

    ScriptPlace place() {
        int last = pointer.lastIndexOf('/');
        return new ScriptPlace(pointer.substring(0, last), Integer.parseInt(pointer.substring(last + 1)));
    }

    private static List<Action> revised(List<Action> script, String list, List<Object> items) {
        return Pointers.get(script, list) instanceof List<?> ? Pointers.with(script, list, items) : script;
    }

    private static void add(List<Action> actions, String list, int depth, List<ScriptLine> lines) {
        for (int i = 0; i < actions.size(); i++) {
            Action action = actions.get(i);
            String pointer = list + "/" + i;
            if (action.effect() instanceof Effect.OfferReplies offer) {
                lines.add(new ScriptLine(pointer, depth, action, pointer + REPLIES));
                for (int j = 0; j < offer.replies().size(); j++) {
                    Reply reply = offer.replies().get(j);
                    String own = pointer + REPLIES + "/" + j;
                    lines.add(new ScriptLine(own, depth + 1, reply, own + "/do"));
                    add(reply.actions(), own + "/do", depth + 2, lines);
                }
                continue;
            }
            List<ActionList> branches = action.effect().branches();
            if (branches.isEmpty()) {
                lines.add(new ScriptLine(pointer, depth, action, null));
            }
            for (int j = 0; j < branches.size(); j++) {
                String inner = pointer + branches.get(j).pointer();
                lines.add(new ScriptLine(pointer, depth, j == 0 ? action : null, inner));
                add(branches.get(j).actions(), inner, depth + 1, lines);
            }
        }
    }

    /** An index in the list at a pointer. */
    record ScriptPlace(String list, int index) {
        String pointer() {
            return list + "/" + index;
        }

        ScriptPlace plus(int count) {
            return new ScriptPlace(list, index + count);
        }

        /** Whether this is a place within the item at another. */
        boolean isWithin(ScriptPlace other) {
            return list.startsWith(other.pointer() + "/");
        }

        /** Where this place is once the item at another has been taken out. */
        ScriptPlace afterRemoving(ScriptPlace gone) {
            if (list.equals(gone.list)) {
                return index > gone.index ? plus(-1) : this;
            } else if (!list.startsWith(gone.list + "/")) {
                return this;
            }
            String[] rest = list.substring(gone.list.length() + 1).split("/", 2);
            int holder = Integer.parseInt(rest[0]);
            return holder > gone.index ? new ScriptPlace(gone.list + "/" + (holder - 1) + "/" + rest[1], index) : this;
        }
    }
}
