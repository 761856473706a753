package dev.groundline.pipeline.png;

import dev.groundline.metadata.IccProfile;
import dev.groundline.metadata.PictureMetadata;
import dev.groundline.pipeline.binary.FormatErrors;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * The parts of a PNG file that decide its pixels. A bare gamma is left out: art keeps its numbers.
 *
 * @param palette red, green and blue for each entry
 * @param transparency the alpha of each entry, or the one colour that is clear
 * @param isOrderly whether the chunks are those of the standard, in its order and sizes. libGDX refuses any others
 */
record PngChunks(
        int width,
        int height,
        int depth,
        int colourType,
        boolean interlaced,
        ByteBuffer palette,
        ByteBuffer transparency,
        IccProfile profile,
        List<ByteBuffer> data,
        boolean isOrderly) {
    private static final long SIGNATURE = 0x89504e470d0a1a0aL;
    static final int GREY = 0;
    static final int RGB = 2;
    static final int INDEXED = 3;
    static final int GREY_ALPHA = 4;
    static final int RGBA = 6;
    static final int HEADER_LENGTH = 13;

    /** A chunk's length, name and checksum. */
    private static final int FRAMING = 12;

    /** Where the header has the methods of compression and filtering, each of which must be 0. */
    private static final int METHODS_AT = 10;

    private static final Pattern USUAL_ORDER = Pattern.compile("IHDR(?:PLTE)?(?:tRNS)?(?:IDAT)++IEND");

    private static final ByteBuffer ABSENT = ByteBuffer.allocate(0);

    static PngChunks of(byte[] file) throws IOException {
        List<Map.Entry<String, ByteBuffer>> chunks = split(file);
        ByteBuffer header = chunks.get(0).getValue();
        if (header.remaining() != HEADER_LENGTH) {
            throw FormatErrors.of("it has no header");
        }
        FormatErrors.checkSize(header.getInt(0), header.getInt(4));
        ByteBuffer palette = ABSENT;
        ByteBuffer transparency = ABSENT;

        List<ByteBuffer> data = new ArrayList<>();
        StringBuilder order = new StringBuilder();
        for (var chunk : chunks) {
            String name = chunk.getKey();
            order.append(Character.isLowerCase(name.charAt(0)) && !name.equals("tRNS") ? "" : name);
            switch (chunk.getKey()) {
                case "PLTE" -> palette = chunk.getValue();
                case "tRNS" -> transparency = chunk.getValue();

                case "IDAT" -> data.add(chunk.getValue());
                default -> {}
            }
        }
        int alphas = header.get(9) == INDEXED ? palette.remaining() / 3 : 0;
        boolean isOrderly = USUAL_ORDER.matcher(order).matches()
                && header.getShort(METHODS_AT) == 0
                && palette.remaining() % 3 == 0
                && palette.remaining() <= 3 * 256
                && (order.indexOf("tRNS") < 0 || (alphas > 0 && transparency.remaining() <= alphas));
        PngChunks png = new PngChunks(
                header.getInt(0),
                header.getInt(4),
                header.get(8),
                header.get(9),
                header.get(12) != 0,
                palette,
                transparency,
                PictureMetadata.ofPng(file).profile(),
                data,
                isOrderly);
        png.check();
        return png;
    }

    /** Each chunk's name and content, up to and with the one that ends the file. */
    static List<Map.Entry<String, ByteBuffer>> split(byte[] file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        if (file.length < Long.BYTES || bytes.getLong() != SIGNATURE) {
            throw FormatErrors.of("it does not start as a PNG does");
        }
        List<Map.Entry<String, ByteBuffer>> chunks = new ArrayList<>();
        do {
            chunks.add(next(bytes));
        } while (!chunks.get(chunks.size() - 1).getKey().equals("IEND"));
        return chunks;
    }

    /** A new file that holds only the signature so far. */
    static ByteArrayOutputStream start() {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(ByteBuffer.allocate(Long.BYTES).putLong(SIGNATURE).array());
        return file;
    }

    static void append(ByteArrayOutputStream file, String name, ByteBuffer content) {
        int length = content.remaining();
        ByteBuffer chunk = ByteBuffer.allocate(length + FRAMING);
        chunk.putInt(length).put(name.getBytes(StandardCharsets.US_ASCII)).put(content);
        CRC32 checksum = new CRC32();
        checksum.update(chunk.array(), 4, length + 4);
        file.writeBytes(chunk.putInt((int) checksum.getValue()).array());
    }

    /** A frame of an animation, which is stored as the still picture is. */
    PngChunks frame(int width, int height, List<ByteBuffer> data) {
        return new PngChunks(width, height, depth, colourType, interlaced, palette, transparency, profile, data, false);
    }

    int channels() {
        return switch (colourType) {
            case GREY, INDEXED -> 1;
            case GREY_ALPHA -> 2;
            case RGB -> 3;
            case RGBA -> 4;
            default -> 0;
        };
    }

    private void check() throws IOException {
        int least = channels() == 1 ? 1 : 8;
        int most = colourType == INDEXED ? 8 : 16;
        if (channels() == 0 || Integer.bitCount(depth) != 1 || depth < least || depth > most) {
            throw FormatErrors.of("colour type " + colourType + " with " + depth + " bits is not in the PNG standard");
        }
        if (colourType == INDEXED && !palette.hasRemaining()) {
            throw FormatErrors.of("it has no palette");
        }
    }

    private static Map.Entry<String, ByteBuffer> next(ByteBuffer bytes) throws IOException {
        int start = bytes.position();
        int length = bytes.remaining() < FRAMING ? -1 : bytes.getInt(start);
        if (length < 0 || length > bytes.remaining() - FRAMING) {
            throw FormatErrors.cutShort();
        }
        String name =
                StandardCharsets.US_ASCII.decode(bytes.slice(start + 4, 4)).toString();
        CRC32 checksum = new CRC32();
        checksum.update(bytes.slice(start + 4, length + 4));
        // A chunk that starts with a small letter is optional, and viewers forgive its checksum.
        if ((int) checksum.getValue() != bytes.getInt(start + 8 + length) && !Character.isLowerCase(name.charAt(0))) {
            throw FormatErrors.of("the checksum at byte " + (start + 8 + length) + " is wrong");
        }
        bytes.position(start + FRAMING + length);
        return Map.entry(name, bytes.slice(start + 8, length));
    }
}
