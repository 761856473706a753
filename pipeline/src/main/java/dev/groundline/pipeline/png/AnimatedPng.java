package dev.groundline.pipeline.png;

import dev.groundline.art.Artwork;
import dev.groundline.pipeline.binary.FormatErrors;
import dev.groundline.pipeline.binary.FrameCanvas;
import dev.groundline.pipeline.binary.FrameCanvas.Disposal;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Reads the frames of an animated PNG. Its still picture is one of them only if a frame's header comes before it. */
public final class AnimatedPng {
    private static final int FRAME_HEADER = 26;
    private static final int SEQUENCE_NUMBER = 4;

    private record Part(ByteBuffer header, List<ByteBuffer> data) {}

    private AnimatedPng() {}

    public static Artwork read(byte[] file) throws IOException {
        PngChunks still = PngChunks.of(file);
        FrameCanvas canvas = new FrameCanvas(still.width(), still.height());
        for (Part part : parts(file)) {
            ByteBuffer header = part.header.position(SEQUENCE_NUMBER);
            int width = header.getInt();
            int height = header.getInt();
            int x = header.getInt();
            int y = header.getInt();
            FormatErrors.checkSize(width, height);
            if (x < 0 || y < 0 || x > still.width() - width || y > still.height() - height) {
                throw FormatErrors.of("a frame lies off the canvas");
            }
            int delay = header.getChar();
            int perSecond = header.getChar();
            int millis = (int) Math.round(1000.0 * delay / (perSecond == 0 ? 100 : perSecond));
            Disposal disposal =
                    switch (header.get()) {
                        case 1 -> Disposal.CLEAR;
                        case 2 -> Disposal.RESTORE;
                        default -> Disposal.KEEP;
                    };
            canvas.add(
                    PngReader.read(still.frame(width, height, part.data)), x, y, millis, header.get() != 0, disposal);
        }
        return canvas.artwork();
    }

    private static List<Part> parts(byte[] file) throws IOException {
        List<Part> parts = new ArrayList<>();
        List<ByteBuffer> data = new ArrayList<>();
        for (var chunk : PngChunks.split(file)) {
            ByteBuffer content = chunk.getValue();
            switch (chunk.getKey()) {
                case "fcTL" -> {
                    data = new ArrayList<>();
                    parts.add(new Part(atLeast(FRAME_HEADER, content), data));
                }
                case "fdAT" ->
                    data.add(atLeast(SEQUENCE_NUMBER, content)
                            .position(SEQUENCE_NUMBER)
                            .slice());
                case "IDAT" -> data.add(content);
                default -> {}
            }
        }
        return parts;
    }

    private static ByteBuffer atLeast(int bytes, ByteBuffer content) throws IOException {
        if (content.remaining() < bytes) {
            throw FormatErrors.of("a chunk has the wrong length");
        }
        return content;
    }
}
