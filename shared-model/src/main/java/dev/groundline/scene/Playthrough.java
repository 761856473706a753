package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code .playthrough.json} file: clicks, and what they should lead to. */
@RecordBuilder
public record Playthrough(
        @Key(value = SCHEMA, name = "$schema", section = Section.NOTES, after = "ignore") @Nullable String schema,
        @Key(value = "The scene, or the game file, to start in.", required = true, refers = Refers.SCENE_FILE)
                FilePath scene,
        @Key(
                        value = "With a game file: one of its scenes to start in.",
                        absent = "its first scene",
                        refers = Refers.SCENE_FILE)
                @Nullable
                FilePath start,
        @Key(value = "Flags that are set at the start.", refers = Refers.FLAG) List<String> flags,
        @Inline Notes notes,
        @Key(value = "What to do and to check, in order.", required = true) List<Step> steps)
        implements Document, PlaythroughBuilder.With {
    public static final Playthrough DEFAULT =
            new Playthrough(null, new FilePath(""), null, List.of(), Notes.DEFAULT, List.of());

    public Playthrough {
        flags = List.copyOf(flags);
        steps = List.copyOf(steps);
    }
}
