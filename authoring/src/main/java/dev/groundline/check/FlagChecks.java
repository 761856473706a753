package dev.groundline.check;

import dev.groundline.check.Deadlocks.Goal;
import dev.groundline.check.Deadlocks.Way;
import dev.groundline.format.Words;
import dev.groundline.references.Reference;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Term;
import dev.groundline.world.PlacedProp;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks that conditions can hold: each flag that a scene tests can be set, in it or on the way to it. */
final class FlagChecks {
    /** A longer circle of flags is named only this far. */
    private static final int MOST_NAMED = 6;

    private final Scene scene;
    private final CheckContext project;
    private final CheckReport report;
    private final Set<String> setHere;

    FlagChecks(Scene scene, CheckContext project, CheckReport report) {
        this.scene = scene;
        this.project = project;
        this.report = report;
        setHere = new LinkedHashSet<>(StoryMap.flagsSetIn(scene));
    }

    Set<String> setHere() {
        return setHere;
    }

    /** Asking reads the scenes round this one, so it is left until it matters. */
    boolean isSetBefore(String flag) {
        return project.storyAround(report.file()).isSetBefore(report.file(), flag);
    }

    void check(Reference reference) {
        boolean isTest = reference.key().name().equals("when");
        if (reference.refers() == Refers.FLAG && isTest && !isSet(reference.text())) {
            unset(reference.text(), reference.pointer());
        }
    }

    void templates(List<PlacedProp> props) {
        for (int i = 0; i < props.size(); i++) {
            Condition when = props.get(i).keys().when();
            if (when != null && props.get(i).source().when() == null) {
                for (Term term : when.leaves()) {
                    if (term instanceof Term.FlagTerm flag && !isSet(flag.flag())) {
                        unset(flag.flag(), "/props/" + i + "/use");
                    }
                }
            }
        }
    }

    /** A flag that a condition needs both set and unset. */
    static @Nullable String contradiction(Condition when) {
        if (when.terms().size() < 2) {
            return null;
        }
        Set<Term> terms = Set.copyOf(when.terms());
        return when.requiredFlags().stream()
                .filter(flag -> terms.contains(new Term.FlagTerm(flag, false)))
                .findFirst()
                .orElse(null);
    }

    /** Checks the condition that a reference is a term of, in any kind of file. */
    static void selfContradiction(Reference reference, CheckReport report) {
        if (reference.refers() == Refers.FLAG
                && reference.key().get(reference.owner()) instanceof Condition when
                && reference.text().equals(contradiction(when))) {
            String message = "This never holds, since it needs " + Words.quote(reference.text())
                    + " both set and unset. Remove one of the two.";
            report.add(ProblemCode.NEVER_TRUE, CheckReport.owner(reference.pointer()), message);
        }
    }

    void cycles() {
        List<Way> own = Deadlocks.waysIn(report.file(), scene);
        boolean anyWaits = own.stream().anyMatch(way -> way.needs().stream().anyMatch(need -> !need.isScene()));
        if (!anyWaits || report.isDamaged("/hotspots")) {
            return;
        }
        // A flag of the same name in an unrelated scene hides a circle from the whole story, but not from this scene.
        List<List<Way>> circles =
                new ArrayList<>(new Deadlocks(own, goal -> !goal.isScene() && isSetBefore(goal.name())).circles());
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
        return !need.isScene() && !setHere.contains(need.name());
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

    private boolean isSet(String flag) {
        return setHere.contains(flag) || isSetBefore(flag);
    }

    private void unset(String flag, String pointer) {
        if (report.wants(ProblemCode.UNSET_FLAG, pointer) && !report.isDamaged("/hotspots")) {
            Set<String> known = new LinkedHashSet<>(setHere);
            known.addAll(project.storyAround(report.file()).flagsSetBefore(report.file()));
            String remedy = Suggestion.meant(flag, known)
                    .map(name -> "Did you mean " + Words.quote(name) + "?")
                    .orElse("Set it in an action, or, if the game's own code sets it, ignore \"unset-flag\".");
            String message = "The flag " + Words.quote(flag)
                    + " is tested, but neither this scene nor any that leads to it sets it. " + remedy;
            report.add(ProblemCode.UNSET_FLAG, pointer, message);
        }
    }
}
