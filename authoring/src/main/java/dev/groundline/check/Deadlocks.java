package dev.groundline.check;

import dev.groundline.format.Words;
import dev.groundline.scene.Action;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTree;
import dev.groundline.scene.Scene;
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

/** Finds flags and scenes that wait for each other in a circle, so that none of them can ever be had. */
final class Deadlocks {
    /** Something that a story can win: a flag, or the way into a located scene. */
    record Goal(String name, boolean isScene) {
        static Goal flag(String flag) {
            return new Goal(flag, false);
        }

        static Goal scene(FilePath file) {
            return new Goal(file.value(), true);
        }

        String inWords() {
            return isScene ? "the scene " + Words.quote(new FilePath(name).fileName()) : Words.quote(name);
        }
    }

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
            for (int k = 0; k < hotspot.actions().size(); k++) {
                Action action = hotspot.actions().get(k);
                Goal goal = action.effect() instanceof Effect.SetFlag set
                        ? Goal.flag(set.flag())
                        : action.effect() instanceof Effect.GoTo exit
                                ? Goal.scene(exit.scene().from(file))
                                : null;
                if (goal != null && !goal.equals(Goal.scene(file))) {
                    List<String> flags = new ArrayList<>(hotspot.when().requiredFlags());
                    flags.addAll(action.when().requiredFlags());
                    // A hotspot that is only a prop cannot be set off until that is there.
                    if (hotspot.points().isEmpty() && hotspot.on() != Hotspot.Trigger.START) {
                        flags.addAll(propConditions
                                .getOrDefault(hotspot.prop(), Condition.ALWAYS)
                                .requiredFlags());
                    }
                    List<Goal> needs =
                            new ArrayList<>(flags.stream().map(Goal::flag).toList());
                    needs.add(Goal.scene(file));
                    ways.add(new Way(file, "/hotspots/" + i + "/do/" + k, goal, needs));
                }
            }
        }
        return ways;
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
