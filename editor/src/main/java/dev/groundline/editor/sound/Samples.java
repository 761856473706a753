package dev.groundline.editor.sound;

import com.jcraft.jogg.Packet;
import com.jcraft.jogg.Page;
import com.jcraft.jogg.StreamState;
import com.jcraft.jogg.SyncState;
import com.jcraft.jorbis.Block;
import com.jcraft.jorbis.Comment;
import com.jcraft.jorbis.DspState;
import com.jcraft.jorbis.Info;
import dev.groundline.scene.Pixels;
import dev.groundline.sound.SoundFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.JavaLayerException;
import javazoom.jl.decoder.MP3Decoder;
import javazoom.jl.decoder.OutputBuffer;

/**
 * A decoded sound.
 *
 * @param rate frames a second
 * @param values each frame's channels in turn
 */
public record Samples(double rate, int channels, ShortBuffer values) {
    /** An Ogg Vorbis stream starts with this many packets that describe it. */
    private static final int VORBIS_HEADERS = 3;

    /** Decodes it with the libraries that the desktop player uses. */
    public static Samples decode(SoundFile sound) throws IOException {
        try {
            return switch (sound.ending()) {
                case ".wav" -> wave(sound.bytes());
                case ".ogg" -> vorbis(sound.bytes());
                default -> mpeg(sound.bytes());
            };
        } catch (UnsupportedAudioFileException | JavaLayerException | RuntimeException e) {
            throw new IOException("the decoder failed on it", e);
        }
    }

    int frames() {
        return values.limit() / channels;
    }

    /** The left side is 0 and the right 1. Further channels are not heard. */
    int at(int frame, int side) {
        return values.get(frame * channels + Math.min(side, channels - 1));
    }

    private static Samples of(double rate, int channels, byte[] littleEndian) {
        return new Samples(
                rate,
                channels,
                ByteBuffer.wrap(littleEndian).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer());
    }

    private static Samples wave(byte[] file) throws IOException, UnsupportedAudioFileException {
        try (AudioInputStream given = AudioSystem.getAudioInputStream(new ByteArrayInputStream(file))) {
            AudioFormat format = given.getFormat();
            AudioFormat wanted = new AudioFormat(format.getSampleRate(), Short.SIZE, format.getChannels(), true, false);
            return of(
                    format.getSampleRate(),
                    format.getChannels(),
                    AudioSystem.getAudioInputStream(wanted, given).readAllBytes());
        }
    }

    private static Samples mpeg(byte[] file) throws JavaLayerException {
        Bitstream stream = new Bitstream(new ByteArrayInputStream(file));
        Header header = stream.readFrame();
        int rate = header.getSampleRate();
        int channels = header.mode() == Header.SINGLE_CHANNEL ? 1 : 2;
        OutputBuffer frame = new OutputBuffer(channels, false);
        MP3Decoder decoder = new MP3Decoder();
        decoder.setOutputBuffer(frame);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (; header != null; header = stream.readFrame()) {
            decoder.decodeFrame(header, stream);
            stream.closeFrame();
            out.write(frame.getBuffer(), 0, frame.reset());
        }
        return of(rate, channels, out.toByteArray());
    }

    private static Samples vorbis(byte[] file) {
        SyncState pages = new SyncState();
        int start = pages.buffer(file.length);
        System.arraycopy(file, 0, pages.data, start, file.length);
        pages.wrote(file.length);
        StreamState packets = new StreamState();
        Info info = new Info();
        Comment comment = new Comment();
        info.init();
        comment.init();
        DspState synthesis = new DspState();
        Block block = new Block(synthesis);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Packet packet = new Packet();
        int count = 0;
        for (Page page = new Page(); pages.pageout(page) == 1; ) {
            if (count == 0) {
                packets.init(page.serialno());
            }
            packets.pagein(page);
            while (packets.packetout(packet) == 1) {
                if (count++ < VORBIS_HEADERS) {
                    info.synthesis_headerin(comment, packet);
                } else if (block.synthesis(packet) == 0) {
                    synthesis.synthesis_blockin(block);
                    drain(synthesis, info.channels, out);
                }
                if (count == VORBIS_HEADERS) {
                    synthesis.synthesis_init(info);
                    block.init(synthesis);
                }
            }
        }
        return of(info.rate, info.channels, out.toByteArray());
    }

    private static void drain(DspState synthesis, int channels, ByteArrayOutputStream out) {
        float[][][] pcm = new float[1][][];
        int[] starts = new int[channels];
        int frames = synthesis.synthesis_pcmout(pcm, starts);
        for (int i = 0; i < frames * channels; i++) {
            int channel = i % channels;
            int value = (int) (Pixels.clamp(pcm[0][channel][starts[channel] + i / channels], -1, 1) * Short.MAX_VALUE);
            out.write(value);
            out.write(value >> Byte.SIZE);
        }
        synthesis.synthesis_read(frames);
    }
}
