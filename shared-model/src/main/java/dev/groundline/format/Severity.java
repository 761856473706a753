package dev.groundline.format;

import java.util.Locale;

/** How much a problem matters. */
public enum Severity {
    /** The file is wrong. */
    ERROR,
    /** The file works, but probably not as its author meant. */
    WARNING;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
