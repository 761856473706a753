package dev.groundline.pipeline.png;

import dev.groundline.pipeline.binary.FormatErrors;
import java.io.IOException;

/** PNG's five ways to predict a byte from its neighbours. A row's first byte names its filter. */
final class RowFilters {
    static final byte NONE = 0;
    static final byte SUB = 1;
    static final byte UP = 2;
    static final byte AVERAGE = 3;
    static final byte PAETH = 4;

    private RowFilters() {}

    /** Restores a row in place, given the restored row above and the bytes in a pixel. */
    static void undo(byte[] row, byte[] above, int stride) throws IOException {
        // Each loop is a method of its own, so that a new process compiles only those that the file uses.
        switch (row[0]) {
            case NONE -> {}
            case SUB -> undoSub(row, stride);
            case UP -> undoUp(row, above, row.length);
            case AVERAGE -> undoAverage(row, above, stride);
            case PAETH -> undoPaeth(row, above, stride);
            default -> throw FormatErrors.of("a row has the unknown filter " + (row[0] & 255));
        }
    }

    static int paeth(int left, int up, int corner) {
        int fromLeft = Math.abs(up - corner);
        int fromUp = Math.abs(left - corner);
        int fromCorner = Math.abs(left + up - 2 * corner);
        return fromLeft <= fromUp && fromLeft <= fromCorner ? left : fromUp <= fromCorner ? up : corner;
    }

    private static void undoSub(byte[] row, int stride) {
        for (int i = 1 + stride; i < row.length; i++) {
            row[i] += row[i - stride];
        }
    }

    private static void undoUp(byte[] row, byte[] above, int end) {
        for (int i = 1; i < end; i++) {
            row[i] += above[i];
        }
    }

    private static void undoAverage(byte[] row, byte[] above, int stride) {
        for (int i = 1; i < row.length; i++) {
            int left = i > stride ? row[i - stride] & 255 : 0;
            row[i] += (byte) ((left + (above[i] & 255)) >> 1);
        }
    }

    private static void undoPaeth(byte[] row, byte[] above, int stride) {
        undoUp(row, above, 1 + stride);
        for (int i = 1 + stride; i < row.length; i++) {
            byte up = above[i];
            byte corner = above[i - stride];
            // Flat and clear areas, which are most of a sprite, need no arithmetic.
            row[i] += up == corner ? row[i - stride] : (byte) paeth(row[i - stride] & 255, up & 255, corner & 255);
        }
    }
}
