package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/** The title screen, the pause menu and the ending. */
@RecordBuilder
public record MenuSpec(
        @Key(
                        value = "A picture that stands for the title on the title screen.",
                        absent = "the title in words",
                        refers = Refers.IMAGE_FILE)
                @Nullable
                FilePath logo,
        @Key(
                        value = "A picture that fills the title screen and the ending.",
                        absent = "the scene, darkened",
                        refers = Refers.IMAGE_FILE)
                @Nullable
                FilePath background,
        @Key(value = "Words under every ending.", refers = Refers.PLAYER_TEXT, multiline = true) @Nullable
                String credits,
        @Inline Notes notes)
        implements MenuSpecBuilder.With {
    public static final MenuSpec DEFAULT = new MenuSpec(null, null, null, Notes.DEFAULT);
}
