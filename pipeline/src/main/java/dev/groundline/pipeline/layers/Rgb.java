package dev.groundline.pipeline.layers;

import java.util.function.DoubleUnaryOperator;

/** A solid colour with channels from 0 to 1, and its luminosity and saturation as blend modes define them. */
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

    double luminosity() {
        return 0.3 * red + 0.59 * green + 0.11 * blue;
    }

    double saturation() {
        return greatest() - least();
    }

    /** A colour that would leave the range fades towards grey until it fits. */
    Rgb withLuminosity(double wanted) {
        double own = luminosity();
        double below = own - least();
        double above = greatest() - own;
        double fade = Math.min(below > wanted ? wanted / below : 1, above > 1 - wanted ? (1 - wanted) / above : 1);
        return map(channel -> wanted + (channel - own) * fade);
    }

    /** It keeps the hue, and not the luminosity. */
    Rgb withSaturation(double wanted) {
        double least = least();
        double own = saturation();
        return map(channel -> own == 0 ? 0 : (channel - least) * wanted / own);
    }

    private double least() {
        return Math.min(red, Math.min(green, blue));
    }

    private double greatest() {
        return Math.max(red, Math.max(green, blue));
    }

    private Rgb map(DoubleUnaryOperator change) {
        return new Rgb(change.applyAsDouble(red), change.applyAsDouble(green), change.applyAsDouble(blue));
    }
}
