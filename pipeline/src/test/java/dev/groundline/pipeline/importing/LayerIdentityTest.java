package dev.groundline.pipeline.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Cropping;
import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.OraFile;
import dev.groundline.pipeline.Pictures;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Region;
import dev.groundline.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Props keep their own layers, and left-out layers stay out, as the painting changes around them. */
class LayerIdentityTest {
    private static final Tree OAK = new Tree(0, 1);
    private static final Tree ELM = new Tree(30, 2);
    private static final Tree ASH = new Tree(60, 3);

    @TempDir
    Path folder;

    private String painting = "wood.ora";

    /** A layer named "Tree", which is 10 pixels wide. */
    private record Tree(int x, int shade) {}

    @Test
    void eachPropKeepsItsTreeThroughAnyAdditionsDeletionsAndReordering() throws IOException {
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            // Half of the woods are copies of one tree, and half of the trees are repainted.
            boolean copies = seed % 2 == 0;
            List<Tree> all = IntStream.range(0, 8)
                    .mapToObj(i -> new Tree(12 * i, copies ? 1 : 1 + i))
                    .toList();
            List<Tree> before = all.subList(0, 1 + random.nextInt(4));
            Scene scene = importInto(null, before, Map.of()).scene();
            List<Tree> after = new ArrayList<>();
            List<Tree> expected = new ArrayList<>();
            for (Tree tree : before) {
                Tree now = random.nextInt(4) == 0 ? null : random.nextBoolean() ? tree : new Tree(tree.x, 99);
                expected.add(now);
                after.addAll(now == null ? List.of() : List.of(now));
            }
            // A new tree with the very pixels of a lost one is that tree, moved.
            List<Tree> added = IntStream.range(0, 2 + random.nextInt(2))
                    .mapToObj(i -> new Tree(60 + 12 * i, 50 + i))
                    .toList();
            after.addAll(added);
            Collections.shuffle(after, random);

            Imported again = importInto(scene, after, Map.of());

            assertThat(shown(scene)).as("linked, seed %d", seed).isEqualTo(expected);
            List<String> oldIds = scene.props().stream().map(Prop::id).toList();
            assertThat(shown(only(again.scene(), oldIds))).as("seed %d", seed).isEqualTo(expected);
            assertThat(shown(only(again.scene(), again.added()))).containsExactlyInAnyOrderElementsOf(added);
            assertThat(again.warnings().isEmpty()).isEqualTo(!expected.contains(null));
            assertThat(importInto(again.scene(), after, Map.of()).scene()).isEqualTo(again.scene());
        }
    }

    @Test
    void aTreeIsKnownWhenItMovesAndWhenItLiesExactlyOnAnother() throws IOException {
        Scene two = importInto(null, List.of(OAK, ELM), Map.of()).scene();
        paint(List.of(ASH, ELM, new Tree(80, OAK.shade)));
        assertThat(shown(two)).containsExactly(new Tree(80, OAK.shade), ELM);

        Tree autumn = new Tree(OAK.x, 7);
        Scene seasons = importInto(null, List.of(OAK, autumn), Map.of()).scene();
        paint(List.of(autumn, OAK));
        assertThat(shown(seasons)).containsExactly(OAK, autumn);
        paint(List.of(autumn));
        assertThat(shown(seasons)).containsExactly(null, autumn);

        Scene doubled = importInto(null, List.of(OAK, OAK), Map.of()).scene();
        assertThat(importInto(doubled, List.of(ASH, OAK, OAK), Map.of()).added())
                .hasSize(1);
    }

    @Test
    void aLoneTreeMayBeRedrawnAnywhere() throws IOException {
        Scene first = importInto(null, List.of(OAK), Map.of()).scene();
        assertThat(importInto(first, List.of(new Tree(2, 9)), Map.of()).scene()).isEqualTo(first);

        Scene redrawn = importInto(first, List.of(ELM), Map.of()).scene();
        paint(List.of(ASH, ELM));
        assertThat(shown(redrawn)).containsExactly(ELM);
    }

    @Test
    void aTreeIsKnownToBeHiddenWhateverItsNumber() throws IOException {
        Scene scene = importInto(null, List.of(OAK, ELM), Map.of()).scene();
        FilePath file = FilePath.of(new OraFile(100, 20)
                .layer("Tree", Pictures.solid(10, 10, 0xff000000 | ELM.shade), ELM.x, 5, "visibility='hidden'")
                .layer("Tree", Pictures.solid(10, 10, 0xff000000 | OAK.shade), OAK.x, 5)
                .save(folder.resolve(painting)));

        ImageFiles images = new ImageFiles();
        assertThat(images.hides(file, scene.props().get(0).picture().layerAddress()))
                .isFalse();
        assertThat(images.hides(file, scene.props().get(1).picture().layerAddress()))
                .isTrue();
    }

    @Test
    void aLayerKeyThatIsTypedAnewOrADamagedFingerprintGoesByTheName() throws IOException {
        Scene scene = importInto(null, List.of(OAK, ELM), Map.of()).scene();
        Picture oak = scene.props().get(0).picture();
        assertThat(shown(oak.withLayer("Tree #2"))).isEqualTo(ELM);
        for (String damaged : List.of("", "-", "é", "1-2-3", oak.fingerprint() + "-")) {
            assertThat(shown(oak.withFingerprint(damaged))).isEqualTo(OAK);
        }
    }

    @Test
    void aSceneWithNoFingerprintsFindsItsTreesByTheirPivots() throws IOException {
        Scene scene = importInto(null, List.of(OAK, ELM), Map.of()).scene();
        Scene old = scene.withImported(Map.of())
                .withProps(scene.props().stream()
                        .map(prop -> prop.withPicture(prop.picture().withFingerprint(null)))
                        .toList());

        Scene again = importInto(old, List.of(ASH, OAK, ELM), Map.of()).scene();

        assertThat(again.props()).extracting(Prop::id).containsExactly("tree-3", "tree", "tree-2");
        assertThat(shown(again)).containsExactly(ASH, OAK, ELM);
    }

    @Test
    void whatWasLeftOutOrDeletedStaysOutUntilItIsAskedFor() throws IOException {
        Tree fir = new Tree(80, 4);
        Scene scene = importInto(null, List.of(OAK, ELM, fir), Map.of("Tree #2", LayerRole.LEFT_OUT))
                .scene();
        scene = only(scene, List.of("tree"));
        List<Tree> grown = List.of(ASH, OAK, ELM, fir);

        painting = "renamed.ora";
        Prop oak = scene.props().get(0);
        folder.resolve("wood.ora").toFile().delete();
        scene = scene.withProps(List.of(oak.withPicture(oak.picture().withImage(new FilePath(painting)))));
        scene = importInto(scene, grown, Map.of()).scene();
        assertThat(shown(scene)).containsExactly(ASH, OAK);
        assertThat(scene.imported()).containsOnlyKeys(painting);

        Imported asked = importInto(scene, grown, Map.of("Tree #3", LayerRole.PROP, "Tree", LayerRole.FRONT_PLANE));
        assertThat(shown(asked.scene())).containsExactly(ASH, OAK, ELM);
        assertThat(asked.warnings()).singleElement().asString().contains("\"Tree\" is in the scene already");
    }

    @Test
    void anEmptyLayerComesInOnceItHasPaintUnlessItWasLeftOut() throws IOException {
        List<Tree> blank = List.of(new Tree(0, 0));
        Scene waiting = importInto(null, blank, Map.of()).scene();
        Scene refusing =
                importInto(null, blank, Map.of("Tree", LayerRole.LEFT_OUT)).scene();
        refusing = importInto(refusing, blank, Map.of()).scene();

        assertThat(importInto(waiting, List.of(OAK), Map.of()).added()).hasSize(1);
        assertThat(importInto(refusing, List.of(OAK), Map.of()).added()).isEmpty();
    }

    private Imported importInto(Scene scene, List<Tree> trees, Map<String, LayerRole> roles) throws IOException {
        return LayerImport.read(FilePath.of(paint(trees)), Progress.NONE).into(scene, sceneFile(), roles);
    }

    private Path paint(List<Tree> trees) throws IOException {
        OraFile ora = new OraFile(100, 20);
        for (Tree tree : trees) {
            ora.layer("Tree", Pictures.solid(10, 10, tree.shade == 0 ? 0 : 0xff000000 | tree.shade), tree.x, 5);
        }
        return ora.save(folder.resolve(painting));
    }

    private static Scene only(Scene scene, List<String> ids) {
        return scene.withProps(ids.stream()
                .flatMap(id -> scene.props().stream().filter(prop -> prop.id().equals(id)))
                .toList());
    }

    private List<Tree> shown(Scene scene) {
        return scene.props().stream().map(prop -> shown(prop.picture())).toList();
    }

    /** Null where the picture's layer is missing. */
    private Tree shown(Picture picture) {
        Sprite sprite = new Sprites(FileSource.DISK, new ImageFiles()).get(picture.from(sceneFile()));
        if (sprite.isPlaceholder()) {
            return null;
        }
        Region box = Cropping.painted(sprite.frames().get(0));
        return new Tree(box.x(), Cropping.pixels(sprite.frames().get(0), box).pixels()[0] & 255);
    }

    private FilePath sceneFile() {
        return FilePath.of(folder.resolve("wood.scene.json"));
    }
}
