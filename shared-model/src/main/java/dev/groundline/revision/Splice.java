package dev.groundline.revision;

import java.util.List;

/** The one stretch of a list, from {@code start} up to {@code end}, that another list has {@code items} in place of. */
record Splice(int start, int end, List<?> items) {
    static Splice between(List<?> before, List<?> after) {
        int shortest = Math.min(before.size(), after.size());
        int head = 0;
        while (head < shortest && before.get(head).equals(after.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < shortest
                && before.get(before.size() - 1 - tail).equals(after.get(after.size() - 1 - tail))) {
            tail++;
        }
        return new Splice(head, before.size() - tail, after.subList(head, after.size() - tail));
    }

    /** Whether this lies wholly before the other. Two insertions at one place have no order. */
    boolean precedes(Splice other) {
        return end <= other.start && start < other.end;
    }

    /** Makes the change in a list that is still as it was up to {@link #end}. */
    void applyTo(List<Object> list) {
        list.subList(start, end).clear();
        list.addAll(start, items);
    }
}
