package dev.groundline.story;

import dev.groundline.format.SaveData;
import dev.groundline.scene.Effect;
import dev.groundline.scene.GameState;
import dev.groundline.scene.Reply;
import dev.groundline.world.Flags;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code choose} action under way: it offers its replies, runs the one that is picked, and perhaps offers them again. */
final class Conversation extends ActionGroup {
    private final List<Reply> replies;
    private final ScriptScope scope;
    private final Effects effects;
    private final Flags flags;
    private @Nullable Reply picked;
    private boolean cut;
    private List<Reply> offered = List.of();
    private @Nullable GameState offeredIn;

    Conversation(Effect.OfferReplies offer, ScriptScope scope, Effects effects) {
        this.replies = offer.replies();
        this.scope = scope;
        this.effects = effects;
        this.flags = effects.world.flags();
    }

    /** The very same list until it changes. It is empty while a reply runs. */
    @SuppressWarnings("ReferenceEquality") // A state is one object until it changes.
    List<Reply> offered() {
        if (picked != null || cut) {
            return List.of();
        } else if (offeredIn != flags.state()) {
            GameState state = flags.state();
            offeredIn = state;
            List<Reply> now = replies.stream()
                    .filter(reply -> !(reply.once() && state.replies().contains(scope.memoryOf(reply)))
                            && effects.test(reply.when()))
                    .toList();
            offered = now.equals(offered) ? offered : now;
        }
        return offered;
    }

    void pick(Reply reply) {
        if (reply.once()) {
            flags.setState(flags.state().withUsed(scope.memoryOf(reply)));
        }
        run(reply);
    }

    @Override
    void begin() {
        effects.conversations.add(this);
    }

    @Override
    void proceed() {
        super.proceed();
        if (picked != null && picked.again() && super.isDone()) {
            super.end();
            parts.clear();
            picked = null;
            offeredIn = null;
        }
    }

    @Override
    boolean isDone() {
        return cut || (picked == null ? offered().isEmpty() : !picked.again() && super.isDone());
    }

    @Override
    boolean isAsking() {
        return picked == null ? !isDone() : super.isAsking();
    }

    @Override
    void cutShort() {
        cut = true;
        super.cutShort();
    }

    @Override
    void end() {
        super.end();
        effects.conversations.remove(this);
    }

    @Override
    void keep(SaveData data) {
        int index = data.index("picked", picked == null ? -1 : replies.indexOf(picked));
        if (data.isReading()) {
            begin();
            if (index >= 0) {
                run(replies.get(index));
            }
        }
        parts.forEach(part -> part.keep(data.part("reply")));
    }

    private void run(Reply reply) {
        picked = reply;
        parts.add(new ActionSequence(reply.actions(), scope.within(reply), effects));
    }
}
