package dev.groundline.references;

import dev.groundline.format.KeySpec;
import dev.groundline.format.Pointers;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Refers;
import org.jspecify.annotations.Nullable;

/** One place where a file names something: an id, a level, a flag or another file. */
public final class Reference {
    private final Refers refers;
    private final String text;
    private final Record owner;
    private final KeySpec key;
    private final Trail trail;

    Reference(Refers refers, String text, Record owner, KeySpec key, Trail trail) {
        this.refers = refers;
        this.text = text;
        this.owner = owner;
        this.key = key;
        this.trail = trail;
    }

    /** What is named. The terms of a condition are flags, and a waypoint names a level. */
    public Refers refers() {
        return refers;
    }

    /** The name or the path as the file gives it; a flag without its {@code !}. */
    public String text() {
        return text;
    }

    public boolean isFile() {
        return refers.isFile();
    }

    /** The text as a path, not yet located. */
    public FilePath path() {
        return new FilePath(text);
    }

    /** The object whose key this is. */
    public Record owner() {
        return owner;
    }

    public KeySpec key() {
        return key;
    }

    public String pointer() {
        return trail.pointer();
    }

    /** The way from the root to a value. It is spelled out only when asked for, which is seldom. */
    record Trail(@Nullable Trail parent, Object step) {
        static final Trail ROOT = new Trail(null, "");

        Trail then(Object next) {
            return new Trail(this, next);
        }

        String pointer() {
            return parent == null ? "" : Pointers.child(parent.pointer(), step.toString());
        }
    }
}
