package dev.groundline.pipeline.export;

/** How much of a picture a game needs, from least to most. */
enum PictureUse {
    /** It is never drawn, but its size, timing and extent place other things, such as a speech bubble. */
    EXTENT,
    /** It is never drawn, but can be clicked or walked into, or casts a shadow. */
    SILHOUETTE,
    /** It can be seen. */
    PIXELS;

    PictureUse or(PictureUse other) {
        return compareTo(other) < 0 ? other : this;
    }
}
