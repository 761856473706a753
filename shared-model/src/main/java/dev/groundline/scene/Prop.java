package dev.groundline.scene;

import dev.groundline.api.Api;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A picture that stands in the y-sorted layer, or rides on a plane. A null key is one that the prop does not give: it
 * comes from the template, or takes its default.
 */
@RecordBuilder
@Templated
@Api({"id", "notes", "position"})
public record Prop(
        @Key(value = ID, required = true, refers = Refers.SELF) String id,
        @Key(value = "A .prop.json file that gives the keys that this prop leaves out.", refers = Refers.PROP_FILE)
                @Nullable
                FilePath use,
        @Inline Picture picture,
        @Key(
                        value = "The top left of the picture, before it is scaled or rotated.",
                        implied = "[0, 0]",
                        unit = Unit.PIXELS,
                        section = Section.PLACE)
                @Nullable
                Point at,
        @Key(
                        value =
                                "Another prop that it is placed from, and that it shows, moves and sorts with, in file order.",
                        refers = Refers.PROP,
                        section = Section.PLACE)
                @Nullable
                String parent,
        @Key(
                        value = "The ground line in the picture's own pixels: a height, or corners with rising x.",
                        absent = "the bottom edge",
                        unit = Unit.PICTURE_PIXELS,
                        section = Section.DEPTH)
                @Nullable
                Baseline baseline,
        @Key(
                        value = "An invisible prop is not drawn, sorted or in the way.",
                        implied = "true",
                        section = Section.SHOWING)
                @Nullable
                Boolean visible,
        @Key(value = "Mirrors the picture in place.", implied = "\"none\"", section = Section.PLACE) @Nullable
                Axes flip,
        @Key(
                        value = "Scales the picture about its pivot.",
                        implied = "1",
                        min = 0.001,
                        max = 10_000,
                        unit = Unit.RATIO,
                        section = Section.PLACE)
                @Nullable
                Factor scale,
        @Key(
                        value = "Degrees clockwise about the pivot, after scaling.",
                        implied = "0",
                        unit = Unit.DEGREES,
                        section = Section.PLACE)
                @Nullable
                Double rotation,
        @Key(
                        value = "The point of the picture that scale and rotation leave in place.",
                        absent = "the bottom centre",
                        unit = Unit.PICTURE_PIXELS,
                        section = Section.PLACE)
                @Nullable
                Point pivot,
        @Key(
                        value = "Scales it as the ramp scales an actor whose feet are on its baseline.",
                        implied = "false",
                        section = Section.DEPTH,
                        after = "cut")
                @Nullable
                Boolean scaleWithDepth,
        @Inline Appearance look,
        @Key(
                        value = "The opacity that it eases to while it covers the player.",
                        implied = "1",
                        min = 0,
                        max = 1,
                        unit = Unit.RATIO,
                        section = Section.SHOWING)
                @Nullable
                Double seeThrough,
        @Key(value = "Makes it lean in the wind, about its baseline.", section = Section.FILTERS, after = "smooth")
                @Nullable
                Sway sway,
        @Key(
                        value = "A polygon in the picture's pixels. Only that part is drawn.",
                        unit = Unit.PICTURE_PIXELS,
                        section = Section.DEPTH,
                        after = "footprint")
                @Nullable
                List<Point> cut,
        @Key(
                        value = "A grey PNG of the picture's size. White shows, black hides, and grey is a soft edge.",
                        refers = Refers.IMAGE_FILE,
                        section = Section.DEPTH,
                        after = "footprint")
                @Nullable
                FilePath mask,
        @Key(
                        value = "A polygon in the picture's pixels that actors walk round.",
                        unit = Unit.PICTURE_PIXELS,
                        section = Section.DEPTH)
                @Nullable
                List<Point> footprint,
        @Key(
                        value = "A plane to ride on. The prop is then placed from the plane, and drawn in file order.",
                        refers = Refers.PLANE,
                        section = Section.DEPTH)
                @Nullable
                String plane,
        @Key(value = LEVEL, absent = "the default level", refers = Refers.LEVEL, section = Section.DEPTH) @Nullable
                String level,
        @Key(value = UNLIT, implied = "false", section = Section.LIGHT) @Nullable Boolean unlit,
        @Key(value = Shadow.DESCRIPTION, absent = "cast, or none for a cut-out", section = Section.LIGHT) @Nullable
                Shadow shadow,
        @Key(value = WHEN, implied = "[]", section = Section.SHOWING) @Nullable Condition when,
        @Key(value = "The folder that the editor's outline lists it in. A game ignores it.", section = Section.NOTES)
                @Nullable
                String folder,
        @Inline Notes notes)
        implements Identified, PropBuilder.With {
    public static final Prop DEFAULT = new Prop(
            "",
            null,
            Picture.DEFAULT,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            Appearance.DEFAULT,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            Notes.DEFAULT);

    public Prop {
        cut = cut == null ? null : List.copyOf(cut);
        footprint = footprint == null ? null : List.copyOf(footprint);
        // A default value says something only where it overrides a template.
        if (use == null) {
            picture = picture.withoutDefaults();
            at = Overrides.unless(Point.ZERO, at);
            visible = Overrides.unless(true, visible);
            flip = Overrides.unless(Axes.NONE, flip);
            scale = Overrides.unless(Factor.ONE, scale);
            rotation = Overrides.unless(0.0, rotation);
            scaleWithDepth = Overrides.unless(false, scaleWithDepth);
            look = look.withoutDefaults();
            seeThrough = Overrides.unless(1.0, seeThrough);
            cut = Overrides.unless(List.of(), cut);
            footprint = Overrides.unless(List.of(), footprint);
            unlit = Overrides.unless(false, unlit);
            when = Overrides.unless(Condition.ALWAYS, when);
        }
    }

    public static Prop of(String id, String image, Point at) {
        return DEFAULT.with().id(id).picture(Picture.of(image)).at(at).build();
    }

    public Point position() {
        return at == null ? Point.ZERO : at;
    }

    /** Whether a {@code cut} or a {@code mask} picks it out of a larger picture. */
    public boolean isCutOut() {
        return mask != null || (cut != null && !cut.isEmpty());
    }

    public Prop withOpacity(@Nullable Double opacity) {
        return withLook(look.withOpacity(opacity));
    }

    /** This prop with the keys that it leaves out taken from {@code base}. Both must name paths from the same file. */
    public Prop over(Prop base) {
        return TemplateKeys.over(this, base).withUse(null);
    }

    /** This prop placed from the scene, on its parent's plane or level. The parent must be so placed already. */
    public Prop placedFrom(Prop parentKeys) {
        return with().at(parentKeys.position().plus(position()))
                .plane(parentKeys.plane)
                .level(parentKeys.level)
                .build();
    }

    /** This prop, there only while its parent is. */
    public Prop shownWith(Prop parentKeys) {
        Condition outer = parentKeys.when;
        Prop gated = outer == null ? this : withWhen(when == null ? outer : outer.and(when));
        return Boolean.FALSE.equals(parentKeys.visible) ? gated.withVisible(false) : gated;
    }
}
