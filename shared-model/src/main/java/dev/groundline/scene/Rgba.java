package dev.groundline.scene;

import java.util.Optional;

/** A colour, written {@code #rrggbb} or {@code #rrggbbaa}, and held as {@code 0xaarrggbb} with straight alpha. */
public record Rgba(int argb) {
    public static final Rgba BLACK = new Rgba(0xff000000);
    public static final Rgba WHITE = new Rgba(0xffffffff);

    /** Reads either spelling, in either case. Empty if the text is not a colour. */
    public static Optional<Rgba> parse(String text) {
        boolean shaped = (text.length() == 7 || text.length() == 9) && text.charAt(0) == '#';
        for (int i = 1; shaped && i < text.length(); i++) {
            shaped = "0123456789abcdefABCDEF".indexOf(text.charAt(i)) >= 0;
        }
        if (!shaped) {
            return Optional.empty();
        }
        int digits = (int) Long.parseLong(text.substring(1), 16);
        return Optional.of(new Rgba(text.length() == 7 ? 0xff000000 | digits : Integer.rotateRight(digits, 8)));
    }

    public int alpha() {
        return argb >>> 24;
    }

    /** The colour that is {@code way} from this one, at 0, to another, at 1. */
    public Rgba mix(Rgba other, double way) {
        int mixed = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int own = argb >>> shift & 255;
            mixed |= (int) Pixels.round(own + ((other.argb >>> shift & 255) - own) * way) << shift;
        }
        return new Rgba(mixed);
    }

    /** The colour as the format writes it. */
    @Override
    public String toString() {
        // The leading 1 keeps the zeros after it.
        String digits = Long.toHexString(1L << 32 | Integer.toUnsignedLong(Integer.rotateLeft(argb, 8)));
        return "#" + digits.substring(1, alpha() == 255 ? 7 : 9);
    }
}
