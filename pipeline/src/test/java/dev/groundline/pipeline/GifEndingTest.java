package dev.groundline.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.groundline.art.Bitmap;
import dev.groundline.pipeline.gif.GifReader;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class GifEndingTest {
    private static final Bitmap RED = new Bitmap(1, 1, new int[] {0xffff0000});

    @Test
    void aGifNeedsNoTrailer() throws IOException {
        assertThat(GifReader.read(withoutLast(1)).frames()).hasSize(2);
    }

    @Test
    void aGifThatEndsWithinAFrameIsCutShort() {
        assertThatThrownBy(() -> GifReader.read(withoutLast(3))).hasMessageContaining("cut short");
    }

    private static byte[] withoutLast(int bytes) throws IOException {
        byte[] whole = Photos.gif(List.of(RED, RED), "none", false);
        return Arrays.copyOf(whole, whole.length - bytes);
    }
}
