package dev.groundline.pipeline.layers;

/** A solid colour with channels from 0 to 1. */
record Rgb(double red, double green, double blue) {
    /** The colour of a premultiplied pixel that is not clear. */
    static Rgb of(int argb) {
        double alpha = argb >>> 24;
        return new Rgb((argb >> 16 & 255) / alpha, (argb >> 8 & 255) / alpha, (argb & 255) / alpha);
    }

    /** The channel that lies {@code shift} bits up in a pixel. */
    double channel(int shift) {
        return shift == 16 ? red : shift == 8 ? green : blue;
    }

    /** As blue, green and red. */
    double[] channels() {
        return new double[] {blue, green, red};
    }
}
