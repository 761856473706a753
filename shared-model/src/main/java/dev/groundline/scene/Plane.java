package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/** A layer behind or in front of the action layer, which moves with the camera at its own rate. */
@RecordBuilder
public record Plane(
        @Key(value = ID, required = true, refers = Refers.SELF) String id,
        @Inline(tag = "type", section = Section.LOOK) PlaneContent content,
        @Key(value = "Where the plane is while the camera is at [0, 0].", unit = Unit.PIXELS, section = Section.PLACE)
                Point at,
        @Key(
                        value = "How far it moves with the camera: 0 is fixed, 1 is with the scene, more is nearer.",
                        min = -100,
                        max = 100,
                        unit = Unit.RATIO,
                        section = Section.MOTION)
                Factor parallax,
        @Key(
                        value = "Its own movement, in pixels a second.",
                        min = -100_000,
                        max = 100_000,
                        unit = Unit.PIXELS_PER_SECOND,
                        section = Section.MOTION)
                Point drift,
        @Key(
                        value = "Draws as many copies as the view needs, with the props that ride on it.",
                        section = Section.MOTION)
                Axes repeat,
        @Key(
                        value = "The distance between copies. A repeating group needs it.",
                        absent = "the picture's size",
                        min = 0,
                        max = Limits.SCENE_SIDE,
                        unit = Unit.PIXELS,
                        section = Section.MOTION)
                @Nullable
                Factor period,
        @Key(value = "Drawn after the action layer.", section = Section.PLACE) boolean front,
        @Inline Appearance look,
        @Key(
                        value = "For a front plane: the opacity that it eases to while it covers the player.",
                        min = 0,
                        max = 1,
                        unit = Unit.RATIO,
                        section = Section.SHOWING)
                double seeThrough,
        @Key(
                        value = "The level that this is drawn with.",
                        absent = "behind or in front of all levels",
                        refers = Refers.LEVEL,
                        section = Section.PLACE)
                @Nullable
                String level,
        @Key(value = UNLIT, section = Section.LIGHT) boolean unlit,
        @Key(
                        value =
                                "For ground: the line above which light treats it as a wall, from the plane's top left. A height, or corners with rising x.",
                        absent = "all of it is floor",
                        unit = Unit.PICTURE_PIXELS,
                        section = Section.LIGHT)
                @Nullable
                Baseline baseline,
        @Key(value = WHEN, section = Section.STORY) Condition when,
        @Inline Notes notes)
        implements Identified, PlaneBuilder.With {
    public static final Plane DEFAULT = new Plane(
            "",
            PlaneContent.Image.DEFAULT,
            Point.ZERO,
            Factor.ONE,
            Point.ZERO,
            Axes.NONE,
            null,
            false,
            Appearance.DEFAULT,
            1,
            null,
            false,
            null,
            Condition.ALWAYS,
            Notes.DEFAULT);

    public Plane {
        look = look.withoutDefaults();
    }

    public Plane withOpacity(double opacity) {
        return withLook(look.withOpacity(opacity));
    }

    /** Whether lights and shadows fall on it: it is behind the action, and moves with the scene. */
    public boolean isGround() {
        return !front && parallax.x() == 1 && parallax.y() == 1;
    }

    public static Plane of(String id, PlaneContent content) {
        return DEFAULT.withId(id).withContent(content);
    }

    public static Plane of(String id, String image) {
        return of(id, new PlaneContent.Image(Picture.of(image)));
    }
}
