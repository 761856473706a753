package dev.groundline.check;

import dev.groundline.check.Deadlocks.Way;
import dev.groundline.format.Words;
import dev.groundline.references.Reference;
import dev.groundline.scene.Condition;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Scripted;
import dev.groundline.scene.Term;
import dev.groundline.world.PlacedProp;
import dev.groundline.writing.DocumentWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks that conditions can hold: each flag, item and counter that a file tests can be won, in it or on the way to it. */
final class FlagChecks {
    /** A longer circle of flags is named only this far. */
    private static final int MOST_NAMED = 6;

    private final CheckContext project;
    private final CheckReport report;
    private final Set<Goal> wonHere = new LinkedHashSet<>();

    /** For a scene or a game file. */
    FlagChecks(Scripted scripts, CheckContext project, CheckReport report) {
        this.project = project;
        this.report = report;
        if (scripts instanceof GameSpec game) {
            game.flags().forEach(flag -> wonHere.add(Goal.flag(flag)));
        }
        wonHere.addAll(Goal.wonIn(scripts, report.file()));
    }

    Set<Goal> wonHere() {
        return wonHere;
    }

    /** Asking reads the scenes round this one, so it is left until it matters. */
    boolean isWonBefore(Goal goal) {
        return project.storyAround(report.file()).isWonBefore(report.file(), goal);
    }

    void check(Reference reference) {
        boolean isTest = reference.key().type().javaType() == Condition.class
                || reference.key().name().equals("item");
        if (isTest) {
            requireWon(new Goal(reference.refers(), reference.text()), reference.pointer());
        }
    }

    void templates(List<PlacedProp> props) {
        for (int i = 0; i < props.size(); i++) {
            Condition when = props.get(i).keys().when();
            if (when != null && props.get(i).source().when() == null) {
                for (Term leaf : when.leaves()) {
                    requireWon(Goal.readBy(leaf), "/props/" + i + "/use");
                }
            }
        }
    }

    /** Why a condition cannot hold, with the remedy, where its own terms show that. */
    static @Nullable String contradiction(Condition when) {
        Set<Term> terms = when.terms().size() < 2 ? Set.of() : Set.copyOf(when.terms());
        for (Term term : when.terms()) {
            if (term instanceof Term.FlagTerm flag && terms.contains(flag.opposite())) {
                return "it needs " + Words.quote(flag.flag()) + " both set and unset. Remove one of the two.";
            } else if (term instanceof Term.NotTerm not && terms.contains(not.term())) {
                return "it needs both " + DocumentWriter.inline(not.term())
                        + " and the opposite. Remove one of the two.";
            } else if (term instanceof Term.CounterTerm count && !hasValue(count.counter(), when)) {
                return "no value of " + Words.quote(count.counter()) + " is within all its bounds. Widen them.";
            }
        }
        return null;
    }

    /** If any value is within some bounds, then one of the bounds is. */
    private static boolean hasValue(String counter, Condition when) {
        List<Term.CounterTerm> tests = when.terms().stream()
                .flatMap(term -> term instanceof Term.CounterTerm count
                                && count.counter().equals(counter)
                        ? Stream.of(count)
                        : Stream.empty())
                .toList();
        return tests.stream()
                .flatMap(test -> Stream.of(test.atLeast(), test.atMost(), test.exactly()))
                .filter(Objects::nonNull)
                .anyMatch(value -> tests.stream().allMatch(test -> test.accepts(value)));
    }

    /** Checks the condition that a reference is in, in any kind of file. */
    static void selfContradiction(Reference reference, CheckReport report) {
        String fault = reference.key().get(reference.owner()) instanceof Condition when ? contradiction(when) : null;
        if (fault != null) {
            String key = "/" + reference.key().name();
            String pointer =
                    reference.pointer().substring(0, reference.pointer().lastIndexOf(key)) + key;
            report.add(ProblemCode.NEVER_TRUE, pointer, "This never holds, since " + fault);
        }
    }

    void cycles(Scene scene) {
        List<Way> own = Deadlocks.waysIn(report.file(), scene);
        boolean anyWaits = own.stream().anyMatch(way -> way.needs().stream().anyMatch(need -> !need.isScene()));
        if (!anyWaits || report.isDamaged("/hotspots")) {
            return;
        }
        // A flag of the same name in an unrelated scene hides a circle from the whole story, but not from this scene.
        List<List<Way>> circles =
                new ArrayList<>(new Deadlocks(own, goal -> !goal.isScene() && isWonBefore(goal)).circles());
        // The story is read only where this scene cannot win all that it needs by itself.
        if (!new Deadlocks(own, goal -> false).circles().isEmpty()
                || own.stream().flatMap(way -> way.needs().stream()).anyMatch(this::isSetElsewhere)) {
            circles.addAll(project.storyAround(report.file()).circles(report.file(), own));
        }
        Set<Way> reported = new HashSet<>();
        for (List<Way> circle : circles) {
            for (int i = 0; i < circle.size(); i++) {
                if (circle.get(i).file().equals(report.file()) && reported.add(circle.get(i))) {
                    cycle(circle, i);
                }
            }
        }
    }

    private boolean isSetElsewhere(Goal need) {
        return !need.isScene() && !wonHere.contains(need);
    }

    private void cycle(List<Way> circle, int first) {
        String chain = IntStream.rangeClosed(1, Math.min(circle.size(), MOST_NAMED))
                .mapToObj(step ->
                        circle.get((first + step) % circle.size()).goal().inWords())
                .collect(Collectors.joining(", which needs "));
        String message = "This action never runs: " + circle.get(first).goal().inWords() + " needs " + chain
                + (circle.size() > MOST_NAMED ? ", and so on round" : "")
                + ". Take a flag out of one \"when\", or set one of them somewhere else.";
        report.add(ProblemCode.FLAG_CYCLE, circle.get(first).pointer(), message);
    }

    private void requireWon(Goal goal, String pointer) {
        ProblemCode code = goal.kind() == Refers.FLAG
                ? ProblemCode.UNSET_FLAG
                : goal.kind() == Refers.ITEM ? ProblemCode.UNGIVEN_ITEM : ProblemCode.UNSET_COUNTER;
        if (wonHere.contains(goal)
                || isWonBefore(goal)
                || !report.wants(code, pointer)
                || report.isDamaged("/hotspots")
                || report.hasErrorIn(pointer)) {
            return;
        }
        List<String> known = Stream.concat(
                        wonHere.stream(), project.storyAround(report.file()).wonBefore(report.file()).stream())
                .filter(other -> other.kind() == goal.kind())
                .map(Goal::name)
                .distinct()
                .toList();
        String verb = goal.kind() == Refers.FLAG ? "set" : goal.kind() == Refers.ITEM ? "give" : "change";
        String remedy = Suggestion.meant(goal.name(), known)
                .map(name -> "Did you mean " + Words.quote(name) + "?")
                .orElse(
                        goal.kind() == Refers.FLAG
                                ? "Set it in an action, or, if the game's own code sets it, ignore \"unset-flag\"."
                                : "Add an action that " + verb + "s it.");
        String where = report.document() instanceof Scene
                ? "neither this scene nor any that leads to it "
                : "nothing in the story ";
        report.add(
                code,
                pointer,
                "The " + Words.word(goal.kind()) + " " + Words.quote(goal.name()) + " is tested, but " + where + verb
                        + "s it. " + remedy);
    }
}
