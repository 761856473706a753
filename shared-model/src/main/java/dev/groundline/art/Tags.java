package dev.groundline.art;

import java.util.AbstractList;
import java.util.Map;

/** Collects the tags of a file. */
public final class Tags {
    private Tags() {}

    /** Adds a tag. The second of one name is {@code name #2}, as for layers. */
    public static <T> String add(Map<String, T> tags, String name, T frames) {
        String free = name;
        for (int number = 2; tags.containsKey(free); number++) {
            free = name + " #" + number;
        }
        tags.put(free, frames);
        return free;
    }

    /** The frames of a tag that cannot be played: none. It spoils only the pictures that ask for it. */
    static final class BrokenTag extends AbstractList<Integer> {
        final String reason;

        BrokenTag(String reason) {
            this.reason = reason;
        }

        @Override
        public Integer get(int index) {
            throw new IndexOutOfBoundsException(reason);
        }

        @Override
        public int size() {
            return 0;
        }
    }
}
