package dev.groundline.sorting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.frame.ScratchList;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LongCycleTest {
    private static final int SIDE = 60;

    /** Each is behind the next: steep tiles lead up to the right, and props lead back down and to the left. */
    @Test
    void aRingOfManyTilesAndPropsIsBrokenAtOnePlaceFromEveryCamera() {
        List<Square> ring = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            Point rising = new Point(50 * i + SIDE, 380 - 50 * i);
            ring.add(new Square(50 * i, 400 - 50 * i, List.of(rising.plus(-SIDE, 140), rising)));
        }
        for (int i = 0; i < 9; i++) {
            ring.add(new Square(400, 50 + 50 * i, 110 + 40 * i));
        }
        for (int i = 1; i < 9; i++) {
            ring.add(new Square(400 - 50 * i, 480, 460 + i));
        }
        ring.add(new Square(-50, 440, 470));
        ActionLayer layer = new ActionLayer();
        ring.forEach(square -> square.standIn(layer));

        assertThat(layer.brokenPairs()).containsExactly(List.of(ring.get(ring.size() - 1), ring.get(0)));
        for (int i = 0; i < ring.size(); i++) {
            Square back = ring.get(i);
            Square front = ring.get((i + 1) % ring.size());
            List<DepthSortable> seen = seenAt(layer, Math.max(back.left, front.left), Math.max(back.top, front.top));

            assertThat(seen).containsSubsequence(i + 1 < ring.size() ? List.of(back, front) : List.of(front, back));
        }
    }

    private static List<DepthSortable> seenAt(ActionLayer layer, double x, double y) {
        ScratchList<DepthSortable> things = new ScratchList<>();
        layer.collect(x, y, x + 1, y + 1, things);
        layer.sort(things);
        return IntStream.range(0, things.size()).mapToObj(things::get).toList();
    }

    private static final class Square extends DepthSortable {
        private final Baseline.Sloped slope;

        Square(double x, double y, double line) {
            super(Rank.PROP);
            slope = null;
            occupy(x, y, x + SIDE, y + SIDE, line);
        }

        Square(double x, double y, List<Point> rising) {
            super(Rank.TILE);
            slope = new Baseline.Sloped(rising);
            occupy(x, y, x + SIDE, y + SIDE, rising.get(1).y());
        }

        @Override
        public String id() {
            return null;
        }

        @Override
        public void draw(DrawList list, FrameContext frameContext) {}

        @Override
        public Baseline.Sloped slope() {
            return slope;
        }

        @Override
        protected boolean isSlopedTile() {
            return slope != null;
        }
    }
}
