package dev.groundline.story;

import dev.groundline.scene.Action;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameState;
import dev.groundline.scene.NameTable;
import dev.groundline.scene.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A script, or a reply in one.
 *
 * @param file the located file that the actions' paths start from
 * @param path the script's name, followed by those of the replies that lead here
 */
public record ScriptScope(FilePath file, List<String> path, List<Action> actions) {
    /** The scope of one of the very replies that the actions offer. Those with one key are numbered, unless they share it. */
    @SuppressWarnings("ReferenceEquality") // Equal replies in two places are two replies.
    public ScriptScope within(Reply reply) {
        long earlier = Reply.offeredBy(actions).stream()
                .takeWhile(other -> other != reply)
                .filter(other -> !reply.sharesKey() && other.key().equals(reply.key()))
                .count();
        String name = earlier == 0 ? reply.key() : reply.key() + "\n" + earlier;
        return new ScriptScope(
                file, Stream.concat(path.stream(), Stream.of(name)).toList(), reply.actions());
    }

    /** What the game's state remembers a once-only reply of this scope by. */
    public GameState.UsedReply memoryOf(Reply reply) {
        return new GameState.UsedReply(file, within(reply).path);
    }

    /** A path from a save, which may have texts and ids in place of their keys. */
    static List<String> withKeys(List<String> path) {
        List<String> keys = new ArrayList<>(path);
        for (int i = 1; i < path.size(); i++) {
            String name = path.get(i);
            int end = name.lastIndexOf('\n');
            boolean numbered = end >= 0
                    && end + 1 < name.length()
                    && name.substring(end + 1).chars().allMatch(Character::isDigit);
            keys.set(
                    i,
                    numbered
                            ? NameTable.digestOf(name.substring(0, end)) + name.substring(end)
                            : NameTable.digestOf(name));
        }
        return keys;
    }
}
