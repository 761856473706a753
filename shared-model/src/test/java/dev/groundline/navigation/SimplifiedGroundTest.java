package dev.groundline.navigation;

import static dev.groundline.navigation.RandomTerrain.rectangle;
import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.scene.Point;
import dev.groundline.scene.Size;
import dev.groundline.tiles.GridProjection;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SimplifiedGroundTest {
    @Test
    void joinsAndPartsThePlacesThatTheExactGroundDoes() {
        int joined = 0;
        int parted = 0;
        int leftOut = 0;
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            Terrain terrain = strewn(random, seed % 2 == 0);
            double radius = List.of(0, 3, 5, 7).get(seed / 2 % 4);
            Ground exact = terrain.ground(radius);
            Ground simple = terrain.simplified(radius);
            List<Spot> places = Stream.concat(
                            exact.islands(0).stream()
                                    .filter(island -> island.area() > 1)
                                    .map(Island::inside),
                            Stream.generate(() -> spot(random)).limit(40).filter(exact::contains))
                    .toList();
            for (Spot from : places) {
                for (Spot to : places) {
                    boolean connects = exact.connects(from, to);
                    if (simple.connects(from, to) != connects) {
                        throw new AssertionError("Seed " + seed + ": " + from + " to " + to + " is " + connects);
                    }
                    joined += connects ? 1 : 0;
                    parted += connects ? 0 : 1;
                }
            }
            leftOut += (int) Stream.generate(() -> spot(random))
                    .limit(100)
                    .filter(spot -> simple.contains(spot) && !exact.contains(spot))
                    .count();
        }
        assertThat(List.of(joined, parted, leftOut)).allMatch(count -> count > 100);
    }

    @Test
    void leavesOutARowThatCanBeWalkedRoundUntilItMeetsBothWalls() {
        Terrain terrain = new Terrain(2000, 2000, 1, true);
        for (int i = 1; i < 199; i++) {
            terrain.put("post" + i, 0, true, rectangle(1000, 10 * i + 1, 1010, 10 * i + 9));
        }
        Ground ground = terrain.ground(2);
        assertThat(ground.simplified().contains(new Spot(1005, 1005, 0))).isTrue();

        terrain.put("north", 0, true, rectangle(1000, 1, 1010, 9));
        assertThat(ground.simplified().islands(0)).hasSize(1);
        terrain.put("south", 0, true, rectangle(1000, 1991, 1010, 1999));
        assertThat(ground.simplified().islands(0)).hasSize(2);
    }

    @Test
    void aProbeFindsTheGroundThatTheMeshHas() {
        for (int seed = 0; seed < 12; seed++) {
            Ground meshed = strewn(new Random(seed), seed % 2 == 0).ground(4);
            Terrain large = strewn(new Random(seed), seed % 2 == 0);
            for (int i = 0; i < 100; i++) {
                large.put("far" + i, 0, true, rectangle(500 + 20 * i, 0, 510 + 20 * i, 10));
            }
            Random random = new Random(seed);
            Stream.generate(() -> spot(random))
                    .limit(200)
                    .forEach(spot -> assertThat(large.ground(4).probe(spot)).isEqualTo(meshed.contains(spot)));
        }
    }

    private static Spot spot(Random random) {
        return new Spot(400 * random.nextDouble(), 400 * random.nextDouble(), 0);
    }

    /** Tiles or a slanted area, under long boxes and outlines of any shape, which keep to one side of it. */
    private static Terrain strewn(Random random, boolean tiled) {
        Terrain terrain = new Terrain(400, 400, 1, false);
        if (tiled) {
            BitSet walkable = new BitSet();
            int rarity = 3 + random.nextInt(30);
            for (int i = 0; i < 40 * 40; i++) {
                walkable.set(i, random.nextInt(rarity) > 0);
            }
            terrain.setTiles(0, new TileFloor(GridProjection.square(new Size(10, 10)), 40, 40, walkable, new BitSet()));
        } else {
            terrain.put(
                    "floor",
                    0,
                    false,
                    List.of(new Point(0, 150), new Point(250, 0), new Point(400, 300), new Point(90, 400)));
        }
        for (int i = 10 + random.nextInt(40); i > 0; i--) {
            int x = random.nextInt(tiled ? 100 : 400);
            int y = random.nextInt(400);
            int width = 2 + random.nextInt(70);
            List<Point> outline = random.nextBoolean()
                    ? rectangle(x, y, x + width, y + 2 + 140 / width)
                    : Stream.generate(() -> new Point(x + random.nextInt(width), y + random.nextInt(width)))
                            .limit(3 + random.nextInt(3))
                            .toList();
            terrain.put("block" + i, 0, true, outline);
        }
        return terrain;
    }
}
