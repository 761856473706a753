package dev.groundline.sound;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Rewrites an Ogg file as its Vorbis stream alone, with an empty list of comments. */
final class VorbisFile {
    /** Identification, comments and setup are the first three packets. */
    private static final int HEADERS = 3;

    private static final int COMMENT_PACKET = 1;

    /** No vendor, no comments, and the closing bit. */
    private static final byte[] NO_COMMENTS = {3, 'v', 'o', 'r', 'b', 'i', 's', 0, 0, 0, 0, 0, 0, 0, 0, 1};

    /** libGDX streams a page at a time, and throws where one holds many more samples than this, as silence may. */
    private static final int STREAMED_SAMPLES = 1_000_000;

    /** It also loses the last page where it meets the end while it reads ahead of the headers. */
    private static final int STREAMED_BYTES = 1024;

    private VorbisFile() {}

    static SoundFile read(byte[] file) throws IOException {
        List<OggPage> pages = vorbisPages(file);
        ByteBuffer identification = ByteBuffer.wrap(pages.get(0).segments().get(0));
        int channels = identification.get(11) & 255;
        int rate = identification.order(ByteOrder.LITTLE_ENDIAN).getInt(12);
        SoundFile.requirePlayable(channels, rate);
        long samples = 0;
        long longestPage = 0;
        long codedBytes = 0;
        for (OggPage page : pages) {
            longestPage = Math.max(longestPage, page.granule() - samples);
            samples = Math.max(samples, page.granule());
            codedBytes += samples > 0 ? page.length() : 0;
        }
        if (samples == 0) {
            throw SoundFile.empty();
        }
        boolean streams = channels <= 2 && longestPage <= STREAMED_SAMPLES / channels && codedBytes > STREAMED_BYTES;
        return new SoundFile(".ogg", withoutComments(pages), streams, (double) samples / rate);
    }

    /** Leaves out the streams that run beside it, such as a cover picture, and any tag after its end. */
    private static List<OggPage> vorbisPages(byte[] file) throws IOException {
        List<OggPage> pages = new ArrayList<>();
        int at = 0;
        while (pages.isEmpty()) {
            OggPage page = OggPage.read(file, at);
            at += page.length();
            if (page.startsWith("\1vorbis")) {
                pages.add(page);
            } else if (!page.is(OggPage.FIRST)) {
                throw SoundFile.unsupported(codecOf(OggPage.read(file, 0)) + " in an Ogg file");
            }
        }
        OggPage latest = pages.get(0);
        while (!latest.is(OggPage.LAST) || SoundFile.has(file, at, "OggS")) {
            OggPage page = OggPage.read(file, at);
            at += page.length();
            if (page.startsWith("\1vorbis") && page.is(OggPage.FIRST)) {
                throw SoundFile.unsupported("several Ogg sounds in one file");
            } else if (page.stream() == latest.stream()) {
                if (page.number() != latest.number() + 1) {
                    throw SoundFile.damaged();
                }
                pages.add(page);
                latest = page;
            }
        }
        return pages;
    }

    private static String codecOf(OggPage first) {
        return first.startsWith("Opus")
                ? "Opus"
                : first.startsWith("\177FLAC")
                        ? "FLAC"
                        : first.startsWith("Speex") ? "Speex" : "some other codec than Vorbis";
    }

    private static byte[] withoutComments(List<OggPage> pages) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int packet = 0;
        int written = 0;
        boolean isMidPacket = false;
        for (OggPage page : pages) {
            List<byte[]> kept = new ArrayList<>();
            for (byte[] segment : page.segments()) {
                boolean endsPacket = segment.length < OggPage.FULL;
                if (packet != COMMENT_PACKET) {
                    kept.add(segment);
                } else if (endsPacket) {
                    kept.add(NO_COMMENTS);
                }
                packet += endsPacket ? 1 : 0;
            }
            if (!kept.isEmpty() || page.is(OggPage.LAST)) {
                int flags = (page.flags() & ~OggPage.CONTINUED) | (isMidPacket ? OggPage.CONTINUED : 0);
                out.write(new OggPage(flags, page.granule(), page.stream(), written++, kept).bytes());
                isMidPacket = !kept.isEmpty() && kept.get(kept.size() - 1).length == OggPage.FULL;
            }
        }
        if (packet <= HEADERS) {
            throw SoundFile.empty();
        }
        return out.toByteArray();
    }
}
