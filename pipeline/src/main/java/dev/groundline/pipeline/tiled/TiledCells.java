package dev.groundline.pipeline.tiled;

import dev.groundline.art.Cropping;
import dev.groundline.format.Words;
import dev.groundline.pipeline.xml.Element;
import dev.groundline.scene.Region;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Base64;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/**
 * The cells of a tile layer.
 *
 * @param box in tiles; an infinite map's may start anywhere
 * @param cells global tile ids with their flip bits, row by row
 */
record TiledCells(Region box, IntBuffer cells) {
    private static final int MOST_CELLS = 1 << 24;

    static TiledCells read(Element layer) throws IOException {
        Region box = extent(layer);
        int[] cells = new int[box.width() * box.height()];
        for (Element part : parts(layer)) {
            Region place = place(part, layer);
            int[] ids = decode(part, place.width() * place.height(), layer);
            for (int y = 0; y < place.height(); y++) {
                int to = (place.y() - box.y() + y) * box.width() + place.x() - box.x();
                System.arraycopy(ids, y * place.width(), cells, to, place.width());
            }
        }
        return new TiledCells(box, IntBuffer.wrap(cells));
    }

    /** The cell at a column and a row of the map. It is 0 outside the box. */
    int at(int x, int y) {
        boolean inside = x >= box.x() && x < box.right() && y >= box.y() && y < box.bottom();
        return inside ? cells.get((y - box.y()) * box.width() + x - box.x()) : 0;
    }

    int count(IntPredicate wanted) {
        return (int)
                IntStream.range(0, cells.limit()).map(cells::get).filter(wanted).count();
    }

    /** Each value that its cells have, once. */
    int[] distinct() {
        return IntStream.range(0, cells.limit()).map(cells::get).distinct().toArray();
    }

    /** The tiles that a layer spans, with none decoded. */
    static Region extent(Element layer) throws IOException {
        Region extent = null;
        for (Element part : parts(layer)) {
            Region place = place(part, layer);
            extent = checked(extent == null ? place : Cropping.union(extent, place), layer);
        }
        return extent == null ? new Region(0, 0, 0, 0) : extent;
    }

    /** An infinite map's chunks, or else the one block of data, unless that is empty. */
    private static List<Element> parts(Element layer) {
        Element data = layer.first("data").orElse(null);
        if (data == null || (data.text().isBlank() && data.children().isEmpty())) {
            return List.of();
        }
        return data.first("chunk").isPresent() ? data.all("chunk") : List.of(data);
    }

    private static Region place(Element part, Element layer) throws IOException {
        Element sized = part.name().equals("chunk") ? part : layer;
        return checked(
                new Region(sized.whole("x", 0), sized.whole("y", 0), sized.whole("width", 0), sized.whole("height", 0)),
                layer);
    }

    private static Region checked(Region box, Element layer) throws IOException {
        if (box.width() < 1 || box.height() < 1 || (long) box.width() * box.height() > MOST_CELLS) {
            throw fault(
                    layer,
                    "is " + box.width() + "x" + box.height() + " tiles, and may have from 1 to "
                            + Words.count(MOST_CELLS) + ".");
        }
        return box;
    }

    private static int[] decode(Element part, int count, Element layer) throws IOException {
        Element data = layer.first("data").orElseThrow();
        IntBuffer ids;
        try {
            ids = switch (data.get("encoding", "")) {
                case "base64" -> unpack(part.text(), data.get("compression", ""), count, layer);
                case "csv" -> parse(part.text());
                default ->
                    parse(part.all("tile").stream()
                            .map(tile -> tile.get("gid", "0"))
                            .collect(Collectors.joining(",")));
            };
        } catch (IllegalArgumentException e) {
            throw fault(layer, "has damaged tile data. Save the map again from Tiled.");
        }
        if (ids.remaining() != count) {
            throw fault(layer, "has " + Words.count(ids.remaining(), "tile") + " where its size needs " + count + ".");
        }
        int[] cells = new int[count];
        ids.get(cells);
        return cells;
    }

    private static IntBuffer parse(String csv) {
        StringTokenizer numbers = new StringTokenizer(csv, ", \t\r\n");
        return IntBuffer.wrap(IntStream.range(0, numbers.countTokens())
                .map(i -> Integer.parseUnsignedInt(numbers.nextToken()))
                .toArray());
    }

    private static IntBuffer unpack(String base64, String compression, int count, Element layer) throws IOException {
        InputStream packed = new ByteArrayInputStream(Base64.getMimeDecoder().decode(base64));
        if (!List.of("", "zlib", "gzip", "zstd").contains(compression)) {
            throw fault(
                    layer,
                    "is packed with " + Words.quote(compression)
                            + ". In Map Properties, set the Tile Layer Format to CSV or zlib.");
        }
        try (InputStream in =
                switch (compression) {
                    case "zlib" -> new InflaterInputStream(packed);
                    case "gzip" -> new GZIPInputStream(packed);
                    case "zstd" -> new ZstdInputStream(packed);
                    default -> packed;
                }) {
            return ByteBuffer.wrap(in.readNBytes(count * Integer.BYTES))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer();
        } catch (IOException | RuntimeException e) {
            // The bytes are in memory, so any failure is damage. The Zstandard decoder has several ways to say so.
            throw new IllegalArgumentException(e);
        }
    }

    private static IOException fault(Element layer, String what) {
        return new IOException("the layer " + Words.quote(layer.get("name", "")) + " " + what);
    }
}
