package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code .game.json} file: where a story starts. */
@RecordBuilder
public record GameSpec(
        @Key(value = SCHEMA, name = "$schema", section = Section.NOTES, after = "ignore") @Nullable String schema,
        @Key(value = "The window's title.", absent = "the first scene's name", refers = Refers.PLAYER_TEXT) @Nullable
                String title,
        @Key(value = "The first scene.", required = true, refers = Refers.SCENE_FILE) FilePath scene,
        @Key(value = "Flags that are set at the start.", refers = Refers.FLAG) List<String> flags,
        @Key(
                        value = "A TrueType font for all that the player reads.",
                        absent = "the built-in font",
                        refers = Refers.FONT_FILE)
                @Nullable
                FilePath font,
        @Key("The languages that it can be played in. It starts in the first.") List<Language> languages,
        @Inline Notes notes)
        implements Document, GameSpecBuilder.With {
    public static final GameSpec DEFAULT =
            new GameSpec(null, null, new FilePath(""), List.of(), null, List.of(), Notes.DEFAULT);

    public GameSpec {
        flags = List.copyOf(flags);
        languages = List.copyOf(languages);
    }
}
