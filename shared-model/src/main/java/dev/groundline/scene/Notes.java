package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The keys that any object may carry. They mean nothing to the engine, and survive every edit. */
@RecordBuilder
public record Notes(
        @Key("Free text for the people who work on the file.") @Nullable String note,
        @Key("Any JSON, for the game's own code.") @Nullable JsonText properties,
        @Key("Codes of warnings that validate should not raise for this object.") List<String> ignore)
        implements NotesBuilder.With {
    public static final Notes DEFAULT = new Notes(null, null, List.of());

    public Notes {
        ignore = List.copyOf(ignore);
    }
}
