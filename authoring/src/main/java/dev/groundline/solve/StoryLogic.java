package dev.groundline.solve;

import dev.groundline.scene.Action;
import dev.groundline.scene.ActionList;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameState.UsedReply;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.NestedAction;
import dev.groundline.scene.Reply;
import dev.groundline.scene.Scene;
import dev.groundline.scene.ScriptSource;
import dev.groundline.scene.Scripted;
import dev.groundline.scene.Term;
import dev.groundline.story.ScriptScope;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sorts a story's logic into what can bear on where the player gets to and what cannot. A flag, item or counter that
 * only decides what is said, shown or heard is no part of a state, and neither are the conditions that only decide that.
 */
final class StoryLogic {
    /** A {@code choose} action, with the reply that it is nested in. */
    record ReplyMenu(List<OfferedReply> replies, @Nullable OfferedReply parent) {}

    /** Unlike a reply, it is equal only to itself. */
    static final class OfferedReply {
        final Reply reply;
        final UsedReply memory;
        final StoryPart part;
        final ReplyMenu offer;

        OfferedReply(Reply reply, UsedReply memory, StoryPart part, ReplyMenu offer) {
            this.reply = reply;
            this.memory = memory;
            this.part = part;
            this.offer = offer;
        }
    }

    private final StoryScripts story;
    private final MovingThings things;
    private final Map<FilePath, SceneSurvey> surveys;
    private final Set<Object> keys = new LinkedHashSet<>();
    private final Set<Condition> tests = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Term> leaves = new LinkedHashSet<>();
    private final IdentityHashMap<Effect, ReplyMenu> offers = new IdentityHashMap<>();
    private final IdentityHashMap<Reply, OfferedReply> replies = new IdentityHashMap<>();

    StoryLogic(StoryScripts story, MovingThings things, Map<FilePath, SceneSurvey> surveys) {
        this.story = story;
        this.things = things;
        this.surveys = surveys;
        story.scripted().forEach((file, content) -> content.scripts()
                .forEach(script -> findOffers(
                        new ScriptScope(file, List.of(script.name()), script.actions()),
                        script.pointer(),
                        script.actions(),
                        null)));
        for (SceneSurvey survey : surveys.values()) {
            survey.features().forEach(feature -> {
                feature.conditions().forEach(this::read);
                keys.addAll(feature.variables());
            });
            survey.world.scene().scripts().forEach(script -> read(script.when()));
            survey.world.scene().hotspots().forEach(hotspot -> tests.add(hotspot.when()));
        }
        for (int known = -1; known < keys.size(); ) {
            known = keys.size();
            story.scripted().forEach(this::findTests);
        }
    }

    /** The key of the variable that a leaf of a condition reads. */
    static Object keyOf(Term leaf) {
        if (leaf instanceof Term.FlagTerm flag) {
            return new Term.FlagTerm(flag.flag(), true);
        }
        return leaf instanceof Term.CounterTerm counter ? counterKey(counter.counter()) : leaf;
    }

    /** The key of the flag, item or counter that an effect writes. */
    static @Nullable Object keyOf(Effect effect) {
        if (effect instanceof Effect.SetFlag set) {
            return new Term.FlagTerm(set.flag(), true);
        } else if (effect instanceof Effect.ClearFlag clear) {
            return new Term.FlagTerm(clear.flag(), true);
        } else if (effect instanceof Effect.GiveItem give) {
            return new Term.HasTerm(give.item());
        } else if (effect instanceof Effect.TakeItem take) {
            return new Term.HasTerm(take.item());
        }
        return effect instanceof Effect.AddToCounter add ? counterKey(add.counter()) : null;
    }

    /** Of the variables that matter, with those that are used together next to each other. */
    List<Object> keys() {
        List<Set<Object>> groups = new ArrayList<>();
        Map<FilePath, Set<Object>> byScene = new LinkedHashMap<>();
        Map<Object, List<Set<Object>>> feeders = new LinkedHashMap<>();
        story.scripted().forEach((file, content) -> {
            Map<String, Set<Object>> byList = new LinkedHashMap<>();
            Set<Object> inFile = byScene.computeIfAbsent(file, absent -> new HashSet<>());
            for (NestedAction action : content.allActions()) {
                List<Object> used = new ArrayList<>(writtenBy(action.effect(), file));
                if (!used.isEmpty() || action.effect() instanceof Effect.GoTo) {
                    action.guards().leaves().forEach(leaf -> used.add(keyOf(leaf)));
                    used.retainAll(keys);
                    Set<Object> inList = byList.computeIfAbsent(
                            action.pointer().substring(0, action.pointer().lastIndexOf('/')),
                            absent -> new HashSet<>());
                    inList.addAll(used);
                    if (action.effect() instanceof Effect.AddToCounter add
                            && keys.contains(counterKey(add.counter()))) {
                        feeders.computeIfAbsent(counterKey(add.counter()), absent -> new ArrayList<>())
                                .add(inList);
                    }
                    (action.effect() instanceof Effect.GoTo exit
                                    ? byScene.computeIfAbsent(exit.scene().from(file), absent -> new HashSet<>())
                                    : inFile)
                            .addAll(used);
                }
                action.guards().terms().stream()
                        .filter(Term.AnyTerm.class::isInstance)
                        .forEach(any -> groups.add(any.leaves().stream()
                                .map(StoryLogic::keyOf)
                                .filter(keys::contains)
                                .collect(Collectors.toSet())));
                ReplyMenu offer = offers.get(action.effect());
                for (OfferedReply each : offer == null ? List.<OfferedReply>of() : offer.replies) {
                    Set<Object> group = byList.computeIfAbsent(each.part.pointer() + "/do", absent -> new HashSet<>());
                    action.guards().and(each.reply.when()).leaves().forEach(leaf -> group.add(keyOf(leaf)));
                    group.add(each.memory);
                    group.retainAll(keys);
                }
            }
            groups.addAll(byList.values());
        });
        groups.addAll(byScene.values());
        return VariableOrder.of(List.copyOf(keys), groups.stream().distinct().toList(), feeders);
    }

