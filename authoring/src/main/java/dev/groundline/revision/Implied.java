package dev.groundline.revision;

import dev.groundline.scene.Document;
import dev.groundline.scene.Level;
import dev.groundline.scene.Scene;
import java.util.Set;

/** What a scene has without saying so. Spelling it out is not a change. */
final class Implied {
    private Implied() {}

    /** A version whose size is given, or left to follow the view, as the base's is, wherever that means the same. */
    static Document sizedLike(Document base, Document version) {
        if (base instanceof Scene old && version instanceof Scene now) {
            Scene respelled = now.withSize(old.size());
            return respelled.extent().equals(now.extent()) ? respelled : now;
        }
        return version;
    }

    /** A base that lists its one level where both sides have come to list it, so that neither has added it. */
    static Document withSharedLevel(Document base, Document ours, Document theirs) {
        return base instanceof Scene old && listsMain(ours) && listsMain(theirs)
                ? old.withLevels(old.allLevels())
                : base;
    }

    static String defaultLevel(Scene scene) {
        return scene.allLevels().get(scene.levelIndex(null)).id();
    }

    /** A version that names its default level and its player where they are among the values to choose between. */
    static Document spelledOut(Document version, Set<ValueName> contested) {
        if (!(version instanceof Scene scene)) {
            return version;
        }
        return scene.withDefaultLevel(
                        contested.contains(ValueName.FILE.key("defaultLevel"))
                                ? defaultLevel(scene)
                                : scene.defaultLevel())
                .withPlayer(contested.contains(ValueName.FILE.key("player")) ? scene.playerId() : scene.player());
    }

    private static boolean listsMain(Document version) {
        return version instanceof Scene scene && !scene.levels().isEmpty() && scene.findLevel(Level.MAIN.id()) >= 0;
    }
}
