package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;

/** The title screen and the pause menu. */
@RecordBuilder
public record MenuSpec(@Inline Notes notes) implements MenuSpecBuilder.With {
    public static final MenuSpec DEFAULT = new MenuSpec(Notes.DEFAULT);
}
