package dev.groundline.pipeline.gif;

import dev.groundline.art.Artwork;
import dev.groundline.art.Bitmap;
import dev.groundline.pipeline.binary.FormatErrors;
import dev.groundline.pipeline.binary.FrameCanvas;
import dev.groundline.pipeline.binary.FrameCanvas.Disposal;
import dev.groundline.scene.Region;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Reads a GIF's frames. */
public final class GifReader {
    private static final int SIGNATURE_BYTES = 6;
    private static final int EXTENSION = 0x21;
    private static final int IMAGE = 0x2c;
    private static final int TRAILER = 0x3b;
    private static final int GRAPHIC_CONTROL = 0xf9;
    private static final int HAS_PALETTE = 0x80;
    private static final int INTERLACED = 0x40;
    private static final int THEN_CLEAR = 2;
    private static final int THEN_RESTORE = 3;

    private final ByteBuffer in;
    private final FrameCanvas canvas;
    private final int[] sharedPalette;

    /** The graphic control block for the next image: its flags, its delay in two bytes, and its clear index. */
    private byte[] control = new byte[4];

    private GifReader(byte[] file) throws IOException {
        in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).position(SIGNATURE_BYTES);
        canvas = new FrameCanvas(in.getChar(), in.getChar());
        int flags = in.get();
        // The background colour and the pixels' aspect ratio, which browsers ignore too.
        in.getShort();
        sharedPalette = palette(flags, new int[0]);
    }

    public static Artwork read(byte[] file) throws IOException {
        try {
            return new GifReader(file).artwork();
        } catch (BufferUnderflowException e) {
            throw FormatErrors.cutShort();
        }
    }

    private Artwork artwork() throws IOException {
        for (int block = nextBlock(); block != TRAILER; block = nextBlock()) {
            if (block == IMAGE) {
                image();
            } else if (block == EXTENSION) {
                boolean controls = (in.get() & 255) == GRAPHIC_CONTROL;
                byte[] content = subBlocks();
                control = controls ? Arrays.copyOf(content, control.length) : control;
            } else if (block != 0) {
                throw FormatErrors.undecodable();
            }
        }
        return canvas.artwork();
    }

    /** Some programs write no trailer, and browsers show their files. */
    private int nextBlock() {
        return in.hasRemaining() ? in.get() : TRAILER;
    }

    private void image() throws IOException {
        Region box = new Region(in.getChar(), in.getChar(), in.getChar(), in.getChar());
        FormatErrors.checkSize(box.width(), box.height());
        int flags = in.get();
        int[] palette = palette(flags, sharedPalette);
        int rootBits = in.get();
        byte[] indices = Lzw.unpack(subBlocks(), rootBits, box.width() * box.height());
        int clearIndex = (control[0] & 1) != 0 ? control[3] & 255 : -1;
        int[] rows = rows(box.height(), (flags & INTERLACED) != 0);
        int[] pixels = new int[indices.length];
        for (int i = 0; i < indices.length; i++) {
            int index = indices[i] & 255;
            if (index != clearIndex && index < palette.length) {
                pixels[rows[i / box.width()] * box.width() + i % box.width()] = palette[index];
            }
        }
        int hundredths = (control[1] & 255) | (control[2] & 255) << 8;
        Disposal disposal =
                switch (control[0] >> 2 & 7) {
                    case THEN_CLEAR -> Disposal.CLEAR;
                    case THEN_RESTORE -> Disposal.RESTORE;
                    default -> Disposal.KEEP;
                };
        canvas.add(new Bitmap(box.width(), box.height(), pixels), box.x(), box.y(), 10 * hundredths, true, disposal);
        control = new byte[control.length];
    }

    /** The order in which rows are stored. */
    private static int[] rows(int height, boolean interlaced) {
        return interlaced
                ? IntStream.of(8, 4, 2, 1)
                        .flatMap(step -> IntStream.range(0, height).filter(y -> Integer.lowestOneBit(y | 8) == step))
                        .toArray()
                : IntStream.range(0, height).toArray();
    }

    private int[] palette(int flags, int[] absent) {
        if ((flags & HAS_PALETTE) == 0) {
            return absent;
        }
        int[] colours = new int[2 << (flags & 7)];
        Arrays.setAll(colours, i -> 0xff000000 | (in.get() & 255) << 16 | (in.get() & 255) << 8 | (in.get() & 255));
        return colours;
    }

    private byte[] subBlocks() {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (int size = in.get() & 255; size > 0; size = in.get() & 255) {
            byte[] block = new byte[size];
            in.get(block);
            joined.writeBytes(block);
        }
        return joined.toByteArray();
    }
}
