package dev.groundline.pipeline.export;

import dev.groundline.pipeline.Pictures;
import dev.groundline.pipeline.Scenes;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a valid game of three scenes from a seed. In its templates, each capital word stands for a random part. */
final class RandomGame {
    static final int WIDTH = 72;
    static final int HEIGHT = 48;

    private static final Pattern PART = Pattern.compile("\\b[A-Z]{2,}\\b");
    private static final int SCENES = 3;
    private static final List<String> STATES =
            List.of("idle", "walk", "talk", "bow", "idle.up", "idle.left", "walk.down", "talk.left");

    private final Random random;
    private final Path folder;

    /** The scene that is being written. */
    private int scene;

    private int depth;

    private RandomGame(Path folder, Random random) {
        this.folder = folder;
        this.random = random;
    }

    static Path write(Path folder, Random random) throws IOException {
        return new RandomGame(folder, random).game();
    }

    private Path game() throws IOException {
        for (int i = 0; i < 3; i++) {
            Files.writeString(
                    folder.resolve("tune" + i + ".wav"),
                    "RIFF....WAVEfmt \20\0\0\0\1\0\1\0@\37\0\0@\37\0\0\1\0\10\0data\2\0\0\0..",
                    StandardCharsets.ISO_8859_1);
        }
        for (String name : List.of("fox", "owl", "cat")) {
            character(name);
        }
        for (scene = 0; scene < SCENES; scene++) {
            scene();
        }
        scene = 0;
        picture("items", 8, 4);
        return file(
                "a.game.json",
                """
                'scene': 's0.scene.json', 'flags': ['FLAG'], 'music': [TRACKS], 'nothingFits': [ACTIONS], 'items': [
                  {'id': 'key', 'image': 'items.png', 'region': [0, 0, 4, 4], 'do': [ACTIONS]},
                  {'id': 'gem', 'image': 'items.png', 'region': [4, 0, 4, 4], 'uses': [{'item': 'key' WHEN, 'do': [ACTIONS]}]}]""");
    }

    private void character(String name) throws IOException {
        picture(name, 12, 9 * 2 * STATES.size());
        List<String> states = STATES.stream()
                .filter(state -> !state.contains(".") || random.nextBoolean())
                .toList();
        IntFunction<String> variant = index -> states.stream()
                .map(state -> "'%s': {'image': '%s.png', 'region': [0, %d, 12, 9], 'frames': [6, 9]}"
                        .formatted(state, name, 9 * (index * STATES.size() + STATES.indexOf(state))))
                .collect(Collectors.joining(", "));
        file(
                name + ".character.json",
                "'speed': 150, 'variants': [{'id': 'near', 'states': {%s}}, {'id': 'far', 'states': {%s}}]"
                        .formatted(variant.apply(0), variant.apply(1)));
    }

    private void scene() throws IOException {
        picture("ground" + scene, WIDTH, HEIGHT);
        StringJoiner props = new StringJoiner(",\n");
        for (int i = 0; i < 5; i++) {
            picture("prop" + scene + i, 48, 20);
            props.add("{'id': '%s', 'image': 'prop%d%d.png', 'frames': [16, 20], 'at': CORNER WHEN %s %s}"
                    .formatted(prop(i), scene, i, "STAND", i == 0 ? "" : pick("", "", "", ", 'parent': 'p0'")));
        }
        file(
                "s" + scene + ".scene.json",
                """
                'view': [48, 36], 'size': [72, 48], 'music': [TRACKS] SETTING,
                'planes': [{'id': 'ground', 'image': 'ground%d.png'} COVER], 'props': [%s],
                'actors': [{'id': 'fox', 'character': 'fox.character.json', 'at': POINT},
                           {'id': 'owl', 'character': 'owl.character.json', 'at': CORNER WHEN HABIT},
                           {'id': 'cat', 'character': 'cat.character.json', 'at': CORNER WHEN HABIT}],
                'walk': [{'id': 'floor', 'points': [[0, 0], [72, 0], [72, 48], [0, 48]] WHEN},
                         {'id': 'pit', 'points': AREA, 'blocked': true WHEN}],
                'entries': [{'id': 'door', 'at': POINT}, {'id': 'gate', 'at': POINT, 'facing': 'FACING'}],
                'moods': [{'id': 'day' WHEN}, {'id': 'dusk', 'ambient': '#8080a0', 'sun': {}, 'fade': 0.2 WHEN}],
                'lights': [{'id': 'lamp', 'on': 'THING', 'radius': 30, 'height': 9 WHEN}],
                'emitters': [{'id': 'smoke', 'on': 'THING', 'count': 2, 'size': 3 WHEN}],
                'hotspots': [%s]"""
                        .formatted(
                                scene, props, several(7, i -> "{'id': 'h" + i + "', TRIGGER WHEN, 'do': [ACTIONS]}")));
    }

    /** The first three are in every scene. */
    private String prop(int index) {
        return index < 3 ? "p" + index : "p" + scene + index;
    }

