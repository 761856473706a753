package dev.groundline.revision;

import dev.groundline.format.Keys;
import dev.groundline.format.Words;

/**
 * Names a value for people, as in {@code prop "oak": at}.
 *
 * @param object the object with an id that holds the value; empty for the file itself
 * @param keys the way from that object to the value
 */
public record Subject(String object, String keys) {
    static final Subject FILE = new Subject("", "");

    Subject key(String name) {
        return new Subject(object, keys.isEmpty() ? name : keys + "." + name);
    }

    Subject index(int index) {
        return new Subject(object, keys + "[" + index + "]");
    }

    Subject cell(int column, int row) {
        return new Subject(object, keys + " at column " + column + ", row " + row);
    }

    static Subject of(Class<?> type, String id) {
        return new Subject(Keys.of(type).noun() + " " + Words.quote(id), "");
    }

    @Override
    public String toString() {
        return Words.oneLine(object.isEmpty() || keys.isEmpty() ? object + keys : object + ": " + keys);
    }
}
