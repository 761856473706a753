package dev.groundline.pipeline.importing;

/** What a layer becomes in the scene. */
public enum LayerRole {
    BACK_PLANE,
    PROP,
    FRONT_PLANE,
    LEFT_OUT
}
