package dev.groundline.sound;

import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Set;

/** A sound that libGDX can play, with none of its file's tags. Reading its bytes again gives the same bytes. */
public final class SoundFile {
    static final String EXPORT_AGAIN = "Export it again, as Ogg Vorbis, MP3 or uncompressed WAV";

    /** The layouts that OpenAL has: mono, stereo, quad, 5.1, 6.1 and 7.1. */
    private static final Set<Integer> CHANNEL_COUNTS = Set.of(1, 2, 4, 6, 7, 8);

    private final String ending;
    private final byte[] bytes;
    private final boolean streams;
    private final double seconds;

    SoundFile(String ending, byte[] bytes, boolean streams, double seconds) {
        this.seconds = seconds;
        this.ending = ending;
        this.bytes = bytes;
        this.streams = streams;
    }

    /**
     * Reads the content of a WAV, Ogg or MP3 file.
     *
     * @param name needed for its ending, by which every backend picks its decoder
     * @throws IOException where it cannot be played, with the cause and the remedy
     */
    public static SoundFile read(FilePath name, byte[] file) throws IOException {
        String ending = endingFor(file);
        SoundFile sound;
        try {
            sound = switch (ending) {
                case ".wav" -> WaveFile.read(file);
                case ".ogg" -> VorbisFile.read(file);
                default -> MpegFile.read(file);
            };
        } catch (IndexOutOfBoundsException e) {
            throw cutShort();
        }
        if (!name.hasEnding(ending)) {
            throw new IOException("its content does not match its name. Make the name end in \"" + ending + "\"");
        }
        return sound;
    }

    /** The ending that {@link #bytes} need, with its dot. It differs from the file's where a WAV file holds MP3. */
    public String ending() {
        return ending;
    }

    /** The samples that a player hears, and nothing else. They are not copied. */
    public byte[] bytes() {
        return bytes;
    }

    /** Whether libGDX can decode it as it plays. Otherwise it has to be decoded whole, even to loop. */
    public boolean streams() {
        return streams;
    }

    public double seconds() {
        return seconds;
    }

    /** An MP3 file has no signature, so it is what is left. */
    private static String endingFor(byte[] file) throws IOException {
        if (has(file, 0, "OggS")) {
            return ".ogg";
        } else if (has(file, 0, "RIFF") && has(file, 8, "WAVE")) {
            return ".wav";
        } else if (file.length == 0) {
            throw empty();
        } else if (has(file, 8, "WAVE")) {
            throw unsupported("an RF64 or big-endian WAV file");
        } else if (has(file, 0, "fLaC")) {
            throw unsupported("FLAC");
        } else if (has(file, 4, "ftyp")) {
            throw unsupported("an MP4 file");
        } else if (has(file, 0, "FORM")) {
            throw unsupported("an AIFF file");
        } else if (has(file, 0, "version https://git-lfs")) {
            throw new IOException("it is a Git LFS pointer. Run `git lfs pull`");
        }
        return ".mp3";
    }

    static boolean has(byte[] file, int at, String text) {
        return at >= 0
                && at <= file.length - text.length()
                && new String(file, at, text.length(), StandardCharsets.ISO_8859_1).equals(text);
    }

    static void requirePlayable(int channels, int rate) throws IOException {
        if (rate <= 0) {
            throw damaged();
        } else if (!CHANNEL_COUNTS.contains(channels)) {
            throw new IOException("it has " + channels + " channels. Mix it down to mono or stereo");
        }
    }

    static IOException unsupported(String kind) {
        return new IOException("it is " + kind + ", which the player cannot decode. " + EXPORT_AGAIN);
    }

    static IOException cutShort() {
        return new IOException("it is cut short. Restore the file, or export it again");
    }

    static IOException damaged() {
        return new IOException("it is damaged. Restore the file, or export it again");
    }

    static IOException empty() {
        return new IOException("it has no samples. Restore the file, or export it again");
    }
}
