package dev.groundline.check;

import dev.groundline.scene.Action;
import dev.groundline.scene.ActionList;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.NestedAction;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Reply;
import dev.groundline.scene.ScriptSource;
import dev.groundline.scene.Term;
import dev.groundline.writing.DocumentWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows a script from the top, keeping track of what is sure to hold, to find the actions that cannot run. */
final class FlowChecks {
    private final CheckReport report;
    private final BiConsumer<Effect, String> mayRun;

    /** {@code mayRun} is given each of the others, with its pointer. */
    FlowChecks(CheckReport report, BiConsumer<Effect, String> mayRun) {
        this.report = report;
        this.mayRun = mayRun;
    }

    /** Checks a script, and tells whether it always leaves the scene or ends the game. */
    boolean alwaysLeaves(ScriptSource script) {
        return alwaysLeaves(
                script.actions(), script.pointer(), new HashSet<>(script.when().terms()), false);
    }

    /** Nothing stays sure while other actions run {@code alongside}. */
    private boolean alwaysLeaves(List<Action> actions, String owner, Set<Term> sure, boolean alongside) {
        for (int i = 0; i < actions.size(); i++) {
            Action action = actions.get(i);
            if (leaves(action, owner + "/" + i, alongside ? new HashSet<>() : sure, alongside)) {
                if (i + 1 < actions.size()) {
                    String cause = action.effect() instanceof Effect.GoTo
                            ? "the \"goTo\" before it always leaves the scene. Move the \"goTo\" to the end"
                            : "the action before it always leaves the scene or ends the game. Move that to the end";
                    report.add(
                            ProblemCode.DEAD_ACTION,
                            owner + "/" + (i + 1),
                            "Nothing from here on runs, since " + cause + ", or give it a \"when\".");
                }
                return true;
            }
        }
        return false;
    }

    private boolean leaves(Action action, String pointer, Set<Term> sure, boolean alongside) {
        if (FlagChecks.contradiction(action.when()) != null) {
            return false;
        }
        List<Term> open = action.when().terms().stream()
                .filter(term -> !sure.contains(term))
                .toList();
        for (Term term : open) {
            if (sure.contains(term.opposite())) {
                String message = "This action never runs: it needs " + DocumentWriter.inline(term)
                        + ", and by its turn " + DocumentWriter.inline(term.opposite())
                        + " always holds. Change its \"when\", or the order of the actions.";
                report.add(ProblemCode.DEAD_ACTION, pointer + "/when", message);
                return false;
            }
        }
        Effect effect = action.effect();
        mayRun.accept(effect, pointer);
        Set<Term> inside = new HashSet<>(sure);
        inside.addAll(open);
        boolean leaves = isExit(effect) || branchesLeave(effect, pointer, inside, alongside);
        if (leaves && open.size() == 1) {
            sure.add(open.get(0).opposite());
        } else if (!leaves) {
            forgetChanges(effect, sure);
            Term made = madeTrueBy(effect);
            sure.addAll(made != null && open.isEmpty() ? List.of(made) : List.of());
        }
        return leaves && open.isEmpty();
    }

    private boolean branchesLeave(Effect effect, String pointer, Set<Term> sure, boolean alongside) {
        if (effect instanceof Effect.OfferReplies offer) {
            // A reply may come after any other.
            forgetChanges(effect, sure);
            replies(offer, pointer);
        }
        boolean all = true;
        for (ActionList branch : effect.branches()) {
            Set<Term> inside = new HashSet<>(sure);
            inside.addAll(branch.when().terms());
            if (effect instanceof Effect.Together) {
                for (int i = 0; i < branch.actions().size(); i++) {
                    leaves(branch.actions().get(i), pointer + branch.pointer() + "/" + i, new HashSet<>(), true);
                }
            } else {
                all &= alwaysLeaves(branch.actions(), pointer + branch.pointer(), inside, alongside);
            }
        }
        return all && (effect instanceof Effect.Branch || effect instanceof Effect.InOrder);
    }

    private void replies(Effect.OfferReplies offer, String pointer) {
        List<Reply> replies = offer.replies();
        if (replies.isEmpty()) {
            report.add(
                    ProblemCode.DEAD_ACTION, pointer, "This action does nothing, since it has no replies. Add some.");
        } else if (replies.stream().allMatch(Reply::again)
                && replies.stream()
                        .anyMatch(reply -> !reply.once() && reply.when().isAlways())
                && within(offer).noneMatch(FlowChecks::isExit)) {
            report.add(
                    ProblemCode.ENDLESS_TALK,
                    pointer,
                    "The player can never leave this talk, since every reply has \"again\". Add one that has not, such as a goodbye.");
        }
    }

    private static boolean isExit(Effect effect) {
        return effect instanceof Effect.GoTo || effect instanceof Effect.EndGame;
    }

    /** An effect, and all that it holds. */
    private static Stream<Effect> within(Effect effect) {
        return new ScriptSource("", "", Condition.ALWAYS, List.of(Action.of(effect)))
                .allActions().stream().map(NestedAction::effect);
    }

    private static void forgetChanges(Effect effect, Set<Term> sure) {
        within(effect).forEach(each -> {
            Term made = madeTrueBy(each);
            Goal changed = made != null
                    ? Goal.readBy(made.leaves().get(0))
                    : each instanceof Effect.AddToCounter add ? new Goal(Refers.COUNTER, add.counter()) : null;
            // The game's own code may answer an event by changing any flag.
            sure.removeIf(term -> each instanceof Effect.Emit
                    || (!term.equals(made)
                            && term.leaves().stream().map(Goal::readBy).anyMatch(read -> read.equals(changed))));
        });
    }

    private static @Nullable Term madeTrueBy(Effect effect) {
        if (effect instanceof Effect.SetFlag set) {
            return new Term.FlagTerm(set.flag(), true);
        } else if (effect instanceof Effect.ClearFlag clear) {
            return new Term.FlagTerm(clear.flag(), false);
        } else if (effect instanceof Effect.GiveItem give) {
            return new Term.HasTerm(give.item());
        }
        return effect instanceof Effect.TakeItem take ? new Term.HasTerm(take.item()).opposite() : null;
    }
}
