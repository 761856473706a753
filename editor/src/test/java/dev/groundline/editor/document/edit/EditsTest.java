package dev.groundline.editor.document.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.scene.Band;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Level;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.SharedList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditsTest {
    private static final FilePath HERE = new FilePath("/game/scenes/yard.scene.json");
    private static final FilePath THERE = new FilePath("/game/cave.scene.json");
    private static final Plane FAR = Plane.of("far", PlaneContent.Group.DEFAULT);
    private static final Prop BUSH = Prop.of("bush", "art/bush.png", new Point(10, 20));
    private static final Prop CLOUD =
            Prop.of("cloud", "art/cloud.png", Point.ZERO).withPlane("far");
    private static final Hotspot RUSTLE = Hotspot.DEFAULT.withId("rustle").withProp("bush");
    private static final Scene YARD = Edits.addAll(Scene.DEFAULT, List.of(FAR, BUSH, CLOUD, RUSTLE));

    @Test
    void freshIdsCountOnFromAnyCopy() {
        IdAllocator ids = new IdAllocator(Edits.add(YARD, BUSH.withId("bush-2")));

        assertThat(List.of(ids.next("oak"), ids.next("oak"), ids.next("bush"), ids.next("bush-2"), ids.next("far")))
                .containsExactly("oak", "oak-2", "bush-3", "bush-4", "far-2");
        assertThat(IdAllocator.stemOf(new FilePath("art/Chêne Vert (2).PNG"))).isEqualTo("chêne-vert-2");
        assertThat(IdAllocator.stemOf(new FilePath("keyRed.png"))).isEqualTo("key-red");
    }

    @Test
    void bandsStayInOrder() {
        Scene scene = Edits.add(Edits.add(Scene.DEFAULT, new Band(400, "near")), new Band(0, "far"));

        assertThat(scene.bands()).extracting(Band::variant).containsExactly("far", "near");
    }

    @Test
    void deletingTakesWhatCannotExistAlone() {
        assertThat(ItemDeletion.delete(YARD, List.of(ItemRef.of(FAR), ItemRef.of(BUSH)), prop -> prop))
                .isEqualTo(Scene.DEFAULT);
    }

    @Test
    void aRiderMovesOnceWithItsPlane() {
        Scene moved = ItemMoves.by(YARD, List.of(ItemRef.of(FAR), ItemRef.of(CLOUD)), new Point(5, 0));

        assertThat(moved.planes().get(0).at()).isEqualTo(new Point(5, 0));
        assertThat(moved.props()).contains(CLOUD);
    }

    @Test
    void copiesReferToEachOther() {
        Scene scene = ItemCopies.duplicate(
                        YARD, List.of(ItemRef.of(FAR), ItemRef.of(BUSH), ItemRef.of(RUSTLE)), new Point(5, 5))
                .scene();

        assertThat(scene.props())
                .endsWith(
                        BUSH.withId("bush-2").withAt(new Point(15, 25)),
                        CLOUD.withId("cloud-2").withPlane("far-2"));
        assertThat(scene.hotspots())
                .containsExactly(RUSTLE, RUSTLE.withId("rustle-2").withProp("bush-2"));
    }

    @Test
    void pastingElsewhereRewritesPathsAndDropsPlanesAndLevelsThatAreNotThere() {
        Scene upstairs = Edits.replace(YARD, ItemRef.of(BUSH), BUSH.withLevel("roof"));
        Scene clipping = ItemCopies.clipping(upstairs, HERE, List.of(ItemRef.of(BUSH), ItemRef.of(CLOUD)));

        assertThat(ItemCopies.paste(Scene.DEFAULT, THERE, clipping, Point.ZERO)
                        .scene()
                        .props())
                .containsExactly(
                        Prop.of("bush", "scenes/art/bush.png", new Point(10, 20)),
                        Prop.of("cloud", "scenes/art/cloud.png", Point.ZERO));
    }

    @Test
    void whatWouldLandOutsideTheSceneGoesToTheMiddle() {
        Point middle = new Point(400, 300);
        Point step = new Point(16, 16);
        Scene far = Edits.add(Scene.DEFAULT, BUSH.withAt(new Point(1400, 500)));

        assertThat(ItemCopies.landing(YARD, far, middle, step)).isEqualTo(new Point(-1000, -200));
        assertThat(ItemCopies.landing(Scene.DEFAULT, YARD, middle, step)).isEqualTo(Point.ZERO);
        assertThat(ItemCopies.landing(YARD, YARD, middle, step)).isEqualTo(step);
    }

    @ParameterizedTest
    @CsvSource({
        "true, false, b a X d c e",
        "true, true, b d X e a c",
        "false, false, a c X b d e",
        "false, true, a c X b d e"
    })
    void stackingPassesOnlyWhatIsOnTheSamePlane(boolean forward, boolean allTheWay, String expected) {
        List<Prop> props = Stream.of("a", "b", "X", "c", "d", "e")
                .map(id -> id.equals("X") ? BUSH.withId(id) : CLOUD.withId(id))
                .toList();
        List<ItemRef> chosen = List.of(new ItemRef(ItemKind.PROP, "a"), new ItemRef(ItemKind.PROP, "c"));

        assertThat(StackOrderEdits.shift(YARD.withProps(props), chosen, forward, allTheWay)
                        .props())
                .extracting(Prop::id)
                .containsExactly(expected.split(" ", -1));
    }

    @Test
    void anEditSharesAllThatItDoesNotTouch() {
        Scene large = Edits.addAll(
                YARD,
                IntStream.range(0, 2000).mapToObj(i -> BUSH.withId("b" + i)).toList());
        SharedList<Prop> before = SharedList.copyOf(large.props());
        SharedList<Prop> after =
                SharedList.copyOf(ItemMoves.by(large, List.of(new ItemRef(ItemKind.PROP, "b700")), new Point(1, 1))
                        .props());

        assertThat(after.nextDifference(before, 0)).isEqualTo(702);
        assertThat(after.nextDifference(before, 703)).isEqualTo(after.size());
    }

    @Test
    void aPastedLevelDoesNotTakeThePlaceOfTheMainOne() {
        FilePath file = new FilePath("/a.scene.json");
        Scene clipping = Scene.DEFAULT.withLevels(List.of(Level.MAIN));

        assertThat(ItemCopies.paste(Scene.DEFAULT, file, clipping, Point.ZERO)
                        .scene()
                        .levelIds())
                .containsExactly("main", "main-2");
    }

    @Test
    void freshIdsFillGapsAndTellLookalikesApart() {
        IdAllocator ids =
                new IdAllocator(Scene.DEFAULT.withProps(Stream.of("a", "a-2", "a-03", "a-4", "a-", "a-0", "b-123456789")
                        .map(id -> Prop.DEFAULT.withId(id))
                        .toList()));

        assertThat(Stream.of("a", "a-2", "a-03", "a-1", "a-", "a-0", "b", "b-123456789")
                        .map(ids::next))
                .containsExactly("a-3", "a-5", "a-6", "a-1", "a--2", "a-7", "b", "b-2");
    }

    @Test
    void aLevelTakesWithItThePropsThatTheirTemplatePutsThereAndNoOthers() {
        Level roof = Level.DEFAULT.withId("roof");
        Prop vane = Prop.DEFAULT.withId("vane").withUse(new FilePath("vane.prop.json"));
        Scene scene = Edits.addAll(Scene.DEFAULT, List.of(Level.MAIN, roof, vane));
        UnaryOperator<Prop> resolved = prop -> prop.withLevel("roof");

        assertThat(ItemDeletion.delete(scene, List.of(ItemRef.of(Level.MAIN)), resolved)
                        .props())
                .containsExactly(vane);
        assertThat(ItemDeletion.delete(scene, List.of(ItemRef.of(roof)), resolved)
                        .props())
                .isEmpty();
    }
}
