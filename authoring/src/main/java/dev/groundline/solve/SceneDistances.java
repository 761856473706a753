package dev.groundline.solve;

import dev.groundline.scene.FilePath;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fewest exits between each two scenes, taken either way and whatever they need. */
final class SceneDistances {
    private final Map<FilePath, Integer> numbers = new HashMap<>();
    private final int[][] distances;

    SceneDistances(List<Zone> zones) {
        zones.stream()
                .map(zone -> zone.scene)
                .filter(Objects::nonNull)
                .forEach(scene -> numbers.putIfAbsent(scene, numbers.size()));
        List<BitSet> neighbours =
                Stream.generate(BitSet::new).limit(numbers.size()).toList();
        for (Zone zone : zones) {
            for (ZoneEdge edge : zone.outgoing) {
                if (edge.to.scene != null) {
                    neighbours.get(numberOf(zone.scene)).set(numberOf(edge.to.scene));
                    neighbours.get(numberOf(edge.to.scene)).set(numberOf(zone.scene));
                }
            }
        }
        distances = new int[numbers.size()][numbers.size()];
        for (int from = 0; from < distances.length; from++) {
            int[] row = distances[from];
            for (Deque<Integer> open = new ArrayDeque<>(List.of(from)); !open.isEmpty(); ) {
                int scene = open.remove();
                for (int next : neighbours.get(scene).stream().toArray()) {
                    if (next != from && row[next] == 0) {
                        row[next] = row[scene] + 1;
                        open.add(next);
                    }
                }
            }
        }
    }

    /** -1 for what is no scene. */
    int numberOf(@Nullable Object place) {
        return numbers.getOrDefault(place, -1);
    }

    /** The length of the shortest tree that joins a scene to the first {@code count} of some others, which it reorders. No tour of them is shorter. */
    int spanning(int start, int[] scenes, int count) {
        int[] gaps = new int[count];
        Arrays.fill(gaps, Integer.MAX_VALUE);
        int length = 0;
        int joined = start;
        for (int left = count; left > 0; left--) {
            int nearest = 0;
            for (int i = 0; i < left; i++) {
                gaps[i] = Math.min(gaps[i], distances[joined][scenes[i]]);
                nearest = gaps[i] < gaps[nearest] ? i : nearest;
            }
            length += gaps[nearest];
            joined = scenes[nearest];
            scenes[nearest] = scenes[left - 1];
            gaps[nearest] = gaps[left - 1];
        }
        return length;
    }
}
