package dev.groundline.check;

import dev.groundline.scene.Actor;
import dev.groundline.scene.Condition;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.NestedAction;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.Scene;
import dev.groundline.scene.ScriptSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds flags, items, counters and scenes that wait for each other in a circle, so that none of them can ever be had. */
final class Deadlocks {
    /** An action that wins a goal, once all that it needs has been won. */
    record Way(FilePath file, String pointer, Goal goal, List<Goal> needs) {}

    /** For each goal that cannot be won, its first way. */
    private final Map<Goal, Way> stuck = new LinkedHashMap<>();

    /** @param isGiven whether a goal is had from the start. So is any that has no way, as a game's code may win it */
    Deadlocks(List<Way> ways, Predicate<Goal> isGiven) {
        ways.forEach(way -> stuck.putIfAbsent(way.goal, way));
        winAllThatCanBe(ways);
        if (stuck.keySet().removeIf(isGiven)) {
            winAllThatCanBe(ways);
        }
    }

    static List<Way> waysIn(FilePath file, Scene scene) {
        Map<String, Condition> propConditions = new HashMap<>();
        PropTree tree = new PropTree(scene.props());
        for (Prop prop : scene.props()) {
            Condition when = tree.ancestorsOf(prop).stream()
                    .reduce(prop, Prop::shownWith)
                    .when();
            if (when != null) {
                propConditions.put(prop.id(), when);
            }
        }
        List<Way> ways = new ArrayList<>();
        for (int i = 0; i < scene.hotspots().size(); i++) {
            Hotspot hotspot = scene.hotspots().get(i);
            // A hotspot that is only a prop or only an actor cannot be set off until that is there.
            Condition there = Condition.ALWAYS;
            boolean needsThing = hotspot.points().isEmpty() && hotspot.on() != Hotspot.Trigger.START;
            if (needsThing && hotspot.actor() == null) {
                there = propConditions.getOrDefault(hotspot.prop(), there);
            } else if (needsThing && hotspot.prop() == null) {
                there = scene.findActor(hotspot.actor()).map(Actor::when).orElse(there);
            }
            addWays(file, hotspot.script(i), there, List.of(Goal.scene(file)), ways);
        }
        return ways;
    }

    static List<Way> waysIn(FilePath file, GameSpec game) {
        List<Way> ways = new ArrayList<>();
        game.scripts().forEach(script -> addWays(file, script, Condition.ALWAYS, List.of(), ways));
        return ways;
    }

    private static void addWays(FilePath file, ScriptSource script, Condition also, List<Goal> place, List<Way> ways) {
        for (NestedAction action : script.allActions()) {
            Goal goal = Goal.wonBy(action.effect(), file);
            if (goal != null && !goal.equals(Goal.scene(file))) {
                List<Goal> needs = new ArrayList<>(Goal.neededBy(action.guards().and(also)));
                needs.addAll(place);
                ways.add(new Way(file, action.pointer(), goal, needs));
            }
        }
    }

    /** In each circle, every way needs the goal of the next. What merely waits for a circle is left out. */
    List<List<Way>> circles() {
        List<List<Way>> circles = new ArrayList<>();
        Set<Way> met = new HashSet<>();
        for (Way first : stuck.values()) {
            List<Way> path = new ArrayList<>();
            Way way = first;
            for (; met.add(way); way = Objects.requireNonNull(stuck.get(lackOf(way)))) {
                path.add(way);
            }
            if (path.contains(way)) {
                circles.add(path.subList(path.indexOf(way), path.size()));
            }
        }
        return circles;
    }

    private void winAllThatCanBe(List<Way> ways) {
        Deque<Way> untried = new ArrayDeque<>(ways);
        Map<Goal, List<Way>> awaiting = new HashMap<>();
        while (!untried.isEmpty()) {
            Way way = untried.remove();
            Goal lack = lackOf(way);
            if (lack != null) {
                awaiting.computeIfAbsent(lack, unused -> new ArrayList<>()).add(way);
            } else if (stuck.remove(way.goal) != null) {
                untried.addAll(awaiting.getOrDefault(way.goal, List.of()));
            }
        }
    }

    private @Nullable Goal lackOf(Way way) {
        return way.needs.stream().filter(stuck::containsKey).findFirst().orElse(null);
    }
}
