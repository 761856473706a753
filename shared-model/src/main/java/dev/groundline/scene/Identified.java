package dev.groundline.scene;

/** Something in a scene that has an id. */
public interface Identified {
    /** The description of the {@code id} key. */
    String ID = "A name that is unique in the scene.";

    /** The description of the {@code when} key. */
    String WHEN = "Flags that must all hold for this to exist. Put ! before a flag that must be unset.";

    /** The description of the {@code level} key. */
    String LEVEL = "The level that this is on.";

    /** The description of the {@code unlit} key. */
    String UNLIT = "Takes no light or haze, as if it glowed.";

    String id();

    Notes notes();
}
