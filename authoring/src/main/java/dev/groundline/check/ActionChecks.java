package dev.groundline.check;

import dev.groundline.format.Words;
import dev.groundline.scene.Action;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Term;
import dev.groundline.writing.DocumentWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the hotspots and actions that can never run, or never do anything, from the scene's script alone. */
final class ActionChecks {
    private final Scene scene;
    private final CheckContext project;
    private final CheckReport report;
    private final Set<String> carried;

    /** The start hotspots so far that always leave the scene. */
    private final List<Hotspot> openingExits = new ArrayList<>();

    private ActionChecks(Scene scene, CheckContext project, CheckReport report) {
        this.scene = scene;
        this.project = project;
        this.report = report;
        carried = Set.copyOf(StoryMap.propsCarriedIn(scene));
    }

    static void check(Scene scene, CheckContext project, CheckReport report) {
        ActionChecks checks = new ActionChecks(scene, project, report);
        for (int i = 0; i < scene.hotspots().size(); i++) {
            Hotspot hotspot = scene.hotspots().get(i);
            // A condition that contradicts itself is reported where it stands.
            if (!report.hasErrorIn("/hotspots/" + i) && FlagChecks.contradiction(hotspot.when()) == null) {
                checks.hotspot(hotspot, "/hotspots/" + i);
            }
        }
    }

    private void hotspot(Hotspot hotspot, String pointer) {
        String name = "The hotspot " + Words.quote(hotspot.id());
        if (hotspot.on() == Hotspot.Trigger.ENTER) {
            needsPlayer(pointer, name + " runs when the player walks in");
        } else if (hotspot.walkTo() != null) {
            needsPlayer(pointer + "/walkTo", name + " sends the player somewhere first");
        }
        boolean opens = hotspot.on() == Hotspot.Trigger.START;
        for (Hotspot exit : opens ? openingExits : List.<Hotspot>of()) {
            if (hotspot.when().terms().containsAll(exit.when().terms())) {
                String message = name + " never runs, since " + Words.quote(exit.id())
                        + " comes first and leaves the scene. List it earlier, or remove it.";
                report.add(ProblemCode.DEAD_ACTION, pointer, message);
                return;
            }
        }
        // A start hotspot's condition is read before earlier ones run, so it may no longer hold.
        if (alwaysLeaves(hotspot, opens ? Condition.ALWAYS : hotspot.when(), pointer) && opens) {
            openingExits.add(hotspot);
        }
    }

    /** Checks each action in turn, keeping track of what is sure to hold by then. */
    private boolean alwaysLeaves(Hotspot hotspot, Condition atFirst, String owner) {
        Set<Term> sure = new HashSet<>(atFirst.terms());
        for (int i = 0; i < hotspot.actions().size(); i++) {
            Action action = hotspot.actions().get(i);
            String pointer = owner + "/do/" + i;
            List<Term> open = action.when().terms().stream()
                    .filter(term -> !sure.contains(term))
                    .toList();
            Term failing = open.stream()
                    .filter(term -> sure.contains(term.opposite()))
                    .findFirst()
                    .orElse(null);
            if (FlagChecks.contradiction(action.when()) != null) {
                continue;
            } else if (failing != null) {
                String message = "This action never runs: it needs " + DocumentWriter.inline(failing)
                        + ", and by its turn " + DocumentWriter.inline(failing.opposite())
                        + " always holds. Change its \"when\", or the order of the actions.";
                report.add(ProblemCode.DEAD_ACTION, pointer + "/when", message);
                continue;
            }
            Effect effect = action.effect();
            effect(effect, pointer);
            Term changed = effect instanceof Effect.SetFlag set
                    ? new Term.FlagTerm(set.flag(), true)
                    : effect instanceof Effect.ClearFlag clear ? new Term.FlagTerm(clear.flag(), false) : null;
            if (changed != null) {
                sure.remove(changed.opposite());
                sure.addAll(open.isEmpty() ? List.of(changed) : List.of());
            } else if (effect instanceof Effect.Emit) {
                // The game's own code may answer by changing any flag.
                sure.clear();
            } else if (effect instanceof Effect.GoTo && open.size() == 1) {
                sure.add(open.get(0).opposite());
            } else if (effect instanceof Effect.GoTo && open.isEmpty()) {
                if (i + 1 < hotspot.actions().size()) {
                    String message = "Nothing from here on runs, since the \"goTo\" before it always leaves the scene."
                            + " Move the \"goTo\" to the end, or give it a \"when\".";
                    report.add(ProblemCode.DEAD_ACTION, owner + "/do/" + (i + 1), message);
                }
                return true;
            }
        }
        return false;
    }

    private void effect(Effect effect, String pointer) {
        if (isForThePlayer(effect)) {
            needsPlayer(pointer, "This action is for the player");
        } else if (effect instanceof Effect.Drop drop
                && !carried.contains(drop.prop())
                && !project.storyAround(report.file()).isCarriedBefore(report.file(), drop.prop())) {
            String message = "This action does nothing, since nothing picks up " + Words.quote(drop.prop())
                    + ". Add a \"carry\" action for it.";
            report.add(ProblemCode.DEAD_ACTION, pointer, message);
        }
    }

    private static boolean isForThePlayer(Effect effect) {
        return (effect instanceof Effect.WalkTo walk && walk.actor() == null)
                || (effect instanceof Effect.Face face && face.actor() == null)
                || (effect instanceof Effect.Play play && play.actor() == null)
                || (effect instanceof Effect.Carry carry && carry.actor() == null);
    }

    private void needsPlayer(String pointer, String need) {
        if (scene.playerId() == null && !report.isDamaged("/actors")) {
            report.add(ProblemCode.NO_PLAYER, pointer, need + ", but the scene has no actor. Add one.");
        }
    }
}
