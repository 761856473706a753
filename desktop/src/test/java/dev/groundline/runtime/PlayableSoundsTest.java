package dev.groundline.runtime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.badlogic.gdx.backends.lwjgl3.audio.Wav;
import com.badlogic.gdx.files.FileHandle;
import dev.groundline.scene.FilePath;
import dev.groundline.sound.SoundFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.JavaLayerException;
import javazoom.jl.decoder.MP3Decoder;
import javazoom.jl.decoder.OutputBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.system.libc.LibCStdlib;

/** Holds {@link SoundFile} to libGDX's decoders. The fixtures are tones, and two have the title PRIVATE. */
class PlayableSoundsTest {
    private static final int PCM = 1;

    @TempDir
    Path folder;

    @Test
    void libGdxReadsWhatARecordingProgramSaves() throws IOException {
        ByteBuffer file = ByteBuffer.allocate(90).order(ByteOrder.LITTLE_ENDIAN);
        file.put(bytes("RIFF")).putInt(82).put(bytes("WAVEbext")).putInt(7).put(bytes("PRIVATE\0"));
        file.put(bytes("fmt ")).putInt(40).putChar((char) 0xfffe).putChar((char) 2);
        file.putInt(48_000).putInt(288_000).putChar((char) 6).putChar((char) 24);
        file.putLong(0).putLong(PCM).putLong(0);
        file.put(bytes("data")).putInt(-1).put(new byte[] {1, 2, 3, 4, 5, 6});

        Path simple = Files.write(folder.resolve("a.wav"), untagged("a.wav", file.array()));

        try (Wav.WavInputStream in = new Wav.WavInputStream(new FileHandle(simple.toFile()))) {
            assertThat(List.of(in.channels, in.sampleRate, in.bitDepth)).containsExactly(2, 48_000, 16);
            assertThat(in.readNBytes(in.dataRemaining)).containsExactly(2, 3, 5, 6);
        }
    }

    @Test
    void surroundSoundInDoublesBecomesFloatsAndIsNotStreamed() throws IOException {
        ByteBuffer samples = ByteBuffer.allocate(48).order(ByteOrder.LITTLE_ENDIAN);
        SoundFile sound =
                read("a.wav", wave(3, 6, 64, samples.putDouble(40, -0.25).array()));

        ByteBuffer floats = ByteBuffer.allocate(24).order(ByteOrder.LITTLE_ENDIAN);
        assertThat(sound.bytes())
                .isEqualTo(wave(3, 6, 32, floats.putFloat(20, -0.25f).array()));
        assertThat(sound.streams()).isFalse();
    }

    @Test
    void vorbisLosesItsCommentsAndKeepsItsSamples() throws IOException {
        byte[] file = fixture("tone.ogg");
        byte[] plain = untagged("a.OGG", join(file, bytes("TAGPRIVATE")));

        assertThat(new String(plain, ISO_8859_1)).doesNotContain("Xiph");
        assertThat(vorbisSamples(plain)).hasSize(2000).isEqualTo(vorbisSamples(file));
        assertThat(read("a.ogg", file).seconds()).isEqualTo(0.25);
        assertThat(read("a.ogg", file).streams())
                .as("too short for libGDX to stream")
                .isFalse();
    }

    @Test
    void mp3LosesEveryKindOfTagAndKeepsItsSamples() throws IOException, JavaLayerException {
        byte[] file = fixture("tone.mp3");
        byte[] beforeId3v1 = Arrays.copyOf(file, file.length - 128);
        byte[] apeFooter = Arrays.copyOf(bytes("APETAGEX\0\0\0\0" + (char) (7 + 32)), 32);
        byte[] tagged = join(beforeId3v1, bytes("PRIVATE"), apeFooter, Arrays.copyOf(bytes("TAGPRIVATE"), 128));
        byte[] plain = untagged("a.mp3", tagged);

        assertThat(new String(plain, ISO_8859_1)).doesNotContain("LAME3", "APE", "ID3");
        assertThat(mpegSamples(plain)).hasSizeGreaterThan(4000).isEqualTo(mpegSamples(beforeId3v1));
        assertThat(read("a.mp3", file).seconds()).isBetween(0.43, 0.51);
        SoundFile wrapped = read("a.wav", wave(0x55, 1, 0, file));
        assertThat(wrapped.ending()).isEqualTo(".mp3");
        assertThat(wrapped.bytes()).isEqualTo(plain);
    }

