package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code .game.json} file: where a story starts. */
@RecordBuilder
public record GameSpec(
        @Key(value = SCHEMA, name = "$schema", section = Section.NOTES, after = "ignore") @Nullable String schema,
        @Key(value = "The window's title.", absent = "the first scene's name") @Nullable String title,
        @Key(value = "The first scene.", required = true, refers = Refers.SCENE_FILE) FilePath scene,
        @Key(value = "Flags that are set at the start.", refers = Refers.FLAG) List<String> flags,
        @Key(value = "A TrueType font for spoken lines.", absent = "the built-in font", refers = Refers.FONT_FILE)
                @Nullable
                FilePath font,
        @Inline Notes notes)
        implements Document, GameSpecBuilder.With {
    public static final GameSpec DEFAULT = new GameSpec(null, null, new FilePath(""), List.of(), null, Notes.DEFAULT);

    public GameSpec {
        flags = List.copyOf(flags);
    }
}
