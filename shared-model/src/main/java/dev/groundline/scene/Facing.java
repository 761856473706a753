package dev.groundline.scene;

/** The way that an actor, or its art, looks. */
public enum Facing {
    RIGHT,
    LEFT
}
