package dev.groundline.pipeline.binary;

import dev.groundline.scene.Limits;
import java.io.IOException;

/** The complaints that all readers share. Each completes the sentence "the file cannot be read: ...". */
public final class FormatErrors {
    private FormatErrors() {}

    public static IOException cutShort() {
        return new IOException("it is cut short. Save it again from the program that made it.");
    }

    public static IOException of(String what) {
        return new IOException("it is damaged (" + what + "). Save it again from the program that made it.");
    }

    /** For a decoder that fails with no words fit for the user. */
    public static IOException undecodable() {
        return of("it does not decode");
    }

    /** Refuses a picture with no pixels, or one past the limit, before any memory is taken for it. */
    public static void checkSize(long width, long height) throws IOException {
        if (width < 1 || height < 1) {
            throw of("its size is " + width + "x" + height);
        }
        if (width > Limits.PICTURE_SIDE || height > Limits.PICTURE_SIDE) {
            throw new IOException("it is " + width + "x" + height + " pixels, and the limit is " + Limits.PICTURE_SIDE
                    + " a side. Scale it down, or cut it into pieces.");
        }
    }
}
