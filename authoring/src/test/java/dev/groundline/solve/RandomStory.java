package dev.groundline.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Small games with a little of everything. Each scene is a corridor of five bays, with gates between them. */
final class RandomStory {
    static final List<String> ITEMS = List.of("key", "rope");
    static final int BAYS = 5;

    private final Random random;
    private final int scenes;
    private int names;

    private RandomStory(long seed) {
        random = new Random(seed);
        scenes = 1 + random.nextInt(3);
    }

    static TestStory of(long seed) {
        return new RandomStory(seed).story();
    }

    private TestStory story() {
        TestStory story = new TestStory(
                "'items': [{'id': 'key', 'image': 'dot.png', 'do': %s}, {'id': 'rope', 'image': 'dot.png', 'uses': [%s]}], 'nothingFits': %s"
                        .formatted(
                                sometimes(5) ? actions(1) : "[]",
                                some(2, () -> "{'item': 'key', 'when': %s, 'do': %s}"
                                        .formatted(condition(), actions(1))),
                                sometimes(6) ? actions(1) : "[]"));
        for (int scene = 0; scene < scenes; scene++) {
            List<String> hotspots = new ArrayList<>();
            for (int count = 1 + random.nextInt(4); count > 0; count--) {
                hotspots.add(hotspot(actions(0)));
            }
            hotspots.add(random.nextInt(hotspots.size()), hotspot("[" + exit((scene + 1) % scenes) + "]"));
            if (scene == scenes - 1) {
                hotspots.add(TestStory.onWall(
                        "end", 4, "'when': [{'any': [%s, %s]}], 'do': [{'end': 'won'}]".formatted(term(), term())));
            }
            int gate = 40 * (1 + random.nextInt(BAYS - 1));
            String gates = sometimes(3)
                    ? "{'id': 'gate', 'blocked': true, 'points': %s, 'when': [%s]}"
                            .formatted(TestStory.box(gate - 3, 45, gate + 3, 105), term())
                    : "";
            story.scene(
                    nameOf(scene),
                    """
                    'walk': [%s, %s], 'entries': [{'id': 'far', 'at': [180, 75]}],
                    'props': [{'id': 'crate', 'image': 'dot.png', 'at': [75, 0], 'footprint': [[2, 45], [8, 45], [8, 105], [2, 105]], 'visible': %b}],"""
                            .formatted(TestStory.CORRIDOR, gates, sometimes(5)),
                    hotspots.toArray(String[]::new));
        }
        return story;
    }

    private String hotspot(String actions) {
        String id = "h" + names++;
        String keys = "'when': %s, 'do': %s".formatted(condition(), actions);
        int bay = sometimes(8) ? random.nextInt(BAYS) : names % (BAYS - 1);
        if (sometimes(6)) {
            return "{'id': '%s', 'on': 'enter', 'points': %s, %s}"
                    .formatted(id, TestStory.box(40 * bay + 12, 45, 40 * bay + 28, 105), keys);
        } else if (sometimes(12) && !actions.contains("goTo")) {
            return "{'id': '%s', 'on': 'start', %s}".formatted(id, keys);
        }
        return TestStory.onWall(
                id,
                bay,
                (sometimes(2) ? "'walkTo': " + place() + ", " : "")
                        + (sometimes(6) ? "'item': '" + item() + "', " : "")
                        + keys);
    }

    private String actions(int depth) {
        return "[" + action(depth) + ", " + some(2, () -> action(depth)) + "]";
    }

    private String action(int depth) {
        String when = "'when': " + (sometimes(4) ? condition() : "[]");
        return switch (random.nextInt(depth < 2 ? 17 : 14)) {
            case 0, 1, 2, 3 -> "{'set': '%s', %s}".formatted(flag(), when);
            case 4 -> "{'clear': '%s', %s}".formatted(flag(), when);
            case 5, 6 -> "{'give': '%s', %s}".formatted(item(), when);
            case 7 -> "{'take': '%s', %s}".formatted(item(), when);
            case 8 -> "{'add': 'n', 'when': [{'counter': 'n', 'atMost': 1}]}";
            case 9 -> "{'add': 'n', 'by': -1, 'when': [{'counter': 'n', 'atLeast': 1}]}";
            case 10 -> "{'say': 'Hm.', 'seconds': 0.02, %s}".formatted(when);
            case 11 ->
                sometimes(2)
                        ? exit(random.nextInt(scenes))
                        : "{'end': 'early', 'when': [%s, %s]}".formatted(term(), term());
            case 12 -> "{'move': 'crate', 'to': [%d, 0], 'seconds': 0.02}".formatted(sometimes(2) ? 115 : 300);
            case 13 -> depth > 0 ? "{'set': 'idle'}" : "{'walkTo': %s, %s}".formatted(place(), when);
            case 14 -> "{'if': [%s], 'then': %s, 'else': %s}".formatted(term(), actions(depth + 1), actions(depth + 1));
            case 15 -> "{'choose': [%s, %s]}".formatted(reply(depth), reply(depth));
            default -> "{'together': [%s, %s]}".formatted(action(2), action(2));
        };
    }

    private String reply(int depth) {
        return "{'text': 'r%d', 'when': %s, 'once': %b, 'again': %b, 'do': %s}"
                .formatted(names++, condition(), sometimes(3), sometimes(5), actions(depth + 1));
    }

    private String exit(int scene) {
        return "{'goTo': '%s.scene.json'%s}".formatted(nameOf(scene), sometimes(3) ? ", 'entry': 'far'" : "");
    }

    private String condition() {
        return sometimes(3) ? "[" + term() + "]" : "[]";
    }

    private String term() {
        return switch (random.nextInt(9)) {
            case 0, 1, 2 -> "'" + flag() + "'";
            case 3, 4 -> "'!" + flag() + "'";
            case 5 -> "{'has': '" + item() + "'}";
            case 6 ->
                "{'counter': 'n', '%s': %d}"
                        .formatted(List.of("atLeast", "atMost", "equals").get(random.nextInt(3)), random.nextInt(3));
            case 7 -> "{'any': [%s, %s]}".formatted(term(), term());
            default -> "{'not': " + term() + "}";
        };
    }

    private String place() {
        return "[" + (40 * random.nextInt(BAYS) + 20) + ", 75]";
    }

    private String flag() {
        return "f" + random.nextInt(3);
    }

    private String item() {
        return ITEMS.get(random.nextInt(ITEMS.size()));
    }

    private String some(int most, Supplier<String> one) {
        return Stream.generate(one)
                .limit(random.nextInt(most + 1))
                .map(each -> each + ", ")
                .collect(Collectors.joining());
    }

    private boolean sometimes(int oneIn) {
        return random.nextInt(oneIn) == 0;
    }

    private static String nameOf(int scene) {
        return Character.toString('a' + scene);
    }
}
