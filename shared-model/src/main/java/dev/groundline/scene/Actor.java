package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A character standing in a scene. */
@RecordBuilder
public record Actor(
        @Key(value = ID, required = true, refers = Refers.SELF) String id,
        @Key(value = "A .character.json file.", required = true, refers = Refers.CHARACTER_FILE) FilePath character,
        @Key("Where its feet are.") Point at,
        @Key("The way that it looks at first.") Facing facing,
        @Key(value = LEVEL, absent = "the default level", refers = Refers.LEVEL) @Nullable String level,
        @Key(value = "Its state while it is not walking.", refers = Refers.STATE) String state,
        @Key("Makes it walk to random places.") @Nullable Wander wander,
        @Key("Places that it walks to in turn, for ever.") List<Waypoint> patrol,
        @Key(WHEN) Condition when,
        @Inline Notes notes)
        implements Identified, ActorBuilder.With {
    public static final Actor DEFAULT = new Actor(
            "",
            new FilePath(""),
            Point.ZERO,
            Facing.RIGHT,
            null,
            State.IDLE,
            null,
            List.of(),
            Condition.ALWAYS,
            Notes.DEFAULT);

    public Actor {
        patrol = List.copyOf(patrol);
    }

    public static Actor of(String id, String character, Point at) {
        return DEFAULT.with().id(id).character(new FilePath(character)).at(at).build();
    }
}
