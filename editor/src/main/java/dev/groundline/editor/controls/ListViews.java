package dev.groundline.editor.controls;

import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** What the panels' lists all need. */
public final class ListViews {
    private ListViews() {}

    /** Scrolls only where the row is out of sight. */
    public static void bringIntoView(ListView<?> list, int index) {
        if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            IndexedCell<?> first = flow.getFirstVisibleCell();
            IndexedCell<?> last = flow.getLastVisibleCell();
            if (first == null || last == null) {
                list.scrollTo(index);
            } else if (index < first.getIndex() || index >= last.getIndex()) {
                list.scrollTo(Math.max(0, index - (last.getIndex() - first.getIndex()) / 2));
                // That goes by an estimate of the list's length, which falls short just after a row is added.
                list.layout();
                flow.scrollTo(index);
            }
        }
    }

    /** Passes on the keys that a list would take for editing and selecting, such as F2, Escape and Select All. */
    public static void leaveKeysToWindow(ListView<?> list) {
        list.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            boolean moves = key.getCode().isNavigationKey() || key.getCode() == KeyCode.TAB;
            if (!moves && !key.isConsumed()) {
                Event.fireEvent(list.getParent(), key.copyFor(list.getParent(), list.getParent()));
                key.consume();
            }
        });
    }

    /** In a search field, Escape clears the search and Down goes on to the results. */
    public static void searchedBy(Node results, TextField search) {
        search.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE || key.getCode() == KeyCode.DOWN) {
                if (key.getCode() == KeyCode.ESCAPE) {
                    search.clear();
                }
                results.requestFocus();
                key.consume();
            }
        });
    }
}