    @Test
    void whatCannotBePlayedIsRefusedWithItsCause() throws IOException {
        byte[] ogg = fixture("tone.ogg");
        byte[] flipped = ogg.clone();
        flipped[ogg.length - 9] ^= 1;
        assertRefused("a.ogg", fixture("opus.ogg"), "it is Opus in an Ogg file");
        assertRefused("a.ogg", fixture("flac.ogg"), "it is FLAC in an Ogg file");
        assertRefused("a.ogg", join(ogg, ogg), "several Ogg sounds");
        assertRefused("a.ogg", flipped, "it is damaged");
        assertRefused("a.mp3", ogg, "Make the name end in \".ogg\"");
        assertRefused("a.mp3", bytes("fLaC...."), "it is FLAC");
        assertRefused("a.mp3", bytes("Some notes on the sound."), "it is not Ogg, WAV or a standard MP3 file");
        assertRefused("a.wav", wave(0x11, 1, 4, new byte[8]), "it is ADPCM");
        assertRefused("a.wav", wave(PCM, 3, 16, new byte[6]), "it has 3 channels");
        assertRefused("a.wav", wave(PCM, 1, 16, new byte[0]), "it has no samples");
        assertRefused("a.wav", new byte[0], "it has no samples");
    }

    @Test
    void aSoundCutAnywhereIsRefusedAndNoDamageEscapesAsACrash() throws IOException {
        byte[] mp3 = untagged("a.mp3", fixture("tone.mp3"));
        Map<String, byte[]> files =
                Map.of("a.ogg", fixture("tone.ogg"), "a.mp3", mp3, "a.wav", wave(PCM, 2, 24, new byte[60]));
        files.forEach((name, file) -> {
            Random random = new Random(1);
            assertRefused(name, Arrays.copyOf(file, file.length - 1), "it is cut short");
            // Encoders differ by one in how they count MP3 frames, so the loss of just the last cannot be told.
            for (int length = 0; length < file.length * 5 / 6; length += 1 + file.length / 300) {
                assertRefused(name, Arrays.copyOf(file, length), "it ");
                byte[] damaged = file.clone();
                damaged[length] = (byte) random.nextInt();
                try {
                    assertThat(read(name, damaged).bytes()).isNotEmpty();
                } catch (IOException refusal) {
                    assertThat(refusal).hasMessageStartingWith("it ");
                }
            }
        });
    }

    /** A WAV file with the simplest header, at 8,000 samples a second. */
    static byte[] wave(int encoding, int channels, int bits, byte[] samples) {
        ByteBuffer file = ByteBuffer.allocate(44 + samples.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put(bytes("RIFF")).putInt(36 + samples.length).put(bytes("WAVEfmt "));
        file.putInt(16).putChar((char) encoding).putChar((char) channels).putInt(8000);
        file.putInt(1000 * channels * bits)
                .putChar((char) (channels * bits / 8))
                .putChar((char) bits);
        return file.put(bytes("data")).putInt(samples.length).put(samples).array();
    }

    private static void assertRefused(String name, byte[] file, String cause) {
        assertThatIOException().isThrownBy(() -> read(name, file)).withMessageContaining(cause);
    }

    private static SoundFile read(String name, byte[] file) throws IOException {
        return SoundFile.read(new FilePath(name), file);
    }

    private static byte[] untagged(String name, byte[] file) throws IOException {
        byte[] plain = read(name, file).bytes();
        assertThat(new String(file, ISO_8859_1)).contains("PRIVATE");
        assertThat(new String(plain, ISO_8859_1)).doesNotContain("PRIVATE");
        assertThat(read(name, plain).bytes()).isEqualTo(plain);
        return plain;
    }

    private static short[] vorbisSamples(byte[] file) {
        ByteBuffer coded = BufferUtils.createByteBuffer(file.length).put(file).flip();
        ShortBuffer decoded = STBVorbis.stb_vorbis_decode_memory(
                coded, BufferUtils.createIntBuffer(1), BufferUtils.createIntBuffer(1));
        short[] samples = new short[decoded.remaining()];
        decoded.get(0, samples);
        LibCStdlib.free(decoded);
        return samples;
    }

    private static byte[] mpegSamples(byte[] file) throws JavaLayerException {
        ByteArrayOutputStream samples = new ByteArrayOutputStream();
        Bitstream stream = new Bitstream(new ByteArrayInputStream(file));
        OutputBuffer buffer = new OutputBuffer(1, false);
        MP3Decoder decoder = new MP3Decoder();
        decoder.setOutputBuffer(buffer);
        for (Header frame = stream.readFrame(); frame != null; frame = stream.readFrame()) {
            decoder.decodeFrame(frame, stream);
            stream.closeFrame();
            samples.write(buffer.getBuffer(), 0, buffer.reset());
        }
        return samples.toByteArray();
    }

    private static byte[] fixture(String name) throws IOException {
        try (InputStream in = PlayableSoundsTest.class.getResourceAsStream("/sounds/" + name)) {
            return in.readAllBytes();
        }
    }

    private static byte[] join(byte[]... parts) {
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(whole::writeBytes);
        return whole.toByteArray();
    }

    private static byte[] bytes(String text) {
        return text.getBytes(ISO_8859_1);
    }
}
