package dev.groundline.story;

import dev.groundline.format.SaveData;
import dev.groundline.scene.Effect;
import java.util.ArrayList;
import java.util.List;

/** Sequences that run side by side: the parts of a {@code together}, or the one side of an {@code if} that is taken. */
abstract class ActionGroup extends RunningAction {
    final List<ActionSequence> parts = new ArrayList<>();

    @Override
    void tick() {
        for (int i = 0; i < parts.size(); i++) {
            parts.get(i).tick();
        }
    }

    @Override
    void proceed() {
        for (int i = 0; i < parts.size(); i++) {
            parts.get(i).proceed();
        }
    }

    @Override
    boolean isDone() {
        for (int i = 0; i < parts.size(); i++) {
            if (!parts.get(i).isDone()) {
                return false;
            }
        }
        return true;
    }

    @Override
    boolean isAsking() {
        for (int i = 0; i < parts.size(); i++) {
            if (!parts.get(i).isDone() && !parts.get(i).isAsking()) {
                return false;
            }
        }
        return !isDone();
    }

    @Override
    void cutShort() {
        parts.forEach(ActionSequence::cutShort);
    }

    @Override
    void end() {
        parts.forEach(ActionSequence::end);
    }

    /** A {@code together} action. On each tick its parts take their turns in file order. */
    static final class AllAtOnce extends ActionGroup {

        AllAtOnce(Effect.Together together, ScriptScope scope, Effects effects) {
            together.actions().forEach(action -> parts.add(new ActionSequence(List.of(action), scope, effects)));
        }

        @Override
        void keep(SaveData data) {
            for (int i = 0; i < parts.size(); i++) {
                parts.get(i).keep(data.part(Integer.toString(i)));
            }
        }
    }

    /** An {@code if} action. */
    static final class TakenBranch extends ActionGroup {
        private final Effect.Branch branch;
        private final ScriptScope scope;
        private final Effects effects;
        private boolean held;

        TakenBranch(Effect.Branch branch, ScriptScope scope, Effects effects) {
            this.branch = branch;
            this.scope = scope;
            this.effects = effects;
        }

        @Override
        void begin() {
            take(effects.test(branch.test()));
        }

        @Override
        void keep(SaveData data) {
            if (data.isReading()) {
                take(data.bool("held", held));
            }
            data.bool("held", held);
            parts.get(0).keep(data.part("side"));
        }

        private void take(boolean holds) {
            held = holds;
            parts.add(new ActionSequence(held ? branch.then() : branch.otherwise(), scope, effects));
        }
    }
}
