package dev.groundline.art;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Checks the codes of a progressive JPEG's first pass, which has one number a block. A wrong one aborts libGDX. */
final class JpegFirstScan {
    private final ByteBuffer packed;
    private int current;
    private int bitsLeft;

    private JpegFirstScan(ByteBuffer packed) {
        this.packed = packed;
    }

    /**
     * @param channels the id and the tables of each channel in the scan
     * @param tables by id: the number of codes of each length, and then their symbols
     */
    static boolean isWhole(
            ByteBuffer packed,
            ByteBuffer frame,
            byte[] channels,
            Map<Integer, ByteBuffer> tables,
            int restartInterval) {
        List<ByteBuffer> unit = new ArrayList<>();
        int mostAcross = 1;
        int mostDown = 1;
        int ownAcross = 1;
        int ownDown = 1;
        for (int at = 6; at + 2 < frame.limit(); at += 3) {
            int across = frame.get(at + 1) >> 4 & 15;
            int down = frame.get(at + 1) & 15;
            mostAcross = Math.max(mostAcross, across);
            mostDown = Math.max(mostDown, down);
            for (int i = 0; i < channels.length; i += 2) {
                if (channels[i] == frame.get(at)) {
                    // A scan of one channel takes its blocks one by one, and a scan of several takes a patch of each.
                    boolean alone = channels.length == 2;
                    unit.addAll(Collections.nCopies(alone ? 1 : across * down, tables.get(channels[i + 1] >> 4 & 15)));
                    ownAcross = alone ? across : 1;
                    ownDown = alone ? down : 1;
                }
            }
        }
        long units =
                (long) blocks(frame.getChar(3) * ownAcross, mostAcross) * blocks(frame.getChar(1) * ownDown, mostDown);
        return !unit.isEmpty() && new JpegFirstScan(packed).holds(units, unit, restartInterval);
    }

    private static int blocks(int samples, int scale) {
        return (samples + 8 * scale - 1) / (8 * scale);
    }

    private boolean holds(long units, List<ByteBuffer> unit, int restartInterval) {
        for (long i = 0; i < units; i++) {
            if (restartInterval > 0 && i > 0 && i % restartInterval == 0) {
                bitsLeft = 0;
                if ((packed.getChar() & ~7) != 0xffd0) {
                    return false;
                }
            }
            if (!unit.stream().allMatch(this::skipNumber)) {
                return false;
            }
        }
        return true;
    }

    /** A number is the code of its size, and then that many bits. Codes count up, from the shortest. */
    private boolean skipNumber(ByteBuffer table) {
        for (int length = 0, rank = 0, symbols = 16; length < 16; length++) {
            int count = table.get(length) & 255;
            rank = 2 * rank + bit();
            if (rank < count) {
                for (int size = table.get(symbols + rank); size > 0; size--) {
                    bit();
                }
                return true;
            }
            rank -= count;
            symbols += count;
        }
        return false;
    }

    /** A byte of 255 is data where a 0 follows it. Otherwise the data has ended. */
    private int bit() {
        if (bitsLeft == 0) {
            current = packed.get();
            bitsLeft = Byte.SIZE;
            if (current == -1 && packed.get() != 0) {
                throw new BufferUnderflowException();
            }
        }
        return current >> --bitsLeft & 1;
    }
}
