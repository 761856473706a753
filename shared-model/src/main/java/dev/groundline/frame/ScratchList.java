package dev.groundline.frame;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** A list for the frame loop: once it has grown, filling and sorting it allocate nothing, as the JDK's sort would. */
public final class ScratchList<T> {
    /** Runs this short are sorted by insertion. */
    private static final int SHORT_RUN = 12;

    private final List<T> items = new ArrayList<>();
    private final List<T> spare = new ArrayList<>();

    public int size() {
        return items.size();
    }

    public T get(int index) {
        return items.get(index);
    }

    public void add(T item) {
        items.add(item);
    }

    public void addAll(ScratchList<? extends T> others) {
        for (int i = 0; i < others.size(); i++) {
            items.add(others.get(i));
        }
    }

    /** Keeps the items that pass a test, in their order. */
    public void retain(Predicate<? super T> test) {
        int kept = 0;
        for (int i = 0; i < items.size(); i++) {
            T item = items.get(i);
            if (test.test(item) && kept++ != i) {
                items.set(kept - 1, item);
            }
        }
        while (items.size() > kept) {
            items.remove(items.size() - 1);
        }
    }

    public boolean contains(T item) {
        for (int i = 0; i < size(); i++) {
            if (get(i) == item) {
                return true;
            }
        }
        return false;
    }

    public void clear() {
        items.clear();
    }

    /** A stable merge sort, which takes linear time on a list that is nearly in order. */
    public void sort(Comparator<? super T> order) {
        sort(0, items.size(), order);
        spare.clear();
    }

    private void sort(int from, int to, Comparator<? super T> order) {
        if (to - from <= SHORT_RUN) {
            insertionSort(from, to, order);
            return;
        }
        int middle = (from + to) >>> 1;
        sort(from, middle, order);
        sort(middle, to, order);
        if (order.compare(items.get(middle - 1), items.get(middle)) <= 0) {
            return;
        }
        spare.clear();
        for (int i = from; i < middle; i++) {
            spare.add(items.get(i));
        }
        int right = middle;
        int out = from;
        for (int left = 0; left < spare.size(); out++) {
            boolean takeRight = right < to && order.compare(items.get(right), spare.get(left)) < 0;
            items.set(out, takeRight ? items.get(right++) : spare.get(left++));
        }
    }

    private void insertionSort(int from, int to, Comparator<? super T> order) {
        for (int i = from + 1; i < to; i++) {
            T item = items.get(i);
            int place = i;
            for (; place > from && order.compare(item, items.get(place - 1)) < 0; place--) {
                items.set(place, items.get(place - 1));
            }
            if (place != i) {
                items.set(place, item);
            }
        }
    }
}
