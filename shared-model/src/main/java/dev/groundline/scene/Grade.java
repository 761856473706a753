package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;

/** A colour correction: the CSS filter functions of these names, applied in this order. */
@RecordBuilder
public record Grade(
        @Key(value = "Multiplies the colour: 0 is black.", min = 0, max = 10, unit = Unit.RATIO) double brightness,
        @Key(value = "0 is flat grey, and more than 1 is harder.", min = 0, max = 10, unit = Unit.RATIO)
                double contrast,
        @Key(value = "0 is grey, and more than 1 is more vivid.", min = 0, max = 10, unit = Unit.RATIO)
                double saturation,
        @Key(value = "Degrees round the colour wheel.", min = -360, max = 360, unit = Unit.DEGREES) double hue)
        implements GradeBuilder.With {
    public static final Grade DEFAULT = new Grade(1, 1, 1, 0);
}
