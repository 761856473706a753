package dev.groundline.shell;

import dev.groundline.scene.Region;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Entries in a row or a column, of which one may have the focus. Those that do not fit are reached by two arrows at its end. */
final class ScrollingList {
    static final int NONE = -1;

    private final boolean vertical;
    private List<? extends ListEntry> entries = List.of();
    private int[] lengths = new int[0];
    private int focus = NONE;

    /** An entry that the next layout must show. */
    private int wanted = NONE;

    // The entries that show, and the room that they were given.
    private int first;
    private int end;
    private int room;
    private boolean overflows;

    ScrollingList(boolean vertical) {
        this.vertical = vertical;
    }

    boolean isVertical() {
        return vertical;
    }

    /** Keeps the focus and the scroll where they can stay. */
    void setEntries(List<? extends ListEntry> entries) {
        this.entries = entries;
        focus = Math.min(focus, entries.size() - 1);
    }

    int size() {
        return entries.size();
    }

    @Nullable
    ListEntry entry(int index) {
        return index >= 0 && index < entries.size() ? entries.get(index) : null;
    }

    int focus() {
        return focus;
    }

    void focusOn(int index) {
        focus = index;
        reveal(index);
    }

    void reveal(int index) {
        wanted = index;
    }

    /** Goes round at each end. With no focus it starts at the nearer end. */
    void moveFocus(int step) {
        if (!entries.isEmpty()) {
            focusOn(focus == NONE ? (step < 0 ? entries.size() - 1 : 0) : Math.floorMod(focus + step, entries.size()));
        }
    }

    void scroll(int steps) {
        first = Math.max(0, first + steps);
    }

    /** Chooses the entries that show in at most {@code most} pixels, and returns how many pixels it takes. */
    int measure(Skin skin, int breadth, int most) {
        int pager = (vertical ? 1 : 2) * (skin.target + skin.gap);
        int longest = Math.max(skin.target, most - (entries.size() > 1 ? pager : 0));
        lengths = entries.stream()
                .mapToInt(entry -> entry.length(skin, breadth, longest) + skin.gap)
                .toArray();
        overflows = entries.size() > 1 && lengthOf(0, lengths.length) > most + skin.gap;
        room = overflows ? longest + skin.gap : Integer.MAX_VALUE;
        first = wanted == NONE ? first : Math.min(first, wanted);
        while (first < wanted && endFrom(first) <= Math.min(wanted, lengths.length - 1)) {
            first++;
        }
        first = Math.min(first, Math.max(0, lengths.length - 1));
        while (first > 0 && endFrom(first - 1) == lengths.length) {
            first--;
        }
        end = endFrom(first);
        wanted = NONE;
        // The list keeps one size as it scrolls, so that its arrows stay under the finger.
        int shown = 0;
        for (int from = 0; from < lengths.length; from++) {
            shown = Math.max(shown, lengthOf(from, endFrom(from)));
        }
        return shown - skin.gap + (overflows ? pager : 0);
    }

    /** Lays it out in a box of the size that it was measured for. */
    void paint(ShellLayout layout, Region box) {
        Skin skin = layout.skin;
        int along = 0;
        layout.add(new ShellWidget("", box, this, NONE, null));
        for (int i = first; i < end; along += lengths[i++]) {
            ListEntry entry = entries.get(i);
            int length = lengths[i] - skin.gap;
            Region place = vertical
                    ? new Region(box.x(), box.y() + along, box.width(), length)
                    : new Region(box.x() + along, box.y(), length, box.height());
            entry.paint(layout, place, i == focus);
            layout.add(new ShellWidget(entry.name(), place, this, i, entry::activate));
        }
        if (overflows) {
            int width = vertical ? (box.width() - skin.gap) / 2 : skin.target;
            int height = vertical ? skin.target : box.height();
            Region next = new Region(box.right() - width, box.bottom() - height, width, height);
            Region back = new Region(next.x() - width - skin.gap, next.y(), width, height);
            arrow(layout, back, vertical ? ShellIcon.UP : ShellIcon.LEFT, first > 0 ? first - end : 0);
            arrow(layout, next, vertical ? ShellIcon.DOWN : ShellIcon.RIGHT, end < entries.size() ? end - first : 0);
        }
    }

    private void arrow(ShellLayout layout, Region box, ShellIcon icon, int steps) {
        layout.icon(icon, Skin.faded(layout.skin.ink, steps == 0 ? 0.25 : 1), box);
        // Going back shows the entry before the first, however long the ones before that are.
        int neighbour = steps < 0 ? first - 1 : NONE;
        layout.add(new ShellWidget(
                icon.name(),
                box,
                this,
                NONE,
                steps == 0
                        ? null
                        : () -> {
                            scroll(steps);
                            reveal(neighbour);
                        }));
    }

    /** At least one shows. */
    private int endFrom(int from) {
        int to = Math.min(from + 1, lengths.length);
        while (to < lengths.length && lengthOf(from, to + 1) <= room) {
            to++;
        }
        return to;
    }

    private int lengthOf(int from, int to) {
        int sum = 0;
        for (int i = from; i < to; i++) {
            sum += lengths[i];
        }
        return sum;
    }
}
