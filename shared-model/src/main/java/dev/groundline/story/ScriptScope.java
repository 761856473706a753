package dev.groundline.story;

import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameState;
import dev.groundline.scene.Reply;
import java.util.List;
import java.util.stream.Stream;

/** Where actions are: the located file that their paths start from, and their script's name followed by the replies that lead to them. */
record ScriptScope(FilePath file, List<String> path) {
    ScriptScope within(Reply reply) {
        return new ScriptScope(
                file, Stream.concat(path.stream(), Stream.of(reply.key())).toList());
    }

    /** What the game's state remembers a once-only reply of this scope by. */
    GameState.UsedReply memoryOf(Reply reply) {
        return new GameState.UsedReply(file, within(reply).path);
    }
}
