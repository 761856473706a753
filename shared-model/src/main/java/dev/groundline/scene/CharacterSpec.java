package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code .character.json} file: the sprite sets of someone who walks. */
@RecordBuilder
public record CharacterSpec(
        @Key(value = SCHEMA, name = "$schema", section = Section.NOTES, after = "ignore") @Nullable String schema,
        @Key(value = "Pixels a second.", min = 0.001, max = 1_000_000, unit = Unit.PIXELS_PER_SECOND) double speed,
        @Key(
                        value = "How far its feet keep from the ground's edges, in pixels.",
                        min = 0,
                        max = 10_000,
                        unit = Unit.PIXELS)
                double radius,
        @Key(
                        value = "Multiplies the size of its art, with the ramp's scale.",
                        min = 0.001,
                        max = 100,
                        unit = Unit.RATIO)
                double scale,
        @Key("The way that the art looks. It is mirrored about the feet for the other.") Facing faces,
        @Key(
                        value = "Sprite sets for different depths. Each has the states of the first.",
                        required = true,
                        minItems = 1)
                List<Variant> variants,
        @Inline Notes notes)
        implements Document, CharacterSpecBuilder.With {
    public static final CharacterSpec DEFAULT =
            new CharacterSpec(null, 200, 0, 1, Facing.RIGHT, List.of(), Notes.DEFAULT);

    public CharacterSpec {
        variants = List.copyOf(variants);
    }
}
