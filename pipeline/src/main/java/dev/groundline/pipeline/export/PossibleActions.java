package dev.groundline.pipeline.export;

import dev.groundline.scene.Action;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameState;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Term;
import dev.groundline.scene.Term.CounterTerm;
import dev.groundline.story.LineLength;
import dev.groundline.world.Assets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Prunes scripts to the actions that can run, and learns from those what can come to hold. It only ever learns more. */
final class PossibleActions {
    private final Assets assets;
    private final GameState first;
    private final boolean ownCode;
    private final boolean eventsHeard;
    /** The flags and items that some action makes true or false, and for each counter the ways in which it can leave 0. */
    private final Set<Term> achievable = new HashSet<>();

    /** The ids of the props that some action picks up, in any scene. */
    private final Set<String> carried = new HashSet<>();

    /** The actions that have been found able to run. Equal ones in two places are two. */
    private final Set<Action> followed = Collections.newSetFromMap(new IdentityHashMap<>());

    /** The parameters are as for {@link StoryReachability}. */
    PossibleActions(Assets assets, List<String> flags, boolean ownCode, boolean eventsHeard) {
        this.assets = assets;
        this.first = GameState.of(flags);
        this.ownCode = ownCode;
        this.eventsHeard = eventsHeard;
    }

    /** It grows with each thing that is learnt. */
    int known() {
        return followed.size();
    }

    boolean mayCarry(Prop prop) {
        return carried.contains(prop.id());
    }

    boolean allows(Term term) {
        return ownCode
                || (term.mayHold(this::isPossible)
                        && !(term instanceof Condition all
                                && all.terms().stream().map(Term::opposite).anyMatch(all.terms()::contains)));
    }

    /** Whether a term may come to hold after it has failed. Counters are taken to go both ways. */
    boolean mayTurnTrue(Term term) {
        if (term instanceof Condition all) {
            return all.terms().stream().anyMatch(this::mayTurnTrue);
        } else if (term instanceof Term.AnyTerm any) {
            return any.terms().stream().anyMatch(this::mayTurnTrue);
        }
        boolean isOneTest = term instanceof Term.FlagTerm
                || term instanceof Term.HasTerm
                || term.opposite() instanceof Term.HasTerm;
        return !isOneTest || achievable.contains(term);
    }

    /** A condition without the terms that never change. It is for when all is learnt. */
    Condition simplified(Condition when) {
        if (ownCode || when.isAlways()) {
            return when;
        }
        return allows(when) ? new Condition(varying(when.terms())) : Condition.NEVER;
    }

    /** Of terms that can all hold, those that can also fail, each simplified. */
    private List<Term> varying(List<Term> terms) {
        return terms.stream()
                .filter(term -> allows(term.opposite()))
                .map(this::simplified)
                .toList();
    }

    /** The term can both hold and fail. */
    private Term simplified(Term term) {
        if (term instanceof Condition all) {
            return new Condition(varying(all.terms()));
        } else if (term instanceof Term.AnyTerm any) {
            return new Term.AnyTerm(any.terms().stream()
                    .filter(this::allows)
                    .map(this::simplified)
                    .toList());
        }
        return term instanceof Term.NotTerm not ? new Term.NotTerm(simplified(not.term())) : term;
    }

    /** Those actions of a located file that can run, with the same done to all that they hold. */
    List<Action> follow(List<Action> script, FilePath file) {
        List<Action> actions = new ArrayList<>();
        for (Action action : script) {
            Effect effect = action.effect();

            if (allows(action.when()) && !isIdle(effect)) {
                followed.add(action);
                learn(effect);
                actions.add(action.withEffect(pruned(effect, file)));
                if ((effect instanceof Effect.GoTo || effect instanceof Effect.EndGame)
                        && simplified(action.when()).isAlways()) {
                    break;
                }
            }
        }
        return actions;
    }

    /** Whether nobody could tell that it had run. */
    private boolean isIdle(Effect effect) {
        return (effect instanceof Effect.Emit && !eventsHeard)
                || (effect instanceof Effect.Sound sound && sound.volume() == 0 && !ownCode)
                || (effect instanceof Effect.TakeItem take && !allows(new Term.HasTerm(take.item())))
                || (effect instanceof Effect.ClearFlag clear && !allows(new Term.FlagTerm(clear.flag(), true)))
                || (effect instanceof Effect.AddToCounter add && add.by() == 0 && !ownCode);
    }

    private Effect pruned(Effect effect, FilePath file) {
        if (effect instanceof Effect.Branch branch) {
            return new Effect.Branch(
                    branch.test(),
                    allows(branch.test()) ? follow(branch.then(), file) : List.of(),
                    allows(branch.test().opposite()) ? follow(branch.otherwise(), file) : List.of());
        } else if (effect instanceof Effect.OfferReplies offer) {
            return new Effect.OfferReplies(offer.replies().stream()
                    .filter(reply -> allows(reply.when()))
                    .map(reply -> reply.withActions(follow(reply.actions(), file)))
                    .toList());
        } else if (effect instanceof Effect.Together together) {
            return new Effect.Together(follow(together.actions(), file));
        } else if (effect instanceof Effect.InOrder list) {
            return new Effect.InOrder(follow(list.actions(), file));
        } else if (effect instanceof Effect.Say say && say.voice() != null && say.seconds() == null) {
            // A browser fetches sounds after a scene has opened, and must not wait to learn their lengths.
            double seconds =
                    Math.min(3600, LineLength.toHear(say.text(), say.voice().from(file), assets));
            return new Effect.Say(say.text(), say.speaker(), seconds, say.voice());
        }
        return effect;
    }

    private void learn(Effect effect) {
        if (effect instanceof Effect.SetFlag set) {
            achievable.add(new Term.FlagTerm(set.flag(), true));
        } else if (effect instanceof Effect.ClearFlag clear) {
            achievable.add(new Term.FlagTerm(clear.flag(), false));
        } else if (effect instanceof Effect.GiveItem give) {
            achievable.add(new Term.HasTerm(give.item()));
        } else if (effect instanceof Effect.TakeItem take) {
            achievable.add(new Term.HasTerm(take.item()).opposite());
        } else if (effect instanceof Effect.Carry carry) {
            carried.add(carry.prop());
        } else if (effect instanceof Effect.AddToCounter add && add.by() != 0) {
            achievable.add(beyondZero(add.counter(), add.by()));
        }
    }

    private boolean isPossible(Term leaf) {
        if (leaf.leaves().get(0) instanceof CounterTerm count) {
            // Whether it holds changes only at its bounds.
            return Stream.of(0, count.atLeast(), count.atMost(), count.exactly())
                    .filter(Objects::nonNull)
                    .flatMap(bound -> Stream.of(bound - 1, bound, bound + 1))
                    .filter(value -> value == 0 || achievable.contains(beyondZero(count.counter(), value)))
                    .anyMatch(value -> leaf.holds(first.withCounter(count.counter(), value)));
        }
        return leaf.holds(first) || achievable.contains(leaf);
    }

    private static Term beyondZero(String counter, int direction) {
        return direction > 0 ? new CounterTerm(counter, 1, null, null) : new CounterTerm(counter, null, -1, null);
    }
}
