package dev.groundline.story;

import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.SaveData;
import dev.groundline.scene.Action;
import dev.groundline.scene.Effect;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Actions that run one after another. Each one's condition is tested when its turn comes. */
final class ActionSequence extends RunningAction {
    private final List<Action> actions;
    private final ScriptScope scope;
    private final Effects effects;
    private int next;
    private @Nullable RunningAction current;

    ActionSequence(List<Action> actions, ScriptScope scope, Effects effects) {
        this.actions = actions;
        this.scope = scope;
        this.effects = effects;
    }

    @Override
    void tick() {
        if (current != null) {
            current.tick();
        }
    }

    @Override
    void proceed() {
        while (true) {
            if (current != null) {
                RunningAction action = current;
                action.proceed();
                if (!action.isDone()) {
                    return;
                }
                end();
            }
            if (next == actions.size()) {
                return;
            }
            Action action = actions.get(next++);
            if (effects.test(action.when())) {
                current = effects.create(action.effect(), scope);
                effects.begin(action.effect(), current);
            }
        }
    }

    @Override
    boolean isDone() {
        return next == actions.size() && (current == null || current.isDone());
    }

    @Override
    boolean isAsking() {
        return current != null && current.isAsking();
    }

    @Override
    void cutShort() {
        next = actions.size();
        if (current != null) {
            current.cutShort();
        }
    }

    @Override
    void end() {
        RunningAction ended = current;
        current = null;
        if (ended != null) {
            ended.end();
        }
    }

    /** The game may have been updated since the save, so it goes on from the first of its remaining actions that is still there. */
    @Override
    void keep(SaveData data) {
        List<String> marks =
                actions.stream().map(action -> markOf(action.effect())).toList();
        boolean begun = data.bool("begun", current != null);
        int index = data.index("index", current == null ? next : next - 1);
        List<String> rest = data.texts("rest", data.isReading() ? List.of() : marks.subList(index, marks.size()));
        if (data.isReading()) {
            next = actions.size();
            for (int i = rest.size() - 1; i >= 0; i--) {
                int found = nearest(marks, rest.get(i), index + i);
                next = found < 0 ? next : found;
                if (i == 0 && found >= 0 && begun) {
                    current = effects.create(actions.get(next++).effect(), scope);
                }
            }
        }
        if (current != null) {
            current.keep(data.part("action"));
        }
    }

    /** The index of a mark that is nearest to where it was, or -1. */
    static int nearest(List<String> marks, String mark, int was) {
        return IntStream.range(0, marks.size())
                .filter(i -> marks.get(i).equals(mark))
                .boxed()
                .min(Comparator.comparingInt(i -> Math.abs(i - was)))
                .orElse(-1);
    }

    /** Tells an action from most others in a few letters: its kind, and a hash of the name or the line that it gives. */
    static String markOf(Effect effect) {
        KeySpec first = Keys.of((Record) effect).all().get(0);
        return first.name()
                + (first.get((Record) effect) instanceof String text ? " " + Integer.toHexString(text.hashCode()) : "");
    }
}
