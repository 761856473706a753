package dev.groundline.pipeline.aseprite;

import dev.groundline.art.Frame;
import dev.groundline.art.TagDirection;
import dev.groundline.art.Tags;
import dev.groundline.format.Words;
import dev.groundline.pipeline.binary.FileCursor;
import dev.groundline.pipeline.binary.FormatErrors;
import dev.groundline.pipeline.layers.Layer;
import dev.groundline.pipeline.layers.LayerBuilder;
import dev.groundline.pipeline.layers.PackedPixels;
import dev.groundline.pipeline.layers.Painting;
import dev.groundline.scene.Point;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the frames, layers, tags and feet of an Aseprite file, and notes where each cel's pixels are. */
public final class AseReader {
    private static final int FRAME_MAGIC = 0xf1fa;
    private static final int OLD_PALETTE = 0x0004;
    private static final int OLD_SIX_BIT_PALETTE = 0x0011;
    private static final int LAYER = 0x2004;
    private static final int CEL = 0x2005;
    private static final int TAGS = 0x2018;
    private static final int PALETTE = 0x2019;
    private static final int SLICE = 0x2022;
    private static final int TILESET = 0x2023;
    private static final int NINE_PATCH = 1;
    private static final int HAS_PIVOT = 2;
    private static final long MOST_CELS = 1_000_000;

    private final AseHeader header;

    private final List<AseLayer> layers = new ArrayList<>();
    private final List<Map<Integer, Cel>> cels = new ArrayList<>();
    private final Map<Integer, AseTileset> tilesets = new HashMap<>();
    private final Map<String, List<Integer>> tags = new LinkedHashMap<>();
    private Palette palette = new Palette();
    private boolean hasNewPalette;
    private @Nullable Point pivot;

    private AseReader(FileCursor in) throws IOException {

        header = AseHeader.read(in);
    }

    public static Painting open(Path file) throws IOException {
        return FileCursor.open(file, ByteOrder.LITTLE_ENDIAN, in -> new AseReader(in).read(in));
    }

    private Painting read(FileCursor in) throws IOException {
        List<Painting.Moment> moments = new ArrayList<>();
        while (moments.size() < header.frames()) {
            int millis = readFrame(in.part(in.u32() - 4));
            if ((long) layers.size() * header.frames() > MOST_CELS) {
                throw new IOException(
                        "its layers times its frames are over " + Words.count(MOST_CELS) + ". Split the file.");
            }
            moments.add(new Painting.Moment(tree(cels.get(moments.size())), millis));
        }
        List<String> warnings = header.squarePixels()
                ? List.of()
                : List.of("The sprite's pixels are not square, and are drawn square. Scale it in the scene.");
        return new Painting(header.size(), moments, tags, pivot, null, warnings, in);
    }

    /** Returns the frame's duration. */
    private int readFrame(FileCursor frame) throws IOException {
        if (frame.u16() != FRAME_MAGIC) {
            throw FormatErrors.of("frame " + (cels.size() + 1) + " has no signature");
        }
        int oldCount = frame.u16();
        int millis = frame.u16();
        frame.skip(2);
        long newCount = frame.u32();
        cels.add(new HashMap<>());
        for (long count = newCount == 0 ? oldCount : newCount; count > 0; count--) {
            readChunk(frame.part(frame.u32() - 4));
        }
        return millis > 0 ? millis : header.usualMillis();
    }

    private void readChunk(FileCursor chunk) throws IOException {
        int type = chunk.u16();
        switch (type) {
            case LAYER -> readLayer(chunk);
            case CEL -> readCel(chunk);
            case TAGS -> readTags(chunk);
            case SLICE -> readSlice(chunk);
            case TILESET -> {
                AseTileset tileset = new AseTileset(chunk);
                tilesets.put(tileset.id, tileset);
            }
            case PALETTE -> {
                palette = palette.updated(chunk);
                hasNewPalette = true;
            }
            case OLD_PALETTE, OLD_SIX_BIT_PALETTE ->
                palette = hasNewPalette ? palette : palette.updatedTheOldWay(chunk, type == OLD_PALETTE ? 255 : 63);
            default -> {}
        }
    }

