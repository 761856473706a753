package dev.groundline.pipeline.web;

import dev.groundline.format.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/** Refuses the few sounds that the desktop plays and browsers do not, which would otherwise be silent. */
final class BrowserSounds {
    /** Chromium's least, in hertz. */
    private static final int LOWEST_RATE = 3_000;

    // Places in an exported sound, which starts with its header.
    private static final int WAV_RATE_AT = 24;
    private static final int OGG_RATE_AT = 40;

    // Two bits of an MPEG frame's second byte.
    private static final int LAYER_BITS = 0b110;
    private static final int LAYER_3 = 0b010;

    private BrowserSounds() {}

    static boolean isSound(String name) {
        return name.endsWith(".wav") || name.endsWith(".ogg") || name.endsWith(".mp3");
    }

    static void requireDecodable(Path exported) throws IOException {
        String name = String.valueOf(exported.getFileName());
        ByteBuffer header;
        try (InputStream in = Files.newInputStream(exported)) {
            header = ByteBuffer.wrap(in.readNBytes(OGG_RATE_AT + Integer.BYTES)).order(ByteOrder.LITTLE_ENDIAN);
        }
        String refusal = "Browsers cannot play the sound " + Words.quote(name) + ", because ";
        if (name.endsWith(".mp3")) {
            if ((header.get(1) & LAYER_BITS) != LAYER_3) {
                throw new IOException(refusal + "it is MPEG layer 1 or 2. Export it again as MP3.");
            }
        } else if (header.getInt(name.endsWith(".wav") ? WAV_RATE_AT : OGG_RATE_AT) < LOWEST_RATE) {
            throw new IOException(refusal + "its sample rate is under 3,000 Hz. Export it again at a higher one.");
        }
    }
}
