package dev.groundline.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.groundline.scene.Size;
import dev.groundline.tiles.GridProjection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Published grid maps, with lengths that others have worked out. */
class MovingAiMapsTest {
    private static final Path FOLDER = Path.of(System.getProperty("groundline.samples", ""), "pathfinding");

    private List<String> rows;

    @BeforeEach
    void needsTheSamples() {
        assumeTrue(Files.isDirectory(FOLDER));
    }

    @Test
    void arenaLengthsAreExact() throws IOException {
        Ground ground = load("arena");
        List<double[]> cases = table("arena.euclid.tsv", 0);
        assertThat(cases).hasSize(160);
        for (double[] row : cases) {
            Route route = ground.route(new Spot(row[0], row[1], 0), new Spot(row[2], row[3], 0));
            assertThat(route.reached()).isTrue();
            assertThat(route.length()).isCloseTo(row[4], within(1e-4));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"arena", "den520d", "brc202d", "8room_000", "maze512-32-0", "random512-10-0"})
    void noRouteIsLongerThanOnTheGridOrLeavesTheGround(String map) throws IOException {
        Ground ground = load(map);
        for (double[] row : table(map + ".map.scen", 4)) {
            Spot goal = new Spot(row[2] + 0.5, row[3] + 0.5, 0);
            Route route = ground.route(new Spot(row[0] + 0.5, row[1] + 0.5, 0), goal);
            assertThat(route.end()).isEqualTo(goal);
            assertThat(route.length()).isLessThan(row[4] + 0.01);
            for (int leg = 0; leg + 1 < route.points().size(); leg++) {
                assertOnGround(route.points().get(leg), route.points().get(leg + 1));
            }
        }
    }

    private void assertOnGround(Spot from, Spot to) {
        for (double along = 0.1; along < from.distanceTo(to); along += 0.37) {
            Spot at = from.towards(to, along);
            if (!isOpen(at.x() + 1e-6, at.y() + 1e-6) && !isOpen(at.x() - 1e-6, at.y() - 1e-6)) {
                throw new AssertionError("The leg from " + from + " to " + to + " leaves the ground at " + at);
            }
        }
    }

    private boolean isOpen(double x, double y) {
        return y < rows.size() && x < rows.get(0).length() && rows.get((int) y).charAt((int) x) == '.';
    }

    private Ground load(String map) throws IOException {
        rows = Files.readAllLines(FOLDER.resolve(map + ".map")).stream().skip(4).toList();
        String cells = String.join("", rows);
        BitSet open = new BitSet();
        for (int i = 0; i < cells.length(); i++) {
            open.set(i, cells.charAt(i) == '.');
        }
        int width = rows.get(0).length();
        Terrain terrain = new Terrain(width, rows.size(), 1, false);
        terrain.setTiles(
                0, new TileFloor(GridProjection.square(new Size(1, 1)), width, rows.size(), open, new BitSet()));
        return terrain.ground(0);
    }

    private static List<double[]> table(String file, int firstColumn) throws IOException {
        return Files.readAllLines(FOLDER.resolve(file)).stream()
                .skip(1)
                .filter(line -> !line.isBlank())
                .map(line -> Arrays.stream(line.split("\\s+"))
                        .skip(firstColumn)
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toList();
    }
}
