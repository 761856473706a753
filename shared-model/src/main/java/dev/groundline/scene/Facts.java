package dev.groundline.scene;

/** What a {@link Condition} can ask about. No question allocates. */
public interface Facts {
    boolean isSet(String flag);

    /** Whether an item is in the inventory. */
    boolean has(String item);

    /** A counter's value, which starts at 0. */
    int count(String counter);
}
