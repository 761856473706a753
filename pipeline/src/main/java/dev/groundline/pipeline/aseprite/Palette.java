package dev.groundline.pipeline.aseprite;

import dev.groundline.pipeline.binary.FileCursor;
import dev.groundline.pipeline.layers.PackedPixels;
import java.io.IOException;
import java.util.Arrays;

/** The colours of an indexed sprite as they are in one frame, with straight alpha. */
final class Palette {
    private final int[] colours;

    Palette() {
        this(new int[256]);
    }

    private Palette(int[] colours) {
        this.colours = colours;
    }

    int colour(int index) {
        return colours[index];
    }

    long fingerprint() {
        return Arrays.stream(colours).asLongStream().reduce(0, PackedPixels::mix);
    }

    /** This palette with the changes in a palette chunk. */
    Palette updated(FileCursor chunk) throws IOException {
        int[] changed = colours.clone();
        chunk.skip(4);
        long first = chunk.u32();
        long last = Math.min(chunk.u32(), changed.length - 1);
        chunk.skip(8);
        for (long index = first; index <= last; index++) {
            boolean named = (chunk.u16() & 1) != 0;
            changed[(int) index] = chunk.u8() << 16 | chunk.u8() << 8 | chunk.u8() | chunk.u8() << 24;
            chunk.skip(named ? chunk.u16() : 0);
        }
        return new Palette(changed);
    }

    /** This palette with the changes in one of the two old kinds of chunk, whose channels run up to {@code greatest}. */
    Palette updatedTheOldWay(FileCursor chunk, int greatest) throws IOException {
        int[] changed = colours.clone();
        int index = 0;
        for (int packets = chunk.u16(); packets > 0; packets--) {
            index += chunk.u8();
            int count = chunk.u8();
            for (int end = Math.min(changed.length, index + (count == 0 ? 256 : count)); index < end; index++) {
                changed[index] = 255;
                for (int channel = 0; channel < 3; channel++) {
                    changed[index] = changed[index] << 8 | Math.min(255, chunk.u8() * 255 / greatest);
                }
            }
        }
        return new Palette(changed);
    }
}
