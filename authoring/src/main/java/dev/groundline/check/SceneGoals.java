package dev.groundline.check;

import dev.groundline.scene.Effect;
import dev.groundline.scene.GameState;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.NestedAction;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Scripted;
import dev.groundline.scene.Term;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Plays one scene's story loosely: each hotspot within reach may set its flags, and those may open more ground. What is
 * never won so is won in no playthrough, such as a key behind its own gate.
 */
final class SceneGoals {
    /** An action that wins something, once other things have been won. */
    private record Gain(Goal goal, Hotspot hotspot, List<Goal> needs) {}

    /** What the scene wins, less what the player has been shown able to. Anything else is taken to come from elsewhere. */
    private final Set<Goal> outOfReach;

    private SceneGoals(Set<Goal> wonHere) {
        outOfReach = new HashSet<>(wonHere);
    }

    /** Where the player can get to once it has won all that it can. {@code props} are the scene's own, in file order. */
    static Reachability reachOf(
            Scene scene, World world, List<PlacedProp> props, FlagChecks flags, CheckContext project) {
        Set<String> movable = movedIn(scene);
        scene.actors().forEach(actor -> movable.add(actor.id()));
        if (props.stream().anyMatch(prop -> prop.keys().footprint() != null)) {
            project.gamesOf(world.file(), game -> !movedIn(game).isEmpty())
                    .forEach(game -> movable.addAll(movedIn(game)));
        }
        SceneGoals goals = new SceneGoals(flags.wonHere());
        Reachability reach = new Reachability(scene, world, props, term -> term.mayHold(goals::isPossible), movable);
        Walker player = world.player();
        if (player != null) {
            reach.slidesOf(player).forEach(reach::addStart);
        }
        while (goals.playOn(reach) || goals.outOfReach.removeIf(flags::isWonBefore)) {
            reach.open();
        }
        return reach;
    }

    private static Set<String> movedIn(Scripted scripts) {
        Set<String> ids = new HashSet<>(StoryMap.propsCarriedIn(scripts));
        scripts.effects(Effect.SlideTo.class).forEach(slide -> ids.add(slide.thing()));
        return ids;
    }

    /** Takes all that can be had on the ground as it now is, and returns whether there were any. */
    private boolean playOn(Reachability reach) {
        int before = outOfReach.size();
        Deque<Gain> untried = new ArrayDeque<>();
        for (Hotspot hotspot : reach.scene().hotspots()) {
            for (NestedAction action : hotspot.script(0).allActions()) {
                Goal goal = Goal.wonBy(action.effect(), reach.world().file());
                if (goal != null && outOfReach.contains(goal)) {
                    untried.add(new Gain(goal, hotspot, Goal.neededBy(action.guards())));
                }
            }
        }
        if (untried.isEmpty()) {
            return false;
        }
        HotspotReach hotspots = new HotspotReach(reach);
        Map<Goal, List<Gain>> awaiting = new HashMap<>();
        IdentityHashMap<Hotspot, Boolean> reached = new IdentityHashMap<>();
        while (!untried.isEmpty()) {
            Gain gain = untried.remove();
            Optional<Goal> lacking =
                    gain.needs.stream().filter(outOfReach::contains).findFirst();
            if (lacking.isPresent()) {
                awaiting.computeIfAbsent(lacking.get(), goal -> new ArrayList<>())
                        .add(gain);
            } else if (reached.computeIfAbsent(
                            gain.hotspot, hotspot -> hotspots.reachesWalkTo(hotspot) && hotspots.reachesArea(hotspot))
                    && outOfReach.remove(gain.goal)) {
                untried.addAll(awaiting.getOrDefault(gain.goal, List.of()));
            }
        }
        return outOfReach.size() < before;
    }

    private boolean isPossible(Term leaf) {
        return leaf.holds(GameState.NEW)
                || !outOfReach.contains(Goal.readBy(leaf.leaves().get(0)));
    }
}
