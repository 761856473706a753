package dev.groundline.web.replay;

import dev.groundline.scene.Seeded;
import org.jspecify.annotations.Nullable;

/** A 64-bit hash of every bit that is added. */
final class TickHash {
    private long hash;

    TickHash add(double... values) {
        for (double value : values) {
            hash = Seeded.hash(hash, Double.doubleToLongBits(value));
        }
        return this;
    }

    TickHash addText(@Nullable String text) {
        return add(String.valueOf(text).hashCode());
    }

    @Override
    public String toString() {
        return Long.toHexString(hash);
    }
}
