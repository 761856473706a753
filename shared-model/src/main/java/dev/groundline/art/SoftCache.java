package dev.groundline.art;

import java.lang.ref.Reference;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A thread-safe cache that gives up, when memory is wanted, the values that nothing else holds. Threads that ask for
 * one key share one load, and different keys load side by side.
 */
final class SoftCache<K, V> {
    private static final int FIRST_SWEEP = 256;

    private final Map<K, Slot<V>> slots = new ConcurrentHashMap<>();
    private volatile int nextSweep = FIRST_SWEEP;

    /** Makes a value, given the one from before the key was forgotten, if that is still in memory. */
    @FunctionalInterface
    interface Loader<V> {
        V load(@Nullable V previous);
    }

    private static final class Slot<V> {
        volatile @Nullable Reference<V> value;
        volatile boolean stale;
    }

    /** @param fleeting the value goes as soon as it is unused, as suits one that changes at each step of a drag */
    V get(K key, boolean fleeting, Loader<V> loader) {
        Slot<V> slot = slots.computeIfAbsent(key, absent -> new Slot<>());
        synchronized (slot) {
            Reference<V> held = slot.value;
            V value = held == null ? null : held.get();
            if (value == null || slot.stale) {
                slot.stale = false;
                slot.value = null;
                value = loader.load(value);
                slot.value = fleeting ? new WeakReference<>(value) : new SoftReference<>(value);
                sweepIfGrown();
            }
            return value;
        }
    }

    /** Has the matching keys loaded again when they are next asked for. */
    void forget(Predicate<K> matches) {
        slots.forEach((key, slot) -> {
            if (matches.test(key)) {
                slot.stale = true;
            }
        });
    }

    private void sweepIfGrown() {
        if (slots.size() >= nextSweep) {
            slots.values().removeIf(slot -> {
                Reference<V> held = slot.value;
                return held != null && held.get() == null;
            });
            nextSweep = FIRST_SWEEP + 2 * slots.size();
        }
    }
}
