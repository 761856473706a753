package dev.groundline.pipeline.export;

/**
 * What a game needs of a picture.
 *
 * @param ofAll what it needs of every pixel
 * @param seen the pixels of its canvas that it needs as they are, besides
 * @param inReach the camera can reach all of it, though other things may stand in front
 */
record Exposure(PictureUse ofAll, PixelRuns seen, boolean inReach) {
    private static final PixelRuns NO_PIXELS = new PixelRuns();

    static final Exposure WHOLE = of(PictureUse.PIXELS);

    static Exposure of(PictureUse use) {
        return new Exposure(use, NO_PIXELS, use == PictureUse.PIXELS);
    }

    boolean isSeen() {
        return ofAll == PictureUse.PIXELS || !seen.isEmpty();
    }
}
