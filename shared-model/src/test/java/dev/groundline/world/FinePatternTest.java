package dev.groundline.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.frame.DrawList;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FinePatternTest {
    @ParameterizedTest
    @CsvSource({"0, 0", "-301, 77", "999, 5"})
    void itIsDrawnInFewQuadsWithEveryCopyInItsPlace(int cameraX, int cameraY) {
        World world = new Studio()
                .world("'view': [300, 200], 'background': '#000000', 'planes': [{'id': 'dots',"
                        + " 'image': '2x3-ff0000.png', 'at': [1, 2], 'repeat': 'xy', 'period': [5, 7]}]");
        world.camera().holdAt(cameraX, cameraY);

        DrawList list = Studio.frame(world);

        assertThat(Studio.quadsOf(list, "dots")).hasSizeLessThan(13);
        for (int y = 0; y < 200; y++) {
            for (int x = 0; x < 300; x++) {
                boolean onDot = Math.floorMod(x + cameraX - 1, 5) < 2 && Math.floorMod(y + cameraY - 2, 7) < 3;
                assertThat(Studio.pixel(list, x, y)).isEqualTo(onDot ? 0xff0000 : 0);
            }
        }
    }
}