    private void readLayer(FileCursor chunk) throws IOException {
        AseLayer layer = AseLayer.read(header, chunk);
        AseLayer last = layers.isEmpty() ? null : layers.get(layers.size() - 1);
        int deepest = last == null ? 0 : last.level() + (last.group() ? 1 : 0);
        if (cels.size() > 1 || layer.level() > Math.min(deepest, Layer.DEEPEST)) {
            throw FormatErrors.of("the layer " + Words.quote(layer.look().name()) + " is out of place");
        }
        layers.add(layer);
    }

    private void readCel(FileCursor chunk) throws IOException {
        int layer = chunk.u16();
        Cel cel = Cel.read(chunk);
        if (cel.type() == Cel.LINKED) {
            int frame = chunk.u16();
            Cel original = frame < cels.size() ? cels.get(frame).get(layer) : null;
            if (original == null) {
                throw FormatErrors.of("a cel in frame " + cels.size() + " is linked to nothing");
            }
            cel = original.lifted(cel.lift());
        }
        cels.get(cels.size() - 1).put(layer, cel);
    }

    private void readTags(FileCursor chunk) throws IOException {
        int count = chunk.u16();
        chunk.skip(8);
        for (int i = 0; i < count; i++) {
            int from = Math.min(chunk.u16(), header.frames() - 1);
            int to = Math.max(from, Math.min(chunk.u16(), header.frames() - 1));
            int direction = chunk.u8();
            chunk.skip(12);
            TagDirection[] directions = TagDirection.values();
            Tags.add(
                    tags,
                    AseHeader.string(chunk),
                    directions[direction < directions.length ? direction : 0].cycle(from, to));
        }
    }

    /** The first slice that has a pivot gives the feet. */
    private void readSlice(FileCursor chunk) throws IOException {
        long keys = chunk.u32();
        int flags = chunk.i32();
        if (pivot == null && keys > 0 && (flags & HAS_PIVOT) != 0) {
            chunk.skip(4);
            chunk.skip(chunk.u16() + 4L);
            Point corner = new Point(chunk.i32(), chunk.i32());
            chunk.skip((flags & NINE_PATCH) != 0 ? 24 : 8);
            pivot = corner.plus(chunk.i32(), chunk.i32());
        }
    }

    private List<Layer> tree(Map<Integer, Cel> frame) {
        List<List<Layer>> byLevel = new ArrayList<>(List.of(new ArrayList<>()));
        for (int index = 0; index < layers.size(); index++) {
            AseLayer layer = layers.get(index);
            LayerBuilder built = layer.look().with().rank(index);
            Cel cel = frame.get(index);
            AseTileset tileset = tilesets.get(layer.tileset());
            if (layer.group()) {
                List<Layer> members = new ArrayList<>();
                byLevel.add(layer.level() + 1, members);
                built.children(members);
            } else if (layer.tileset() >= 0 && (tileset == null || !tileset.isEmbedded())) {
                built.unshown(List.of("tiles from another file"));
            } else if (cel != null) {
                CelColours ink = new CelColours(header, palette, layer.background(), cel.opacity());
                // On a tie, the cel that was lifted further is drawn later.
                built.paint(new CelPatch(cel, ink, tileset)).rank(index + cel.lift() + cel.lift() / 65_536.0);
            }
            byLevel.get(layer.level()).add(built.build());
        }
        return byLevel.get(0);
    }

    private record CelPatch(Cel cel, CelColours ink, @Nullable AseTileset tileset) implements PackedPixels {
        @Override
        public @Nullable Frame unpack() throws IOException {
            return cel.unpack(ink, tileset);
        }

        @Override
        public long fingerprint() {
            long place = PackedPixels.mix(PackedPixels.mix(cel.type(), cel.x()), cel.y());
            long pixels = PackedPixels.mix(cel.checksum(), tileset == null ? 0 : tileset.fingerprint);
            return PackedPixels.mix(PackedPixels.mix(place, pixels), ink.fingerprint());
        }
    }
}
