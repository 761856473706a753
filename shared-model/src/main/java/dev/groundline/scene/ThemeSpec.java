package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;

/** How all that is drawn over the scene looks. */
@RecordBuilder
public record ThemeSpec(@Inline Notes notes) implements ThemeSpecBuilder.With {
    public static final ThemeSpec DEFAULT = new ThemeSpec(Notes.DEFAULT);
}
