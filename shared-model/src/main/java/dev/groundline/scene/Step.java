package dev.groundline.scene;

import org.jspecify.annotations.Nullable;

/** One step of a playthrough. */
public record Step(@Inline Move move, @Inline Notes notes) {
    public static final Step DEFAULT = of(Click.DEFAULT);

    public static Step of(Move move) {
        return new Step(move, Notes.DEFAULT);
    }

    /** What a step does. Each is known by its first key. */
    public sealed interface Move {}

    /** Clicks, then waits until the walk and its actions end. */
    public record Click(
            @Key(value = "A point to click, in scene pixels.", name = "click", required = true, unit = Unit.PIXELS)
                    Point at,
            @Key(value = "A level to look at first.", absent = "the level in view") @Nullable String level)
            implements Move {
        public static final Click DEFAULT = new Click(Point.ZERO, null);
    }

    /** Lets time pass. */
    public record Pause(
            @Key(value = "Seconds to wait.", name = "wait", required = true, min = 0, max = 3600, unit = Unit.SECONDS)
                    double seconds)
            implements Move {
        public static final Pause DEFAULT = new Pause(1);
    }

    /** Checks the state of the story. */
    public record Expect(@Key(value = "What should be true now.", name = "expect", required = true) Expectation that)
            implements Move {
        public static final Expect DEFAULT = new Expect(Expectation.DEFAULT);
    }
}
