package dev.groundline.solve;

import dev.groundline.scene.FilePath;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Situations between which the player can walk freely, whatever the state, so that the same states are reached in all
 * of them. Each list of replies is a zone of its own, and so is the end of the game.
 */
final class Zone {
    final int index;

    /** The located scene; null once the game has ended. */
    final @Nullable FilePath scene;

    final boolean offersReplies;
    final List<Situation> situations = new ArrayList<>();
    final List<ZoneEdge> outgoing = new ArrayList<>();
    final List<ZoneEdge> incoming = new ArrayList<>();

    Zone(int index, @Nullable FilePath scene, boolean offersReplies) {
        this.index = index;
        this.scene = scene;
        this.offersReplies = offersReplies;
    }

    /** Made when it is first asked for, with no states. */
    ZoneEdge edgeTo(Zone target, StateChange change) {
        for (ZoneEdge edge : outgoing) {
            if (edge.to.equals(target) && edge.change.equals(change)) {
                return edge;
            }
        }
        ZoneEdge edge = new ZoneEdge(this, target, change);
        outgoing.add(edge);
        target.incoming.add(edge);
        return edge;
    }
}
