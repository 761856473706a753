package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/** One animation of a character. */
@RecordBuilder
public record State(
        @Inline Picture picture,
        @Key(
                        value = "The point of the frame that stands on the ground.",
                        absent = "the bottom centre",
                        unit = Unit.PICTURE_PIXELS)
                @Nullable
                Point feet,
        @Inline Notes notes)
        implements StateBuilder.With {
    public static final String IDLE = "idle";
    public static final String WALK = "walk";
    /** Shown while the actor says a line, by a character that has it. */
    public static final String TALK = "talk";

    public static final String WALK_UP = "walk.up";
    public static final String WALK_DOWN = "walk.down";

    public static final State DEFAULT = new State(Picture.DEFAULT, null, Notes.DEFAULT);

    public State {
        picture = picture.withoutDefaults();
    }
}