    private String part(String name) {
        return switch (name) {
            case "FLAG" -> pick("a", "b", "c", "d");
            case "ITEM" -> pick("key", "gem");
            case "ACTOR" -> pick("fox", "owl", "cat");
            case "PROP" -> prop(random.nextInt(5));
            case "THING" -> pick("ACTOR", "PROP");
            case "FACING" -> pick("left", "right", "up", "down");
            case "SOUND" -> "tune" + random.nextInt(3) + ".wav";
            case "SMALL" -> String.valueOf(random.nextInt(4) - 1);
            case "POINT" -> "[%d, %d]".formatted(random.nextInt(WIDTH), random.nextInt(HEIGHT));
            case "CORNER" -> "[%d, %d]".formatted(random.nextInt(WIDTH + 40) - 25, random.nextInt(HEIGHT + 30) - 15);
            case "AREA" -> {
                int x = random.nextInt(WIDTH - 20);
                int y = random.nextInt(HEIGHT - 20);
                yield "[[%d, %d], [%d, %2$d], [%3$d, %d], [%1$d, %4$d]]".formatted(x, y, x + 24, y + 20);
            }
            case "WHEN" -> pick("", "", ", 'when': [TERM]", ", 'when': [TERM, TERM]");
            case "TERM" ->
                pick(
                        "'FLAG'",
                        "'!FLAG'",
                        "'!FLAG'",
                        "{'has': 'ITEM'}",
                        "{'not': {'has': 'ITEM'}}",
                        "{'counter': 'n', '" + pick("atLeast", "atMost", "equals") + "': SMALL}",
                        "{'any': [TERM, ['FLAG', TERM]]}");
            case "TRACKS" ->
                several(random.nextInt(3), i -> "{'file': 'SOUND', 'volume': " + pick("0", "1") + " WHEN}");
            case "SETTING" ->
                pick(
                        "",
                        ", 'camera': {'mode': 'fixed', 'at': [9, 6]}",
                        ", 'bands': [{'top': 0, 'variant': 'far'}, {'top': 24, 'variant': 'near'}]",
                        ", 'mirrors': [{'id': 'pond', 'points': AREA WHEN}]");
            case "COVER" -> pick("", "", ", {'id': 'wall', 'image': 'ground0.png', 'front': true, 'at': [36, 0] WHEN}");
            case "STAND" ->
                pick(
                        "",
                        ", 'fps': 0, 'loop': false",
                        ", 'loop': false",
                        ", 'footprint': [[0, 12], [16, 12], [8, 20]]",
                        ", 'baseline': [[0, 9], [16, 20]]",
                        ", 'seeThrough': 0.4",
                        ", 'visible': false",
                        ", 'opacity': 0");
            case "HABIT" ->
                pick(
                        "",
                        "",
                        ", 'facing': 'FACING'",
                        ", 'state': 'bow'",
                        ", 'opacity': 0",
                        ", 'blur': 2",
                        ", 'scale': 1.5",
                        ", 'wander': {'pause': 0.2}",
                        ", 'patrol': [POINT, POINT]");
            case "TRIGGER" ->
                pick(
                        "'on': 'start'",
                        "'on': 'enter', 'points': AREA",
                        "'points': AREA",
                        "'points': AREA, 'walkTo': POINT",
                        "'points': AREA, 'item': 'ITEM'",
                        "'prop': 'PROP'",
                        "'prop': 'PROP', 'walkUp': 9",
                        "'actor': 'ACTOR'",
                        "'actor': 'ACTOR', 'walkUp': 9");
            case "ACTIONS" -> several(depth > 3 ? 0 : 1 + random.nextInt(2), i -> "{ACTION WHEN}");
            case "ACTION" ->
                pick(
                        "'set': 'FLAG'",
                        "'clear': 'FLAG'",
                        "'give': 'ITEM'",
                        "'take': 'ITEM'",
                        "'add': 'n', 'by': SMALL",
                        "'say': 'Hi', 'speaker': 'THING', 'seconds': 0.2",
                        "'sound': 'SOUND', 'volume': " + pick("0", "1"),
                        "'music': 'SOUND', 'volume': " + pick("0", "1"),
                        "'walkTo': POINT, 'actor': 'ACTOR'",
                        "'face': 'FACING', 'actor': 'ACTOR'",
                        "'play': 'bow', 'actor': 'ACTOR'",
                        "'follow': 'fox', 'distance': 9, 'actor': '" + pick("owl", "cat") + "'",
                        "'carry': 'PROP', 'actor': 'ACTOR'",
                        "'drop': 'PROP'",
                        "'move': 'THING', 'to': POINT, 'seconds': 0.1",
                        "'animate': 'PROP', 'seconds': 0.1, 'reverse': " + random.nextBoolean(),
                        "'camera': {'on': 'THING', 'zoom': 1.5}, 'seconds': 0.1",
                        "'goTo': 's" + random.nextInt(SCENES) + ".scene.json'",
                        "'goTo': 's" + random.nextInt(SCENES) + ".scene.json', 'entry': '" + pick("door", "gate") + "'",
                        "'if': [TERM], 'then': [ACTIONS], 'else': [ACTIONS]",
                        "'together': [ACTIONS]",
                        "'choose': [{'text': 'Yes', 'once': true, 'again': true WHEN, 'do': [ACTIONS]}, {'text': 'No' WHEN}]");
            default -> throw new IllegalArgumentException(name);
        };
    }

    private String expanded(String template) {
        depth++;
        String text = PART.matcher(template).replaceAll(word -> Matcher.quoteReplacement(expanded(part(word.group()))));
        depth--;
        return text;
    }

    private Path file(String name, String keys) throws IOException {
        depth = -2;
        return Scenes.write(folder.resolve(name), "{'version': 1, " + expanded(keys) + "}");
    }

    /** Solid but for a few holes. */
    private void picture(String name, int width, int height) throws IOException {
        Pictures.save(
                folder.resolve(name + ".png"),
                Pictures.draw(width, height, (x, y) -> x % 16 == 3 && y % 9 == 2 ? 0 : random.nextInt() | 0xff000000));
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static String several(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(",\n"));
    }
}
