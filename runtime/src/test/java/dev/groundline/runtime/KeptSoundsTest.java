package dev.groundline.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.format.FileSource;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.world.Assets;
import dev.groundline.world.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeptSoundsTest {
    private final List<String> open = new ArrayList<>();
    private final Sounds sounds = new Sounds((file, looped) -> new CountedTrack(file.fileName()));

    @Test
    void onlyTheLatestEffectsOutlastAScene() {
        Assets noArt = new Assets(FileSource.DISK, (image, layer) -> {
            throw new IOException("there is no art");
        });
        World world = new World(new FilePath("/a.scene.json"), Scene.DEFAULT, noArt);

        for (int scene = 0; scene < 100; scene++) {
            sounds.sounded(new FilePath("/bell-" + scene), 1);
            sounds.sounded(new FilePath("/door"), 1);
            sounds.sceneOpened(world);
        }

        assertThat(open).hasSize(16).containsOnlyOnce("door", "bell-99");
        assertThat(open.get(0)).as("what is often heard is opened once").isEqualTo("door");
    }

    private final class CountedTrack implements AudioTrack {
        private final String name;

        CountedTrack(String name) {
            this.name = name;
            open.add(name);
        }

        @Override
        public void play(float volume, float gain, boolean looped) {}

        @Override
        public void stopLatest() {}

        @Override
        public void setGain(float gain) {}

        @Override
        public void setPaused(boolean paused) {}

        @Override
        public void dispose() {
            open.remove(name);
        }
    }
}
