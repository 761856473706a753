package dev.groundline.story;

import dev.groundline.format.SaveData;
import dev.groundline.scene.Action;
import java.util.List;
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

    @Override
    void keep(SaveData data) {
        next = data.index("next", next);
        if (data.bool("begun", current != null) && data.isReading()) {
            current = effects.create(actions.get(next - 1).effect(), scope);
        }
        if (current != null) {
            current.keep(data.part("action"));
        }
    }
}
