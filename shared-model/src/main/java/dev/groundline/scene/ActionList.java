package dev.groundline.scene;

import java.util.List;

/** Actions that an effect holds, with their pointer from its action, and what must hold for them to run. */
public record ActionList(String pointer, Condition when, List<Action> actions) {}
