package dev.groundline.scene;

import dev.groundline.api.Api;

/** The way that an actor, or its art, looks. */
@Api({"LEFT", "RIGHT"})
public enum Facing {
    RIGHT,
    LEFT
}
