package dev.groundline.format;

/** How much a problem matters. */
public enum Severity {
    /** The file is wrong. */
    ERROR,
    /** The file works, but probably not as its author meant. */
    WARNING;

    @Override
    public String toString() {
        return Words.word(this);
    }
}
