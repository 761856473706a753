package dev.groundline.scene;

import dev.groundline.api.Api;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place or a prop where something happens. */
@RecordBuilder
@Api({"id", "notes"})
public record Hotspot(
        @Key(value = ID, required = true, refers = Refers.SELF) String id,
        @Key("Runs on a click, when the player's feet walk in, or when the scene opens.") Trigger on,
        @Key(value = "The corners of its area.", unit = Unit.PIXELS, section = Section.PLACE, after = "actor")
                List<Point> points,
        @Key(value = "A prop whose visible pixels are its area.", refers = Refers.PROP, section = Section.PLACE)
                @Nullable
                String prop,
        @Key(
                        value = "An actor whose visible pixels are its area, wherever it goes.",
                        refers = Refers.ACTOR,
                        section = Section.PLACE)
                @Nullable
                String actor,
        @Key(
                        value = LEVEL,
                        absent = "its prop's level, else the default level",
                        refers = Refers.LEVEL,
                        section = Section.PLACE)
                @Nullable
                String level,
        @Key(
                        value = "Where the player goes first. If it cannot get there, nothing happens.",
                        unit = Unit.PIXELS,
                        section = Section.PLACE)
                @Nullable
                Waypoint walkTo,
        @Key(
                        value =
                                "In place of walkTo: the player first walks to this many pixels beside its actor or prop.",
                        min = 1,
                        max = Limits.SCENE_SIDE,
                        unit = Unit.PIXELS,
                        section = Section.PLACE)
                @Nullable
                Double walkUp,
        @Key(value = "Shown while the pointer is over it.", refers = Refers.PLAYER_TEXT) @Nullable String label,
        @Key(value = "It runs only when this item is used on it.", refers = Refers.ITEM) @Nullable String item,
        @Key(WHEN) Condition when,
        @Key(value = "What happens, in order.", name = "do", section = Section.ACTIONS) List<Action> actions,
        @Inline Notes notes)
        implements Identified, HotspotBuilder.With {
    public static final Hotspot DEFAULT = new Hotspot(
            "",
            Trigger.CLICK,
            List.of(),
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            Condition.ALWAYS,
            List.of(),
            Notes.DEFAULT);

    public Hotspot {
        points = List.copyOf(points);
        actions = List.copyOf(actions);
    }

    /**
     * The index of its level: its own, else that of its prop, or of the plane that the prop rides on. It is -1 where
     * that plane has no level, and so shows with them all.
     *
     * @param propKeys its prop with the template's keys filled in, or null where it has none
     */
    public int levelIn(Scene scene, @Nullable Prop propKeys) {
        if (level != null || propKeys == null) {
            return scene.levelIndex(level);
        }
        // By index, since a walking player asks on every tick.
        for (int i = 0; propKeys.plane() != null && i < scene.planes().size(); i++) {
            Plane plane = scene.planes().get(i);
            if (plane.id().equals(propKeys.plane())) {
                return plane.level() == null ? -1 : scene.levelIndex(plane.level());
            }
        }
        return scene.levelIndex(propKeys.level());
    }

    /** As {@link #levelIn}, for {@code walkTo}, which may name a level of its own. At -1 the player keeps its level. */
    public int walkToLevelIn(Scene scene, @Nullable Prop propKeys) {
        return walkTo != null && walkTo.level() != null ? scene.levelIndex(walkTo.level()) : levelIn(scene, propKeys);
    }

    /** Its actions, given its place in its scene's list. */
    public ScriptSource script(int index) {
        return new ScriptSource(
                id,
                "/hotspots/" + index + "/do",
                item == null || on != Trigger.CLICK ? when : when.and(new Condition(List.of(new Term.HasTerm(item)))),
                actions);
    }

    /** What sets a hotspot off. */
    public enum Trigger {
        CLICK,
        ENTER,
        START
    }
}
