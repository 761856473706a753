package dev.groundline.story;

import dev.groundline.scene.Action;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameState;
import dev.groundline.scene.Reply;
import java.util.List;
import java.util.stream.Stream;

/**
 * A script, or a reply in one.
 *
 * @param file the located file that the actions' paths start from
 * @param path the script's name, followed by those of the replies that lead here
 */
public record ScriptScope(FilePath file, List<String> path, List<Action> actions) {
    /** The scope of one of the very replies that the actions offer. Those with one text and no id are numbered. */
    @SuppressWarnings("ReferenceEquality") // Equal replies in two places are two replies.
    public ScriptScope within(Reply reply) {
        long earlier = offeredBy(actions).stream()
                .takeWhile(other -> other != reply)
                .filter(other -> reply.id() == null && other.key().equals(reply.text()))
                .count();
        String name = earlier == 0 ? reply.key() : reply.key() + "\n" + earlier;
        return new ScriptScope(
                file, Stream.concat(path.stream(), Stream.of(name)).toList(), reply.actions());
    }

    /** What the game's state remembers a once-only reply of this scope by. */
    public GameState.UsedReply memoryOf(Reply reply) {
        return new GameState.UsedReply(file, within(reply).path);
    }

    private static List<Reply> offeredBy(List<Action> actions) {
        return actions.stream()
                .flatMap(action -> action.effect() instanceof Effect.OfferReplies offer
                        ? offer.replies().stream()
                        : action.effect().branches().stream().flatMap(branch -> offeredBy(branch.actions()).stream()))
                .toList();
    }
}
