package dev.groundline.art;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;

/** The order in which an Aseprite tag plays its frames. The order of the constants is the file format's. */
public enum TagDirection {
    FORWARD,
    REVERSE,
    PINGPONG,
    PINGPONG_REVERSE;

    /** One cycle over the frames from {@code first} to {@code last}. A bounce shows its ends once. */
    public List<Integer> cycle(int first, int last) {
        boolean backwards = this == REVERSE || this == PINGPONG_REVERSE;
        int span = last - first;
        int length = this == FORWARD || this == REVERSE ? span + 1 : Math.max(1, 2 * span);
        // Computed on demand, so that thousands of long tags cost nothing.
        return new AbstractList<>() {
            @Override
            public Integer get(int index) {
                int step = Objects.checkIndex(index, length) <= span ? index : 2 * span - index;
                return backwards ? last - step : first + step;
            }

            @Override
            public int size() {
                return length;
            }
        };
    }
}
