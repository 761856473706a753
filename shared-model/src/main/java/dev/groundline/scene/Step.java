package dev.groundline.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step of a playthrough. */
public record Step(@Inline Move move, @Inline Notes notes) {
    public static final Step DEFAULT = of(Click.DEFAULT);

    public static Step of(Move move) {
        return new Step(move, Notes.DEFAULT);
    }

    /** What a step does. Each is known by its first key. */
    public sealed interface Move {
        /** The items that the player must have for it. */
        default List<String> items() {
            return List.of();
        }
    }

    /** Clicks, then waits until the walk and its actions end. */
    public record Click(
            @Key(value = "A point to click, in scene pixels.", name = "click", required = true, unit = Unit.PIXELS)
                    Point at,
            @Key(value = "A level to look at first.", absent = "the level in view") @Nullable String level,
            @Key(value = "An item to use there.", name = "use", refers = Refers.ITEM) @Nullable String item)
            implements Move {
        public static final Click DEFAULT = new Click(Point.ZERO, null, null);

        @Override
        public List<String> items() {
            return item == null ? List.of() : List.of(item);
        }
    }

    /** Picks a reply that is on offer. */
    public record PickReply(@Key(value = "The text of a reply to pick.", name = "choose", required = true) String text)
            implements Move {
        public static final PickReply DEFAULT = new PickReply("");
    }

    /** Uses an item on another. */
    public record Combine(
            @Key(value = "An item to use on another.", name = "combine", required = true, refers = Refers.ITEM)
                    String item,
            @Key(value = "The other item.", name = "with", required = true, refers = Refers.ITEM) String other)
            implements Move {
        public static final Combine DEFAULT = new Combine("", "");

        @Override
        public List<String> items() {
            return List.of(item, other);
        }
    }

    /** Looks at an item in the inventory. */
    public record LookAt(
            @Key(value = "An item to look at.", name = "look", required = true, refers = Refers.ITEM) String item)
            implements Move {
        public static final LookAt DEFAULT = new LookAt("");

        @Override
        public List<String> items() {
            return List.of(item);
        }
    }

    /** Saves, starts afresh, and loads. */
    public record Resume(
            @Key(value = "Saves the game, starts afresh, and loads it.", name = "resume", required = true)
                    boolean wanted)
            implements Move {
        public static final Resume DEFAULT = new Resume(true);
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
