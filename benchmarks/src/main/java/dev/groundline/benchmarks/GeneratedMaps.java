package dev.groundline.benchmarks;

import dev.groundline.scene.Point;
import java.awt.Rectangle;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Seeded maps of several kinds. Queries join random cells of the largest stretch of open ones. */
final class GeneratedMaps {
    private final Random random;
    private final int queries;

    GeneratedMaps(long seed, int queries) {
        random = new Random(seed);
        this.queries = queries;
    }

    /** Open country strewn with round thickets and straight walls. */
    GridMap country(int width, int height) {
        BitSet open = cells(width * height, cell -> true);
        for (int i = 0; i < width * height / 600; i++) {
            boolean isWall = random.nextInt(3) == 0;
            int along = isWall ? 10 + random.nextInt(25) : 2 + random.nextInt(7);
            int across = isWall ? 1 : along;
            boolean upright = random.nextBoolean();
            clearOval(open, width, random.nextInt(width * height), upright ? across : along, upright ? along : across);
        }
        return map("country", width, height, open, List.of());
    }

    GridMap noise(int side, int percentBlocked) {
        BitSet open = cells(side * side, cell -> random.nextInt(100) >= percentBlocked);
        return map("random" + percentBlocked, side, side, open, List.of());
    }

    /** Noise that is smoothed four times, by the vote of each cell's neighbourhood. */
    GridMap caves(int side) {
        BitSet open = cells(side * side, cell -> random.nextInt(100) >= 46);
        for (int pass = 0; pass < 4; pass++) {
            GridMap last = new GridMap("", side, side, open, List.of(), List.of());
            open = cells(
                    side * side,
                    cell -> IntStream.range(0, 9)
                                    .filter(i -> last.isOpen(cell % side + i % 3 - 1, cell / side + i / 3 - 1))
                                    .count()
                            > 4);
        }
        return map("caves", side, side, open, List.of());
    }

    /** Rooms of many sizes, each joined to a near one by a corridor with one bend. */
    GridMap dungeon(int side) {
        BitSet open = new BitSet();
        List<Integer> rooms = new ArrayList<>();
        for (int i = 0; i < side * side / 250; i++) {
            int x = 8 + random.nextInt(side - 16);
            int y = 8 + random.nextInt(side - 16);
            dig(open, side, x - random.nextInt(7), y - random.nextInt(7), x + random.nextInt(7), y + random.nextInt(7));
            int near = rooms.stream()
                    .min(Comparator.comparingInt(room -> Math.abs(room % side - x) + Math.abs(room / side - y)))
                    .orElse(y * side + x);
            dig(open, side, x, y, near % side, y);
            dig(open, side, near % side, y, near % side, near / side);
            rooms.add(y * side + x);
        }
        return map("dungeon", side, side, open, List.of());
    }

    /** A floor with turned footprints of four to six corners. The baseline's cells are those that none touches. */
    GridMap painted(int side, int count) {
        int tile = GridMap.TILE;
        BitSet open = cells(side * side, cell -> true);
        List<List<Point>> footprints = new ArrayList<>();
        while (footprints.size() < count) {
            Point centre = new Point(random.nextDouble(3, side - 3) * tile, random.nextDouble(3, side - 3) * tile);
            double reach = random.nextDouble(0.8, 2.4) * tile;
            double turn = random.nextDouble();
            int corners = 4 + random.nextInt(3);
            List<Point> footprint = IntStream.range(0, corners)
                    .mapToDouble(i -> 2 * Math.PI * (turn + (double) i / corners))
                    .mapToObj(angle -> centre.plus(reach * Math.cos(angle), 0.6 * reach * Math.sin(angle)))
                    .toList();
            footprints.add(footprint);
            Path2D outline = new Path2D.Double();
            outline.moveTo(footprint.get(0).x(), footprint.get(0).y());
            footprint.forEach(corner -> outline.lineTo(corner.x(), corner.y()));
            Rectangle box = outline.getBounds();
            for (int y = box.y / tile; y <= (box.y + box.height) / tile; y++) {
                for (int x = box.x / tile; x <= (box.x + box.width) / tile; x++) {
                    if (outline.intersects(x * tile, y * tile, tile, tile)) {
                        open.clear(y * side + x);
                    }
                }
            }
        }
        return map("footprints" + count, side, side, open, footprints);
    }

    private GridMap map(String kind, int width, int height, BitSet open, List<List<Point>> footprints) {
        GridMap map =
                new GridMap(kind + "-" + width + "x" + height, width, height, open, footprints, new ArrayList<>());
        List<Integer> largest = List.of();
        BitSet left = (BitSet) open.clone();
        while (!left.isEmpty()) {
            List<Integer> stretch = takeStretch(map, left);
            largest = stretch.size() > largest.size() ? stretch : largest;
        }
        while (map.queries().size() < queries) {
            map.queries()
                    .add(new GridMap.Query(
                            largest.get(random.nextInt(largest.size())), largest.get(random.nextInt(largest.size()))));
        }
        return map;
    }

    /** Takes the first of the cells that are left, with all that are joined to it. */
    private static List<Integer> takeStretch(GridMap map, BitSet left) {
        List<Integer> stretch = new ArrayList<>(List.of(left.nextSetBit(0)));
        left.clear(stretch.get(0));
        for (int i = 0; i < stretch.size(); i++) {
            for (int side = 1; side < 9; side += 2) {
                int x = stretch.get(i) % map.width() + side % 3 - 1;
                int y = stretch.get(i) / map.width() + side / 3 - 1;
                if (map.isOpen(x, y) && left.get(y * map.width() + x)) {
                    left.clear(y * map.width() + x);
                    stretch.add(y * map.width() + x);
                }
            }
        }
        return stretch;
    }

    private static BitSet cells(int count, IntPredicate isOpen) {
        BitSet open = new BitSet();
        IntStream.range(0, count).filter(isOpen).forEach(open::set);
        return open;
    }

    private static void dig(BitSet open, int width, int fromX, int fromY, int toX, int toY) {
        for (int y = Math.min(fromY, toY); y <= Math.max(fromY, toY); y++) {
            open.set(y * width + Math.min(fromX, toX), y * width + Math.max(fromX, toX) + 1);
        }
    }

    private static void clearOval(BitSet open, int width, int centre, int halfWidth, int halfHeight) {
        for (int dy = 1 - halfHeight; dy < halfHeight; dy++) {
            int reach = (int) (halfWidth * Math.sqrt(1 - (double) (dy * dy) / (halfHeight * halfHeight)));
            open.clear(Math.max(0, centre + dy * width - reach), Math.max(0, centre + dy * width + reach));
        }
    }
}
