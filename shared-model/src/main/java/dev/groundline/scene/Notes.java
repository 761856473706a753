package dev.groundline.scene;

import dev.groundline.api.Api;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The keys that any object may carry. They mean nothing to the engine, and survive every edit. */
@RecordBuilder
@Api("note")
public record Notes(
        @Key(value = "Free text for the people who work on the file.", section = Section.NOTES, multiline = true)
                @Nullable
                String note,
        @Key(value = "Any JSON, for the game's own code.", section = Section.NOTES) @Nullable JsonText properties,
        @Key(value = "Codes of warnings that validate should not raise for this object.", section = Section.NOTES)
                List<String> ignore)
        implements NotesBuilder.With {
    public static final Notes DEFAULT = new Notes(null, null, List.of());

    public Notes {
        ignore = List.copyOf(ignore);
    }
}
