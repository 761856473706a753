package dev.groundline.frame;

/**
 * A grid of factors that multiply a quad's premultiplied pixels, with linear filtering between them. Unlike a bitmap it
 * is filled again for each frame, so painters keep nothing of it.
 */
public final class LightMap {
    /** A channel of this value leaves its colour as it is, so a factor can be all but 2. */
    public static final int ONE = 128;

    private int columns;
    private int rows;
    private int[] samples = new int[0];

    /** Takes a size of at least 2 by 2, and leaves the samples as they fall. */
    public void resize(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
        if (samples.length < columns * rows) {
            samples = new int[columns * rows * 3 / 2];
        }
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    /** As {@code 0xaarrggbb}, row by row. Alpha is at most {@link #ONE}. */
    public int[] samples() {
        return samples;
    }
}
