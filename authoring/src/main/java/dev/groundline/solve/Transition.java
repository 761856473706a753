package dev.groundline.solve;

import java.util.List;

/**
 * In every state of the set {@code guard}, an input makes this change and leads to this situation.
 *
 * @param ran the scenes, hotspots and replies that it runs, in order
 * @param cause the one to blame, if the change is for the worse
 */
record Transition(Input input, int guard, StateChange change, Situation to, List<StoryPart> ran, StoryPart cause) {}
