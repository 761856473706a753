package dev.groundline.check;

import dev.groundline.format.Reference;
import dev.groundline.format.Words;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Condition.Term;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scene;
import dev.groundline.world.PlacedProp;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Checks that each flag which a scene tests is set somewhere: in it, or in a scene or a game that leads to it. */
final class FlagChecks {
    private final Project project;
    private final Report report;
    private final Set<String> setHere;

    FlagChecks(Scene scene, Project project, Report report) {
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
                for (Term term : when.terms()) {
                    if (!isSet(term.flag())) {
                        unset(term.flag(), "/props/" + i + "/use");
                    }
                }
            }
        }
    }

    private boolean isSet(String flag) {
        return setHere.contains(flag) || isSetBefore(flag);
    }

    private void unset(String flag, String pointer) {
        if (report.wants(Code.UNSET_FLAG, pointer) && !report.isDamaged("/hotspots")) {
            Set<String> known = new LinkedHashSet<>(setHere);
            known.addAll(project.storyAround(report.file()).flagsSetBefore(report.file()));
            String remedy = Suggestion.meant(flag, known)
                    .map(name -> "Did you mean " + Words.quote(name) + "?")
                    .orElse("Set it in an action, or, if the game's own code sets it, ignore \"unset-flag\".");
            String message = "The flag " + Words.quote(flag)
                    + " is tested, but neither this scene nor any that leads to it sets it. " + remedy;
            report.add(Code.UNSET_FLAG, pointer, message);
        }
    }
}
