package dev.groundline.editor.storymap;

import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.NestedAction;
import dev.groundline.scene.Term;
import dev.groundline.solve.StoryPart;
import dev.groundline.solve.StoryScripts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What some actions of a hotspot, a reply or an item need, and what they give. */
record StoryPuzzle(StoryPart part, List<Term> needs, List<Effect> gives) {
    /** In the order of their files. A part has one for each condition under which it changes the story. */
    static List<StoryPuzzle> allIn(StoryScripts story) {
        List<StoryPuzzle> puzzles = new ArrayList<>();
        story.scripted().forEach((file, content) -> {
            Map<Map.Entry<StoryPart, Condition>, List<Effect>> groups = new LinkedHashMap<>();
            for (NestedAction action : content.allActions()) {
                if (inWords(action.effect()) != null) {
                    groups.computeIfAbsent(
                                    Map.entry(story.partAt(file, action.pointer()), action.guards()),
                                    absent -> new ArrayList<>())
                            .add(action.effect());
                }
            }
            groups.forEach(
                    (key, gives) -> puzzles.add(new StoryPuzzle(key.getKey(), needs(key.getValue(), gives), gives)));
        });
        return puzzles;
    }

    /** Null for an effect that gives nothing. */
    static @Nullable String inWords(Effect effect) {
        if (effect instanceof Effect.SetFlag set) {
            return set.flag();
        } else if (effect instanceof Effect.ClearFlag clear) {
            return "not " + clear.flag();
        } else if (effect instanceof Effect.GiveItem give) {
            return give.item();
        } else if (effect instanceof Effect.TakeItem take) {
            return "uses up " + take.item();
        } else if (effect instanceof Effect.AddToCounter add) {
            return add.counter() + (add.by() < 0 ? " " : " +") + add.by();
        }
        return effect instanceof Effect.EndGame end ? end.name() : null;
    }

    /** "Not yet done" goes without saying. */
    private static List<Term> needs(Condition guards, List<Effect> gives) {
        return guards.terms().stream()
                .filter(term -> !(term.opposite() instanceof Term.FlagTerm flag
                        && flag.set()
                        && gives.contains(new Effect.SetFlag(flag.flag()))))
                .filter(term -> !(term.opposite() instanceof Term.HasTerm has
                        && gives.contains(new Effect.GiveItem(has.item()))))
                .toList();
    }
}
