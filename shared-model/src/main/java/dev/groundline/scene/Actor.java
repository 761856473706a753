package dev.groundline.scene;

import dev.groundline.api.Api;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A character standing in a scene. */
@RecordBuilder
@Api({"of", "id", "notes"})
public record Actor(
        @Key(value = ID, required = true, refers = Refers.SELF) String id,
        @Key(value = "A .character.json file.", required = true, refers = Refers.CHARACTER_FILE) FilePath character,
        @Key(value = "Where its feet are.", unit = Unit.PIXELS, section = Section.PLACE) Point at,
        @Key(value = "The way that it looks at first.", section = Section.PLACE) Direction facing,
        @Key(value = LEVEL, absent = "the default level", refers = Refers.LEVEL, section = Section.PLACE) @Nullable
                String level,
        @Key(value = "Its state while it is not walking.", refers = Refers.STATE, section = Section.BEHAVIOUR)
                String state,
        @Key(value = "Makes it walk to random places.", section = Section.BEHAVIOUR) @Nullable Wander wander,
        @Key(value = "Places that it walks to in turn, for ever.", unit = Unit.PIXELS, section = Section.BEHAVIOUR)
                List<Waypoint> patrol,
        @Key(value = UNLIT, section = Section.LIGHT) boolean unlit,
        @Key(value = Shadow.DESCRIPTION, section = Section.LIGHT) Shadow shadow,
        @Key(
                        value = "Multiplies its size, with its character's scale and the ramp's.",
                        min = 0.001,
                        max = 100,
                        unit = Unit.RATIO,
                        section = Section.PLACE)
                double scale,
        @Inline Appearance look,
        @Key(value = WHEN, section = Section.STORY) Condition when,
        @Inline Notes notes)
        implements Identified, ActorBuilder.With {
    public static final Actor DEFAULT = new Actor(
            "",
            new FilePath(""),
            Point.ZERO,
            Direction.RIGHT,
            null,
            State.IDLE,
            null,
            List.of(),
            false,
            Shadow.CAST,
            1,
            Appearance.DEFAULT,
            Condition.ALWAYS,
            Notes.DEFAULT);

    public Actor {
        patrol = List.copyOf(patrol);
        look = look.withoutDefaults();
    }

    public static Actor of(String id, String character, Point at) {
        return DEFAULT.with().id(id).character(new FilePath(character)).at(at).build();
    }
}
