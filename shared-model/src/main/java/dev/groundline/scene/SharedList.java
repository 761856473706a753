package dev.groundline.scene;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list kept in chunks, so that versions which differ in a few items share the rest. A long history of a
 * large scene then costs what changed, and finding what changed skips what is shared.
 */
public final class SharedList<T> extends AbstractList<T> implements RandomAccess {
    private static final int CHUNK = 256;

    /** Every chunk but the last is full. */
    private final List<List<T>> chunks;

    private final int size;

    private SharedList(List<List<T>> chunks) {
        this.chunks = chunks;
        this.size = chunks.isEmpty()
                ? 0
                : (chunks.size() - 1) * CHUNK + chunks.get(chunks.size() - 1).size();
    }

    public static <T> SharedList<T> copyOf(List<T> items) {
        return items instanceof SharedList<T> shared ? shared : new SharedList<T>(List.of()).revisedTo(items);
    }

    /** A list of {@code items} that shares with this one every chunk whose items are the very same. */
    public SharedList<T> revisedTo(List<T> items) {
        List<List<T>> revised = new ArrayList<>();
        for (int start = 0; start < items.size(); start += CHUNK) {
            List<T> part = items.subList(start, Math.min(items.size(), start + CHUNK));
            int chunk = revised.size();
            revised.add(
                    chunk < chunks.size() && identical(chunks.get(chunk), part)
                            ? chunks.get(chunk)
                            : List.copyOf(part));
        }
        return new SharedList<>(revised);
    }

    /** This list with one item replaced. */
    public SharedList<T> with(int index, T item) {
        List<T> chunk = new ArrayList<>(chunks.get(index / CHUNK));
        chunk.set(index % CHUNK, item);
        List<List<T>> revised = new ArrayList<>(chunks);
        revised.set(index / CHUNK, List.copyOf(chunk));
        return new SharedList<>(revised);
    }

    /** The first index from {@code start} at which the lists hold different objects, or else the shorter one's size. */
    @SuppressWarnings("ReferenceEquality") // Sharing is identity.
    public int nextDifference(SharedList<T> other, int start) {
        int end = Math.min(size, other.size);
        int index = start;
        while (index < end) {
            if (chunks.get(index / CHUNK) == other.chunks.get(index / CHUNK)) {
                index += CHUNK - index % CHUNK;
            } else if (get(index) == other.get(index)) {
                index++;
            } else {
                return index;
            }
        }
        return end;
    }

    @Override
    public T get(int index) {
        return chunks.get(index / CHUNK).get(index % CHUNK);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean equals(@Nullable Object object) {
        if (!(object instanceof SharedList<?> other)) {
            return super.equals(object);
        }
        return size == other.size && chunks.equals(other.chunks);
    }

    @Override
    public int hashCode() {
        return super.hashCode();
    }

    private static <T> boolean identical(List<T> some, List<T> others) {
        boolean same = some.size() == others.size();
        for (int i = 0; same && i < some.size(); i++) {
            same = some.get(i) == others.get(i);
        }
        return same;
    }
}
