package dev.groundline.editor.panels.character;

import dev.groundline.art.Frame;
import dev.groundline.scene.Direction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The usual orders of directions down a sheet, and which of them a sheet's pictures bear out. */
final class RowLayouts {
    /** The more usual first, which settles what the pictures do not. */
    private static final List<List<Direction>> USUAL = Stream.of(
                    "↓←→↑ ↑←↓→ ↓↑←→ ↑→↓← ↓→↑← ↓←↑→ ↓↑→← ↑↓←→ ↓→←↑ ←→↑↓ →←↓↑ →↑←↓ →↓←↑ ←↑→↓",
                    "↓↘→↗↑↖←↙ ↓↙←↖↑↗→↘ ↑↗→↘↓↙←↖ ↑↖←↙↓↘→↗ →↘↓↙←↖↑↗ →↗↑↖←↙↓↘ ←↖↑↗→↘↓↙ ←↙↓↘→↗↑↖ ↓←→↑↙↘↖↗ ↙↓↘←→↖↑↗",
                    "↓→↑ ↓←↑ ↓↑→ ↑→↓ →↓↑ ↓↘→↗↑ ↑↗→↘↓")
            .flatMap(line -> Stream.of(line.split(" ")))
            .map(RowLayouts::parse)
            .toList();

    /** What each place down the list costs a layout, beside a cue that is worth up to 1. */
    private static final double RARITY = 0.02;

    /** Opposite sides may differ from mirror images by this share of how they differ as they are. */
    private static final double MIRRORED = 0.75;

    private static final double MIRROR_WEIGHT = 10;
    private static final double LEAN_WEIGHT = 2;

    private RowLayouts() {}

    static List<List<Direction>> of(int rows) {
        return USUAL.stream().filter(layout -> layout.size() == rows).toList();
    }

    static String arrows(List<Direction> layout) {
        return layout.stream().map(Direction::arrow).collect(Collectors.joining(" "));
    }

    /** The layout of some rows of frames; empty unless one row is another seen from the other side. */
    static Optional<List<Direction>> recognise(List<List<Frame>> rows) {
        List<List<Direction>> layouts = of(rows.size()).stream()
                .filter(layout -> layout.containsAll(List.of(Direction.LEFT, Direction.RIGHT)))
                .toList();
        if (layouts.isEmpty() || rows.stream().anyMatch(List::isEmpty)) {
            return Optional.empty();
        }
        List<RowAverage> figures = RowAverage.of(rows);
        return Optional.of(Collections.min(
                        layouts,
                        Comparator.comparingDouble(
                                layout -> misfit(layout, figures) + RARITY * layouts.indexOf(layout))))
                .filter(layout -> {
                    RowAverage left = figures.get(layout.indexOf(Direction.LEFT));
                    RowAverage right = figures.get(layout.indexOf(Direction.RIGHT));
                    return left.difference(right, true) < MIRRORED * left.difference(right, false);
                });
    }

    /** Each row should mirror its opposite, the front should have the face, and a side should have it ahead. */
    private static double misfit(List<Direction> layout, List<RowAverage> figures) {
        double mostDetail =
                figures.stream().mapToDouble(RowAverage::detail).max().orElseThrow();
        double misfit = 0;
        for (int row = 0; row < layout.size(); row++) {
            Direction direction = layout.get(row);
            RowAverage figure = figures.get(row);
            misfit += MIRROR_WEIGHT * figure.difference(figures.get(layout.indexOf(direction.mirrored())), true)
                    - direction.y() * figure.detail() / Math.max(1, mostDetail)
                    - LEAN_WEIGHT * direction.x() * figure.lean();
        }
        return misfit;
    }

    private static List<Direction> parse(String arrows) {
        List<Direction> layout = new ArrayList<>();
        for (int i = 0; i < arrows.length(); i++) {
            String arrow = arrows.substring(i, i + 1);
            Direction.ALL.stream().filter(each -> each.arrow().equals(arrow)).forEach(layout::add);
        }
        return List.copyOf(layout);
    }
}
