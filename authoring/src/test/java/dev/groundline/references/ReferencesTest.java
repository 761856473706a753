package dev.groundline.references;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.scene.Level;
import dev.groundline.scene.TileLayer;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReferencesTest {
    @Test
    void aLevelUnderAnotherIdKeepsTheIdsOfItsLayers() {
        Level level = Level.DEFAULT
                .withId("cellar")
                .withLayers(List.of(TileLayer.DEFAULT.withId("floor"), TileLayer.DEFAULT.withId("walls")));

        assertThat(References.withId(level, "cellar-2")).isEqualTo(level.withId("cellar-2"));
    }
}
