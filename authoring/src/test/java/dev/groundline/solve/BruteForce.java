package dev.groundline.solve;

import dev.groundline.navigation.Spot;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameState;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Point;
import dev.groundline.scene.Polygons;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Step;
import dev.groundline.story.Game;
import dev.groundline.story.GameListener;
import dev.groundline.world.Assets;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Plays every click, item and reply of a {@link RandomStory} from every state, one state at a time, with nothing left out. */
final class BruteForce {
    private static final Rest ENDED = new Rest(TestStory.GAME, GameState.NEW, new Spot(0, 0, 0), null, null);

    /** The scenes' files, the hotspots' ids and the replies' texts that ran. */
    final Set<String> ran = new HashSet<>();

    private final Game first;
    private final Map<Rest, Integer> lengths = new LinkedHashMap<>();
    private final Map<Rest, Set<Rest>> sources = new HashMap<>();
    private final Deque<Rest> open = new ArrayDeque<>();
    private final Set<Rest> winning = new HashSet<>();
    private final Assets assets;

    private record Rest(FilePath scene, GameState state, Spot spot, String progress, Spot goal) {}

    BruteForce(TestStory story) {
        assets = story.assets();
        first = Game.open(TestStory.GAME, assets);
        listenTo(first);
        arrive(first, 0);
    }

    /** False where there are more states than that. */
    boolean search(int most) {
        while (!open.isEmpty() && lengths.size() <= most) {
            Rest from = open.remove();
            for (Step.Move move : movesIn(gameAt(from))) {
                Game game = gameAt(from);
                listenTo(game);
                game.perform(move);
                sources.computeIfAbsent(arrive(game, lengths.get(from) + 1), absent -> new HashSet<>())
                        .add(from);
            }
        }
        for (Deque<Rest> back = new ArrayDeque<>(List.of(ENDED)); !back.isEmpty(); ) {
            Rest rest = back.remove();
            if (winning.add(rest)) {
                back.addAll(sources.getOrDefault(rest, Set.of()));
            }
        }
        return open.isEmpty();
    }

    Solution.Verdict verdict() {
        return !lengths.containsKey(ENDED)
                ? Solution.Verdict.NO_ENDING
                : winning.containsAll(lengths.keySet()) ? Solution.Verdict.SOLVED : Solution.Verdict.DEAD_END;
    }

    /** To the nearest dead end, or else to the nearest ending. */
    int moves() {
        return lengths.get(lengths.keySet().stream()
                .filter(rest -> !winning.contains(rest))
                .findFirst()
                .orElse(ENDED));
    }

    private void listenTo(Game game) {
        game.addListener(new GameListener() {
            @Override
            public void sceneOpened(World world) {
                ran.add(world.scene().title(world.file()));
            }

            @Override
            public void scriptBegan(FilePath file, String name) {
                ran.add(name);
            }

            @Override
            public void acted(Step.Move move) {
                ran.add(move instanceof Step.PickReply pick ? pick.text() : "");
            }
        });
    }

    private Rest arrive(Game game, int length) {
        StateSpace.settle(game, () -> {});
        Walker player = game.world().player();
        GameState state = game.state();
        Rest rest = game.ended() != null
                ? ENDED
                : new Rest(
                        game.world().file(),
                        state.withItems(state.items().stream().sorted().toList()),
                        player.spot(),
                        game.replies().isEmpty() ? null : Bookmark.progressOf(game),
                        player.isWalking() ? player.lastWalk().goal() : null);
        if (lengths.putIfAbsent(rest, length) == null && game.ended() == null && game.settled()) {
            open.add(rest);
        }
        return rest;
    }

    private Game gameAt(Rest rest) {
        World world = new World(
                rest.scene, assets.documents().read(rest.scene, Scene.class).orThrow(), assets, rest.state);
        world.player().placeAt(rest.spot);
        if (rest.goal != null) {
            world.player().walkTo(rest.goal);
        }
        return first.branch(world, rest.progress);
    }

    private static List<Step.Move> movesIn(Game game) {
        List<Step.Move> moves = new ArrayList<>();
        game.replies().forEach(reply -> moves.add(new Step.PickReply(reply.text())));
        if (!moves.isEmpty()) {
            return moves;
        }
        List<String> items = game.state().items();
        for (int x = 20; x < 40 * RandomStory.BAYS; x += 40) {
            Point wall = new Point(x, 25);
            moves.add(new Step.Click(new Point(x, 75), null, null));
            for (Hotspot hotspot : game.world().scene().hotspots()) {
                if (Polygons.contains(hotspot.points(), x, 75)) {
                    moves.addAll(List.of(
                            new Step.Click(new Point(x - 11, 75), null, null),
                            new Step.Click(new Point(x + 11, 75), null, null)));
                }
            }
            moves.addAll(game.hotspotAt(x, 25) == null ? List.of() : List.of(new Step.Click(wall, null, null)));
            items.forEach(item -> moves.add(new Step.Click(wall, null, item)));
        }
        items.forEach(item -> moves.addAll(List.of(new Step.LookAt(item), new Step.Click(Point.ZERO, null, item))));
        moves.addAll(items.size() == 2 ? List.of(new Step.Combine(items.get(0), items.get(1))) : List.of());
        return moves;
    }
}
