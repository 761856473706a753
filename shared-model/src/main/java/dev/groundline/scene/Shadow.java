package dev.groundline.scene;

/** The shadow that a standing thing lays on the ground. */
public enum Shadow {
    /** Its outline, away from the sun and from each light. */
    CAST,
    /** A soft spot under it, in any light. */
    CONTACT,
    NONE;

    /** The description of the {@code shadow} key. */
    static final String DESCRIPTION = "Its outline on the ground, a soft spot under it, or no shadow.";
}
