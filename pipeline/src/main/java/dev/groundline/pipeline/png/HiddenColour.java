package dev.groundline.pipeline.png;

import dev.groundline.pipeline.binary.InflatingRows;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/** Finds colour under fully clear pixels. An eraser or a mask often leaves the picture there, for anyone to recover. */
public final class HiddenColour {
    private HiddenColour() {}

    /** Whether the clear pixels of a {@linkplain PngReader#isPlain plain} file may hold a picture. */
    public static boolean isIn(byte[] file) throws IOException {
        PngChunks png = PngChunks.of(file);
        if (png.colourType() != PngChunks.RGBA) {
            // A picture takes at least two clear entries of a palette.
            ByteBuffer alphas = png.transparency();
            return png.colourType() == PngChunks.INDEXED
                    && IntStream.range(0, alphas.remaining())
                                    .filter(i -> alphas.get(i) == 0)
                                    .count()
                            > 1;
        }
        try (InflatingRows rows = new InflatingRows(png.data(), 4L * png.width() * png.height())) {
            byte[] row = new byte[1 + 4 * png.width()];
            byte[] above = new byte[row.length];
            for (int y = 0; y < png.height(); y++) {
                rows.read(row);
                RowFilters.undo(row, above, 4);
                for (int i = 1; i < row.length; i += 4) {
                    if (row[i + 3] == 0 && (row[i] | row[i + 1] | row[i + 2]) != 0) {
                        return true;
                    }
                }
                System.arraycopy(row, 0, above, 0, row.length);
            }
        }
        return false;
    }
}
