package dev.groundline.pipeline.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.Pictures;
import dev.groundline.pipeline.Scenes;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.FilePath;
import dev.groundline.world.Assets;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LitExportTest {
    private static final int UNSEEN = 0xff13579b;

    @TempDir
    Path source;

    @TempDir
    Path out;

    @Test
    void whatStandsBesideTheSceneKeepsItsShadowItsReflectionAndItsLight() throws IOException {
        Pictures.save(source.resolve("unseen.png"), Pictures.solid(32, 32, UNSEEN));
        Pictures.save(source.resolve("reed.png"), Pictures.noise(8, 8, 1));
        Path start = source.resolve("glade.scene.json");
        Scenes.write(
                start,
                """
                {'version': 1, 'view': [64, 48], 'planes': [{'id': 'floor', 'type': 'gradient', 'colors': ['#808080', '#a0a0a0']}],
                 'moods': [{'id': 'dusk', 'sun': {'shadow': [1, 0.5]}}],
                 'lights': [{'id': 'glow', 'on': 'anchor', 'radius': 20}],
                 'mirrors': [{'id': 'pond', 'points': [[40, 0], [64, 0], [64, 20]]}],
                 'props': [{'id': 'tree', 'image': 'unseen.png', 'at': [-40, -10]},
                           {'id': 'anchor', 'image': 'unseen.png', 'at': [20, 5], 'opacity': 0},
                           {'id': 'parked', 'image': 'unseen.png', 'at': [300, 0]},
                           {'id': 'reed', 'image': 'reed.png', 'at': [50, -20], 'baseline': 19}]}""");

        Path game = out.resolve(new AssetCollector(new Assets(FileSource.DISK, new ImageFiles()), out, false)
                .write(FilePath.of(start), FileKind.SCENE, Progress.NONE));

        assertThat(Pictures.difference(Scenes.whole(Scenes.open(game)), Scenes.whole(Scenes.open(start))))
                .isZero();
        assertThat(Scenes.open(game).world().props()).hasSize(3).allSatisfy(prop -> assertThat(
                        prop.sprite().frames().get(0).bitmap().pixels())
                .doesNotContain(UNSEEN));
    }
}