    /** The numbers that the conditions which matter compare a counter with. */
    List<Integer> comparedWith(String counter) {
        return leaves.stream()
                .flatMap(leaf ->
                        leaf instanceof Term.CounterTerm term && term.counter().equals(counter)
                                ? Stream.of(term.atLeast(), term.atMost(), term.exactly())
                                : Stream.empty())
                .filter(Objects::nonNull)
                .toList();
    }

    /** Whether the outcome of a script may depend on this very condition. */
    boolean matters(Condition condition) {
        return tests.contains(condition);
    }

    boolean matters(List<Action> actions, FilePath file) {
        return actions.stream().anyMatch(action -> matters(action.effect(), file));
    }

    boolean matters(Effect effect, FilePath file) {
        return effect instanceof Effect.GoTo
                || effect instanceof Effect.EndGame
                || effect instanceof Effect.OfferReplies
                || effect instanceof Effect.WalkTo
                || effect instanceof Effect.Follow
                || (effect instanceof Effect.SlideTo slide
                        && scenesOf(file).anyMatch(scene -> slide.thing()
                                .equals(scene.scene().playerId())))
                || writtenBy(effect, file).stream().anyMatch(keys::contains)
                || effect.branches().stream().anyMatch(branch -> matters(branch.actions(), file));
    }

    @Nullable
    ReplyMenu offerOf(Effect effect) {
        return offers.get(effect);
    }

    ReplyMenu offerOf(Reply reply) {
        return Objects.requireNonNull(replies.get(reply)).offer;
    }

    private static Object counterKey(String counter) {
        return new Term.CounterTerm(counter, null, null, null);
    }

    private List<Object> writtenBy(Effect effect, FilePath file) {
        Object fact = keyOf(effect);
        return fact != null
                ? List.of(fact)
                : scenesOf(file)
                        .flatMap(world -> things.movedBy(effect, world).stream())
                        .toList();
    }

    /** The game file's actions may run in any scene. */
    private Stream<World> scenesOf(FilePath file) {
        SceneSurvey own = surveys.get(file);
        return (own != null ? Stream.of(own) : surveys.values().stream()).map(survey -> survey.world);
    }

    private void findOffers(ScriptScope scope, String pointer, List<Action> actions, @Nullable OfferedReply parent) {
        for (int i = 0; i < actions.size(); i++) {
            Effect effect = actions.get(i).effect();
            ReplyMenu offer = new ReplyMenu(new ArrayList<>(), parent);
            for (ActionList branch : effect.branches()) {
                String inner = pointer + "/" + i + branch.pointer();
                if (effect instanceof Effect.OfferReplies choose) {
                    Reply reply = choose.replies().get(offer.replies.size());
                    UsedReply memory = scope.memoryOf(reply);
                    OfferedReply offered = new OfferedReply(reply, memory, story.partAt(scope.file(), inner), offer);
                    offer.replies.add(offered);
                    offers.put(effect, offer);
                    replies.put(reply, offered);
                    read(reply.when());
                    keys.addAll(reply.once() ? List.of(memory) : List.of());
                    findOffers(scope.within(reply), inner, branch.actions(), offered);
                } else {
                    findOffers(scope, inner, branch.actions(), parent);
                }
            }
        }
    }

    /** Notes the conditions that guard what matters so far. What they read then matters too. */
    private void findTests(FilePath file, Scripted content) {
        if (content instanceof Scene scene) {
            scene.hotspots()
                    .forEach(hotspot -> findTests(hotspot.actions(), file, hotspot.on() == Hotspot.Trigger.ENTER));
            return;
        }
        boolean anyItemMatters = matters(story.spec().nothingFits(), file);
        for (ScriptSource script : content.scripts()) {
            findTests(script.actions(), file, false);
            if (anyItemMatters || script.pointer().contains("/uses/") || matters(script.actions(), file)) {
                read(script.when());
            }
        }
    }

    /** While actions are {@code racing} a walk or each other, even how long they take may matter. */
    private void findTests(List<Action> actions, FilePath file, boolean racing) {
        for (Action action : actions) {
            Effect effect = action.effect();
            if (racing || matters(effect, file)) {
                for (Condition test : effect instanceof Effect.Branch branch
                        ? List.of(action.when(), branch.test())
                        : List.of(action.when())) {
                    tests.add(test);
                    read(test);
                }
                effect.branches()
                        .forEach(branch ->
                                findTests(branch.actions(), file, racing || effect instanceof Effect.Together));
            }
        }
    }

    private void read(Condition condition) {
        leaves.addAll(condition.leaves());
        condition.leaves().forEach(leaf -> keys.add(keyOf(leaf)));
    }
}
