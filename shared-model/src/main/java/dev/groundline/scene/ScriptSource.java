package dev.groundline.scene;

import java.util.ArrayList;
import java.util.List;

/**
 * A list of actions that a file gives: a hotspot's, an item's, or the answer for when nothing fits.
 *
 * @param name unique in its file, and the same after reordering: a hotspot's id, or such as {@code key/lock}
 * @param pointer to the list
 * @param when what must hold for it to start, the items that it takes included
 */
public record ScriptSource(String name, String pointer, Condition when, List<Action> actions) {
    /** Its actions at any depth, in file order. */
    public List<NestedAction> allActions() {
        List<NestedAction> found = new ArrayList<>();
        collect(new ActionList(pointer, when, actions), "", Condition.ALWAYS, found);
        return found;
    }

    private static void collect(ActionList list, String owner, Condition outer, List<NestedAction> found) {
        for (int i = 0; i < list.actions().size(); i++) {
            Action action = list.actions().get(i);
            NestedAction nested = new NestedAction(
                    action,
                    owner + list.pointer() + "/" + i,
                    outer.and(list.when()).and(action.when()));
            found.add(nested);
            action.effect().branches().forEach(branch -> collect(branch, nested.pointer(), nested.guards(), found));
        }
    }
}
