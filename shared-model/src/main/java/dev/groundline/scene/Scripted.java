package dev.groundline.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file that holds actions: a scene or a game file. Whatever needs all of them asks here. */
public interface Scripted {
    /** In file order. */
    List<ScriptSource> scripts();

    /** The actions of every script, at any depth. */
    default List<NestedAction> allActions() {
        return scripts().stream()
                .flatMap(script -> script.allActions().stream())
                .toList();
    }

    /** Their effects of one kind. */
    default <T extends Effect> List<T> effects(Class<T> kind) {
        return allActions().stream()
                .map(NestedAction::effect)
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    /** The actions of the script with that name, or null where it has none. */
    default @Nullable List<Action> actionsOf(String script) {
        return scripts().stream()
                .filter(source -> source.name().equals(script))
                .map(ScriptSource::actions)
                .findFirst()
                .orElse(null);
    }
}
