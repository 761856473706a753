package dev.groundline.solve;

import dev.groundline.check.Validator;
import dev.groundline.format.Problem;
import dev.groundline.format.ProblemException;
import dev.groundline.project.ProjectGraph;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.solve.Solution.Verdict;
import dev.groundline.solve.StoryPart.PartKind;
import dev.groundline.world.Assets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Finds whether a story can be ended from every state, with a shortest way to an ending or into a dead end. */
public final class StorySolver {
    public static final Duration USUAL_TIME = Duration.ofMinutes(2);

    /** The most that the slack of counters which rise and fall is multiplied by. */
    private static final int MOST_GENEROUS = 16;

    private final StoryModel model;
    private final StateSets sets;
    private final StateSpace space;
    private final Deadline deadline;
    private final Closure winning;

    private StorySolver(StoryModel model, Deadline deadline) {
        this.model = model;
        this.sets = model.sets;
        this.deadline = deadline;
        space = new StateSpace(model, deadline);
        winning = space.reached.leadingTo(this::endings);
    }

    /**
     * Searches the story of a located game file or first scene. It is cut short once {@code time} is up, or when the
     * thread is interrupted.
     *
     * @throws ProblemException where a file of the story has an error
     */
    public static Solution solve(FilePath start, Assets assets, Duration time) {
        StoryScripts story = new StoryScripts(start, assets.documents());
        Validator validator = new Validator(assets);
        List<Problem> errors = ProjectGraph.ofExits(assets.documents(), List.of(start)).files().stream()
                .flatMap(file -> validator.errors(file).stream())
                .distinct()
                .toList();
        if (!errors.isEmpty()) {
            throw new ProblemException(errors);
        }
        return solve(story, assets, time);
    }

    static Solution solve(StoryScripts story, Assets assets, Duration time) {
        Deadline deadline = new Deadline(time);
        try {
            for (int generosity = 1; generosity <= MOST_GENEROUS; generosity *= 4) {
                StorySolver solver = new StorySolver(new StoryModel(story, assets, generosity, deadline), deadline);
                if (solver.countsAreExact()) {
                    return solver.solution();
                }
            }
            return Solution.cutShort("a counter rises and falls without limit, and how far it goes may matter");
        } catch (SearchCutShort limit) {
            return Solution.cutShort(String.valueOf(limit.getMessage()));
        }
    }

    private boolean countsAreExact() {
        return IntStream.range(0, sets.domains().size())
                .allMatch(variable -> !(sets.domains().get(variable) instanceof CounterRange range)
                        || space.zones().stream()
                                .filter(zone -> zone.scene != null)
                                .allMatch(zone -> range.isExactFor(space.reached.in(zone), variable, sets)
                                        && range.isExactFor(winning.in(zone), variable, sets)));
    }

    private Solution solution() {
        if (!sets.contains(winning.in(space.start.zone), space.opening)) {
            String reason = model.story.effects(Effect.EndGame.class).isEmpty()
                    ? "it has no \"end\" action"
                    : "no player can get to an \"end\" action";
            return new Solution(
                    Verdict.NO_ENDING,
                    reason,
                    WayRecorder.record(model, space, new WaySearch.FoundWay(List.of(), 0)),
                    List.of(),
                    unreached());
        }
        int[] stuck = space.zones().stream()
                .mapToInt(zone -> sets.minus(space.reached.in(zone), winning.in(zone)))
                .toArray();
        if (IntStream.of(stuck).allMatch(set -> set == StateSets.NONE)) {
            return new Solution(Verdict.SOLVED, "", wayTo(this::endings, winning), List.of(), unreached());
        }
        ToIntFunction<Zone> goals = zone -> stuck[zone.index];
        return new Solution(
                Verdict.DEAD_END, "", wayTo(goals, space.reached.leadingTo(goals)), deadEnds(), unreached());
    }

    private int endings(Zone zone) {
        return zone.scene == null ? space.reached.in(zone) : StateSets.NONE;
    }

    private Solution.Walkthrough wayTo(ToIntFunction<Zone> goals, Closure useful) {
        WaySearch.FoundWay way = new WaySearch(space, goals, useful, deadline).from(space.start, space.opening);
        if (way == null) {
            throw new SearchCutShort(
                    "the way leads past a place that only the arrow keys get round, and a playthrough has none");
        }
        return WayRecorder.record(model, space, way);
    }

    private List<StoryPart> deadEnds() {
        Set<StoryPart> found = new HashSet<>();
        for (Situation situation : space.situations()) {
            for (Transition transition : situation.transitions) {
                if (!found.contains(transition.cause())) {
                    int after =
                            sets.after(sets.and(winning.in(situation.zone), transition.guard()), transition.change());
                    if (sets.minus(after, winning.in(transition.to().zone)) != StateSets.NONE) {
                        found.add(transition.cause());
                    }
                }
            }
        }
        return model.story.parts().stream().filter(found::contains).toList();
    }

    private List<StoryPart> unreached() {
        List<StoryPart> found = new ArrayList<>();
        for (StoryPart part : model.story.parts()) {
            if (!space.ran.contains(part)
                    && (part.kind() != PartKind.ITEM_USE || model.triesUse(part))
                    && found.stream()
                            .noneMatch(outer -> outer.file().equals(part.file()) && outer.holds(part.pointer()))) {
                found.add(part);
            }
        }
        return found;
    }
}
