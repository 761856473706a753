package dev.groundline.scene;

/**
 * An action at any depth of a script.
 *
 * @param pointer from the root of its file
 * @param guards every term that was tested on the way to it, its own too. Each held in its turn, not all at once
 */
public record NestedAction(Action action, String pointer, Condition guards) {
    public Effect effect() {
        return action.effect();
    }
}
