package dev.groundline.pipeline.aseprite;

import dev.groundline.pipeline.binary.FileCursor;
import dev.groundline.pipeline.binary.FormatErrors;
import dev.groundline.pipeline.binary.InflatingRows;
import dev.groundline.scene.Size;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The tiles that tilemap layers are drawn with, stored one under another. They are unpacked on first use. */
final class AseTileset {
    private static final int EMBEDDED = 2;
    private static final int EXTERNAL = 1;
    private static final long MOST_BYTES = 1 << 30;

    final int id;
    final long count;
    final Size tile;
    final long fingerprint;
    private final @Nullable FileCursor packed;
    private byte @Nullable [] pixels;

    AseTileset(FileCursor chunk) throws IOException {
        fingerprint = chunk.checksum();
        id = chunk.i32();
        int flags = chunk.i32();
        count = chunk.u32();
        tile = new Size(chunk.u16(), chunk.u16());
        FormatErrors.checkSize(tile.width(), tile.height());
        chunk.skip(16);
        chunk.skip(chunk.u16());
        chunk.skip((flags & EXTERNAL) != 0 ? 8 : 0);
        packed = (flags & EMBEDDED) != 0 ? chunk.part(chunk.u32()) : null;
    }

    boolean isEmbedded() {
        return packed != null;
    }

    byte[] pixels(int pixelBytes) throws IOException {
        if (pixels == null) {
            long length = count * tile.width() * tile.height() * pixelBytes;
            if (packed == null || length > MOST_BYTES) {
                throw FormatErrors.of("a tileset claims " + count + " tiles");
            }
            try (InflatingRows inflow = new InflatingRows(packed.copy().bytes(packed.remaining()), length)) {
                byte[] unpacked = new byte[(int) length];
                inflow.read(unpacked);
                pixels = unpacked;
            }
        }
        return pixels;
    }
}
