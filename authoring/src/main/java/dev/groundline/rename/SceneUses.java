package dev.groundline.rename;

import dev.groundline.references.References;
import dev.groundline.scene.Action;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Scene;
import java.util.List;
import java.util.function.Predicate;

/** Renames what a scene's actions and actors say of things in other files. */
final class SceneUses {
    private SceneUses() {}

    /** {@code owners} is given an action's effect, or else the record that holds the name. */
    static Scene rename(Scene scene, Refers kind, String from, String to, Predicate<Object> owners) {
        // No prop holds such a name, and a project's scenes may have millions between them.
        return renameIn(scene.withProps(List.of()), kind, from, to, owners).withProps(scene.props());
    }

    /** The same for any file. */
    static <T> T renameIn(T document, Refers kind, String from, String to, Predicate<Object> owners) {
        return References.rewrite(document, named -> {
            Object owner = named.owner() instanceof Action action ? action.effect() : named.owner();
            return named.refers() == kind && named.text().equals(from) && owners.test(owner) ? to : named.text();
        });
    }
}
