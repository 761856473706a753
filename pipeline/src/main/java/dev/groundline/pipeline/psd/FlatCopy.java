package dev.groundline.pipeline.psd;

import dev.groundline.art.Frame;
import dev.groundline.pipeline.binary.FileCursor;
import dev.groundline.pipeline.binary.FormatErrors;
import dev.groundline.pipeline.layers.PackedPixels;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The flattened picture at the end of the file, whose channels follow each other in one stream. */
record FlatCopy(PsdHeader header, FileCursor data, boolean hasAlpha) implements PackedPixels {
    /** These bytes come last, so their length tells whether the file is whole. Nothing is unpacked. */
    void checkLength() throws IOException {
        FileCursor rest = data.copy();
        long rows = (long) header.size().height() * header.channels();
        int compression = rest.u16();
        long length = compression == PsdRows.RAW ? rows * header.size().width() * header.depth() / 8 : 0;
        for (long row = 0; compression == PsdRows.PACK_BITS && row < rows; row++) {
            length += header.rowLength(rest);
        }
        rest.skip(length);
    }

    @Override
    public @Nullable Frame unpack() throws IOException {
        Size size = header.size();
        if (header.channels() < header.colourChannels()) {
            throw FormatErrors.of("it has too few channels");
        }
        try (PsdRows rows = new PsdRows(header, data, size.width(), (long) size.height() * header.channels())) {
            PsdRaster raster = new PsdRaster(header, new Region(0, 0, size.width(), size.height()));
            for (int channel = 0; channel < header.colourChannels(); channel++) {
                raster.add(channel, rows);
            }
            if (hasAlpha && header.channels() > header.colourChannels()) {
                raster.add(PsdRaster.ALPHA, rows);
            }
            return raster.finish(true);
        }
    }

    @Override
    public boolean mayBeBlank() {
        return !header.statesFlatCopy();
    }

    @Override
    public long fingerprint() throws IOException {
        return PackedPixels.mix(
                PackedPixels.mix(
                        PackedPixels.mix(data.checksum(), Objects.hash(header.palette(), header.profile())),
                        header.clearIndex()),
                header.mode() * 2L + (hasAlpha ? 1 : 0));
    }
}
