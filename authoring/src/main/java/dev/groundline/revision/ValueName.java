package dev.groundline.revision;

import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.Pointers;
import dev.groundline.format.Words;
import dev.groundline.scene.Document;
import java.util.List;

/**
 * Names a value for people, as in {@code prop "oak": at}.
 *
 * @param object the object with an id that holds the value; empty for the file itself
 * @param keys the way from that object to the value
 */
public record ValueName(String object, String keys) {
    static final ValueName FILE = new ValueName("", "");

    ValueName key(String name) {
        return new ValueName(object, keys.isEmpty() ? name : keys + "." + name);
    }

    ValueName index(int index) {
        return new ValueName(object, keys + "[" + index + "]");
    }

    ValueName cell(int column, int row) {
        return new ValueName(object, keys + " at column " + column + ", row " + row);
    }

    /** An object with an id that lies within this one, as a layer does in its level. */
    ValueName item(Class<?> type, String id) {
        return new ValueName(object.isEmpty() ? of(type, id).object : object + ", " + of(type, id).object, "");
    }

    static ValueName of(Class<?> type, String id) {
        return new ValueName(Keys.of(type).noun() + " " + Words.quote(id), "");
    }

    /** What holds the value at a JSON pointer, from the inside out: its object with an id, its key and the file. */
    static List<ValueName> around(Document document, String pointer) {
        String[] steps = pointer.split("/", -1);
        KeySpec key = steps.length < 2 ? null : Keys.of((Record) document).find(steps[1]);
        if (key == null) {
            return List.of(FILE);
        }
        Object item = steps.length > 2 && IdentifiedItems.listed(key)
                ? Pointers.get(document, "/" + key + "/" + steps[2])
                : null;
        return item == null
                ? List.of(FILE.key(key.name()), FILE)
                : List.of(of(item.getClass(), IdentifiedItems.of(item)), FILE.key(key.name()), FILE);
    }

    @Override
    public String toString() {
        if (equals(FILE)) {
            return "the file";
        }
        return Words.oneLine(object.isEmpty() || keys.isEmpty() ? object + keys : object + ": " + keys);
    }
}
