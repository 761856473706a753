package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** A strip of depth in which actors use one variant of their character. */
@RecordBuilder
public record Band(
        @Key(value = "Where the band starts. Each is below the one before.", required = true, unit = Unit.PIXELS_Y)
                double top,
        @Key(value = "The variant of actors whose feet are in it.", required = true, refers = Refers.VARIANT)
                String variant,
        @Inline Notes notes)
        implements BandBuilder.With {
    public static final Band DEFAULT = new Band(0, "", Notes.DEFAULT);

    public Band(double top, String variant) {
        this(top, variant, Notes.DEFAULT);
    }

    /** The index of the band that holds {@code depth}: the last whose top is not below it, else the first. */
    public static int indexAt(List<Band> bands, double depth) {
        int index = bands.size() - 1;
        while (index > 0 && bands.get(index).top > depth) {
            index--;
        }
        return index;
    }
}
