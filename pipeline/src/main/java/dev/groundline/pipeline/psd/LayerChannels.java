package dev.groundline.pipeline.psd;

import dev.groundline.art.Frame;
import dev.groundline.pipeline.binary.FileCursor;
import dev.groundline.pipeline.layers.PackedPixels;
import dev.groundline.scene.Region;
import java.io.IOException;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** The packed pixels of a layer or a mask, by channel. A mask is an alpha channel alone. */
record LayerChannels(PsdHeader header, Region box, SortedMap<Integer, FileCursor> channels) implements PackedPixels {
    @Override
    public @Nullable Frame unpack() throws IOException {
        if (box.width() == 0 || box.height() == 0) {
            return null;
        }
        PsdRaster raster = null;
        for (Map.Entry<Integer, FileCursor> channel : channels.entrySet()) {
            try (PsdRows rows = new PsdRows(header, channel.getValue(), box.width(), box.height())) {
                raster = raster == null ? new PsdRaster(header, box) : raster;
                raster.add(channel.getKey(), rows);
            }
        }
        return raster == null ? null : raster.finish(false);
    }

    @Override
    public long fingerprint() throws IOException {
        long sum = PackedPixels.mix(header.mode(), header.profile().hashCode());
        for (int value : new int[] {header.depth(), box.x(), box.y(), box.width(), box.height()}) {
            sum = PackedPixels.mix(sum, value);
        }
        for (Map.Entry<Integer, FileCursor> channel : channels.entrySet()) {
            sum = PackedPixels.mix(
                    PackedPixels.mix(sum, channel.getKey()), channel.getValue().checksum());
        }
        return sum;
    }
}
