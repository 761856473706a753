package dev.groundline.scene;

import dev.groundline.api.Api;

/** The side that an actor, or its plain art, is turned to. */
@Api({"LEFT", "RIGHT"})
public enum Facing {
    RIGHT,
    LEFT
}
