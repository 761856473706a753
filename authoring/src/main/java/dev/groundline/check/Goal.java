package dev.groundline.check;

import dev.groundline.format.Words;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameState;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scripted;
import dev.groundline.scene.Term;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Something that a story can win: a flag, an item, a change to a counter, or the way into a located scene. */
record Goal(Refers kind, String name) {
    static Goal flag(String flag) {
        return new Goal(Refers.FLAG, flag);
    }

    static Goal scene(FilePath file) {
        return new Goal(Refers.SCENE_FILE, file.value());
    }

    /** What an effect of a located file wins, if anything. */
    static @Nullable Goal wonBy(Effect effect, FilePath file) {
        if (effect instanceof Effect.SetFlag set) {
            return flag(set.flag());
        } else if (effect instanceof Effect.GiveItem give) {
            return new Goal(Refers.ITEM, give.item());
        } else if (effect instanceof Effect.AddToCounter add) {
            return new Goal(Refers.COUNTER, add.counter());
        }
        return effect instanceof Effect.GoTo exit ? scene(exit.scene().from(file)) : null;
    }

    /** The flags, items and counters that the actions of a located file win. */
    static List<Goal> wonIn(Scripted scripts, FilePath file) {
        return scripts.allActions().stream()
                .flatMap(action -> Stream.ofNullable(wonBy(action.effect(), file)))
                .filter(goal -> !goal.isScene())
                .toList();
    }

    /** What a {@link Term#leaves leaf} reads. */
    static Goal readBy(Term leaf) {
        if (leaf instanceof Term.HasTerm has) {
            return new Goal(Refers.ITEM, has.item());
        }
        return leaf instanceof Term.CounterTerm count
                ? new Goal(Refers.COUNTER, count.counter())
                : flag(((Term.FlagTerm) leaf).flag());
    }

    /** What must have been won for a condition to hold. Terms with parts add nothing. */
    static List<Goal> neededBy(Condition condition) {
        return condition.terms().stream()
                .filter(term -> term.leaves().equals(List.of(term)) && !term.holds(GameState.NEW))
                .map(Goal::readBy)
                .toList();
    }

    boolean isScene() {
        return kind == Refers.SCENE_FILE;
    }

    String inWords() {
        return kind == Refers.FLAG
                ? Words.quote(name)
                : isScene()
                        ? "the scene " + Words.quote(new FilePath(name).fileName())
                        : "the " + Words.word(kind) + " " + Words.quote(name);
    }
}
