package dev.groundline.navigation;

import static dev.groundline.navigation.RandomTerrain.rectangle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.groundline.scene.Point;
import dev.groundline.scene.Size;
import dev.groundline.tiles.GridProjection;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class GroundTest {
    private final Terrain field = new Terrain(400, 400, 1, true);
    private final Terrain painted = new Terrain(400, 400, 2, false);

    private static Spot at(double x, double y) {
        return new Spot(x, y, 0);
    }

    private static TileFloor tiles(String... rows) {
        BitSet walkable = new BitSet();
        BitSet solid = new BitSet();
        String cells = String.join("", rows);
        for (int i = 0; i < cells.length(); i++) {
            walkable.set(i, cells.charAt(i) == '.');
            solid.set(i, cells.charAt(i) == '#');
        }
        return new TileFloor(GridProjection.square(new Size(10, 10)), rows[0].length(), rows.length, walkable, solid);
    }

    @Test
    void goesRoundABlockByItsCorners() {
        field.put("block", 0, true, rectangle(150, 150, 250, 250));
        Route route = field.ground(0).route(at(50, 200), at(350, 200));
        assertThat(route.reached()).isTrue();
        assertThat(route.length()).isCloseTo(323.6, within(0.01));
        assertThat(route.points()).containsExactly(at(50, 200), at(150, 250), at(250, 250), at(350, 200));
    }

    @Test
    void aClickOutsideASlantedEdgeEndsOnItAndComesBack() {
        painted.put("slope", 0, false, List.of(new Point(0, 0), new Point(300, 70), new Point(0, 310)));
        Ground ground = painted.ground(0);
        Route there = ground.route(at(20, 100), at(301, 333));
        assertThat(there.reached()).isFalse();
        assertThat(240 * there.end().x() + 300 * there.end().y()).isCloseTo(93_000, within(1e-6));
        assertThat(ground.contains(there.end())).isTrue();
        assertThat(ground.route(there.end(), at(20, 100)).points()).containsExactly(there.end(), at(20, 100));
    }

    @Test
    void overlappingAreasAreOneFloor() {
        painted.put("west", 0, false, rectangle(0, 0, 200, 100));
        painted.put("east", 0, false, rectangle(150, 20, 400, 120));
        assertThat(painted.ground(0).route(at(10, 50), at(390, 50)).points()).hasSize(2);
        assertThat(painted.ground(0).outlines(0, Point.ZERO, new Point(1000, 1000)))
                .singleElement()
                .satisfies(ring -> assertThat(ring).hasSize(8));
    }

    @Test
    void aRouteBendsRoundACrateAndStraightensWhenItGoes() {
        Ground ground = field.ground(0);
        field.put("crate", 0, true, rectangle(180, 20, 220, 60));
        assertThat(ground.route(at(50, 200), at(350, 200)).length()).isEqualTo(300);
        field.put("crate", 0, true, rectangle(180, 180, 220, 220));
        assertThat(ground.route(at(50, 200), at(350, 200)).points()).hasSize(4);
        field.remove("crate");
        assertThat(ground.route(at(50, 200), at(350, 200)).length()).isEqualTo(300);
    }

    @Test
    void theRevisionChangesOnlyWithTheGround() {
        field.put("crate", 0, true, rectangle(1, 1, 2, 2));
        long revision = field.revision();
        field.put("crate", 0, true, rectangle(1, 1, 2, 2));
        field.remove("nothing");
        field.setTiles(0, null);
        field.setPassages(List.of());
        assertThat(field.revision()).isEqualTo(revision);
        field.remove("crate");
        assertThat(field.revision()).isNotEqualTo(revision);
    }

    @Test
    void aStartOffTheGroundStepsOntoItFirst() {
        field.put("crate", 0, true, rectangle(100, 100, 200, 200));
        assertThat(field.ground(0).route(at(110, 150), at(20, 20)).points())
                .containsExactly(at(110, 150), at(100, 150), at(20, 20));
        assertThat(field.ground(0).slide(at(110, 150), 3, 0)).isEqualTo(at(107, 150));
    }

    @Test
    void aLevelWithNoGroundGivesNoWalk() {
        assertThat(painted.ground(0).route(at(1, 1), at(9, 9)).points()).containsExactly(at(1, 1));
        assertThat(painted.ground(0).nearest(at(1, 1))).isNull();
    }

    @Test
    void aPolygonThatCrossesItselfBlocksBothLobes() {
        field.put("bow", 0, true, List.of(new Point(0, 0), new Point(99, 99), new Point(99, 0), new Point(0, 99)));
        assertThat(field.ground(0).contains(at(10, 50))).isFalse();
        assertThat(field.ground(0).contains(at(90, 50))).isFalse();
        assertThat(field.ground(0).contains(at(50, 90))).isTrue();
    }

    @Test
    void longAreasThatCrossManyTimesMakeOneFloor() {
        for (int i = 0; i < 400; i += 16) {
            painted.put("street" + i, 0, false, rectangle(0, i, 400, i + 4));
            painted.put("avenue" + i, 0, false, rectangle(i, 0, i + 4, 400));
        }
        assertThat(painted.ground(0).islands(0))
                .extracting(Island::area)
                .singleElement()
                .satisfies(area -> assertThat(area).isCloseTo(400.0 * 400 - 300 * 300, within(1e-3)));
        assertThat(painted.ground(0).connects(at(1, 1), at(387, 399))).isTrue();
    }

    @Test
    void blocksThatTouchAtACornerAreNoWayThrough() {
        field.put("a", 0, true, rectangle(100, 100, 200, 200));
        field.put("b", 0, true, rectangle(200, 200, 300, 300));
        Ground ground = field.ground(0);
        double round = 2 * Math.hypot(50, 50) + 200;
        assertThat(ground.route(at(150, 250), at(250, 150)).length()).isCloseTo(round, within(1e-6));
        Spot inTheNook = ground.route(at(150, 250), at(200, 200)).end();
        assertThat(ground.route(inTheNook, at(250, 150)).length()).isGreaterThan(300);
        Spot pushing = at(190, 210);
        for (int i = 0; i < 20; i++) {
            pushing = ground.slide(pushing, 2, -2);
        }
        assertThat(pushing.x()).isLessThan(200);
    }

    @Test
    void aGoalInARoofedHouseIsReachedByTheDoor() {
        painted.setTiles(0, tiles(".......", ".#####.", ".#...#.", ".###.#.", "......."));
        painted.setTiles(1, tiles("       ", " ..... ", " ..... ", " ..... ", "       "));
        Route route = painted.ground(0).route(at(25, 5), at(25, 25));
        assertThat(route.points())
                .containsExactly(at(25, 5), at(10, 10), at(10, 40), at(40, 40), at(40, 30), at(25, 25));
        Route toRoof = painted.ground(0).route(at(25, 5), new Spot(25, 25, 1));
        assertThat(toRoof.reached()).isFalse();
        assertThat(toRoof.end()).isEqualTo(at(25, 25));
    }

    @Test
    void paintingATileReroutes() {
        painted.setTiles(0, tiles("...", "..."));
        assertThat(painted.ground(0).route(at(5, 5), at(25, 5)).points()).hasSize(2);
        painted.setTiles(0, tiles(".#.", "..."));
        assertThat(painted.ground(0).route(at(5, 5), at(25, 5)).points()).hasSize(4);
    }

    @Test
    void aDoorMustBeAtLeastTwiceTheRadiusWide() {
        painted.setTiles(0, tiles("...", "...", "#.#", "...", "..."));
        assertThat(painted.ground(5).connects(at(10, 10), at(20, 40))).isTrue();
        assertThat(painted.ground(5.5).connects(at(10, 10), at(20, 40))).isFalse();
    }

    @Test
    void passagesKeepTheirDirectionAndLength() {
        painted.put("yard", 0, false, rectangle(0, 0, 100, 100));
        painted.put("roof", 1, false, rectangle(0, 0, 100, 100));
        Spot roof = new Spot(10, 50, 1);
        Passage slide = new Passage(new Spot(20, 50, 1), at(20, 50), 32, true);
        painted.setPassages(List.of(slide));
        Ground ground = painted.ground(0);
        Route down = ground.route(roof, at(90, 50));
        assertThat(down.length()).isEqualTo(112);
        assertThat(down.passageAt(0)).isNull();
        assertThat(down.passageAt(1)).isEqualTo(slide);
        assertThat(ground.connects(at(90, 50), roof)).isFalse();

        painted.setPassages(List.of(slide, new Passage(new Spot(90, 0, 1), at(90, 100), 100, false)));
        assertThat(ground.route(at(90, 50), roof).passageAt(1).from()).isEqualTo(at(90, 100));
        assertThat(painted.ground(8).route(at(90, 50), roof).points()).contains(at(90, 100), new Spot(90, 0, 1));
    }

    @Test
    void anUnreachableGoalEndsOnItsOwnLevelIfItCan() {
        painted.put("yard", 0, false, rectangle(0, 0, 400, 400));
        painted.put("porch", 1, false, rectangle(0, 0, 50, 50));
        painted.put("tower", 1, false, rectangle(300, 0, 400, 50));
        painted.setPassages(List.of(new Passage(at(10, 10), new Spot(10, 10, 1), 5, false)));
        assertThat(painted.ground(0).route(at(350, 20), new Spot(350, 20, 1)).end())
                .isEqualTo(new Spot(50, 20, 1));
    }

    @Test
    void ofEquallyNearPointsTheOneWithTheShortestWalkWins() {
        painted.put("yard", 0, false, rectangle(0, 0, 400, 100));
        painted.put("deck", 1, false, rectangle(0, 0, 400, 100));
        painted.put("hole", 1, true, rectangle(100, 10, 140, 90));
        painted.setPassages(List.of(new Passage(at(300, 50), new Spot(300, 50, 1), 5, false)));
        assertThat(painted.ground(0).route(at(10, 50), new Spot(120, 50, 1)).end())
                .isEqualTo(new Spot(140, 50, 1));
    }

    @Test
    void arrowKeysSlideAlongAnEdge() {
        assertThat(field.ground(0).slide(at(100, 1), 3, -3)).isEqualTo(at(103, 0));
        field.put("fence", 0, true, rectangle(200, 0, 201, 400));
        assertThat(field.ground(0).slide(at(199, 50), 9, 0)).isEqualTo(at(200, 50));
    }

    @Test
    void randomSpotsAreReachableNearAndRepeatable() {
        field.put("wall", 0, true, rectangle(200, 0, 210, 400));
        BitSet levels = BitSet.valueOf(new long[] {1});
        Point centre = new Point(190, 200);
        for (long seed = 0; seed < 100; seed++) {
            Spot spot = field.ground(0).randomReachable(at(9, 9), centre, 50, levels, seed);
            assertThat(spot.x()).isLessThanOrEqualTo(200);
            assertThat(spot.point().distanceTo(centre)).isLessThanOrEqualTo(50);
            assertThat(field.ground(0).randomReachable(at(9, 9), centre, 50, levels, seed))
                    .isEqualTo(spot);
        }
        assertThat(field.ground(0).randomReachable(at(9, 9), centre, Double.POSITIVE_INFINITY, levels, 1))
                .isNotNull();
        assertThat(field.ground(0).randomReachable(at(9, 9), new Point(350, 200), 50, levels, 1))
                .isNull();
    }

    @Test
    void aChangeAmongManyFootprintsRemakesOnlyTheCellsNearIt() {
        Terrain forest = new Terrain(1_000_000, 1_000_000, 1, true);
        for (int i = 0; i < 40_000; i++) {
            int x = 990_000 - i % 200 * 100;
            int y = 990_000 - i / 200 * 100;
            forest.put("tree" + i, 0, true, rectangle(x, y, x + 40, y + 40));
        }
        Ground ground = forest.ground(0);
        assertThat(ground.route(at(979_990, 980_020), at(980_050, 980_020)).length())
                .isCloseTo(40 + 2 * Math.hypot(10, 20), within(1e-6));
        List<MeshCell> far = ground.mesh(0).cellsAt(985_050_000, 985_050_000);
        forest.put("crate", 0, true, rectangle(980_045, 980_010, 980_060, 980_030));
        assertThat(ground.contains(at(980_050, 980_020))).isFalse();
        assertThat(ground.mesh(0).cellsAt(985_050_000, 985_050_000))
                .isNotEmpty()
                .isEqualTo(far);
    }
}
