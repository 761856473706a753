package dev.groundline.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.backends.lwjgl3.audio.Wav;
import com.badlogic.gdx.files.FileHandle;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WaveFileTest {
    @TempDir
    Path folder;

    @Test
    void libGdxReadsWhatARecordingProgramSaves() throws IOException {
        ByteBuffer file = ByteBuffer.allocate(86).order(ByteOrder.LITTLE_ENDIAN);
        text(file, "RIFF").putInt(78);
        text(file, "WAVEbext").putInt(3).putInt(0);
        text(file, "fmt ")
                .putInt(40)
                .putChar((char) 0xfffe)
                .putChar((char) 2)
                .putInt(48_000)
                .putInt(288_000);
        file.putChar((char) 6).putChar((char) 24).putLong(0).putLong(1).putLong(0);
        text(file, "data").putInt(-1).put(new byte[] {1, 2, 3, 4, 5, 6});

        Path simple = Files.write(folder.resolve("a.wav"), WaveFile.simplified(file.array()));

        try (Wav.WavInputStream in = new Wav.WavInputStream(new FileHandle(simple.toFile()))) {
            assertThat(List.of(in.channels, in.sampleRate, in.bitDepth)).containsExactly(2, 48_000, 16);
            assertThat(in.readNBytes(in.dataRemaining)).containsExactly(2, 3, 5, 6);
        }
    }

    private static ByteBuffer text(ByteBuffer file, String text) {
        return file.put(text.getBytes(StandardCharsets.US_ASCII));
    }
}
