package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/** A language that a game can be played in. */
@RecordBuilder
public record Language(
        @Key(value = "Its code, such as \"fr\" or \"pt-BR\".", required = true, refers = Refers.SELF) String id,
        @Key(value = "What it calls itself, for the menu.", absent = "its code") @Nullable String name,
        @Key(
                        value = "A gettext .po file of its translations.",
                        absent = "the texts as they are written",
                        refers = Refers.TRANSLATION_FILE)
                @Nullable
                FilePath file,
        @Key(value = "A TrueType font with its letters.", absent = "the game's font", refers = Refers.FONT_FILE)
                @Nullable
                FilePath font,
        @Inline Notes notes)
        implements Identified, LanguageBuilder.With {
    public static final Language DEFAULT = new Language("", null, null, null, Notes.DEFAULT);

    /** Its name, whether or not the file gives one. */
    public String label() {
        return name == null || name.isBlank() ? id : name;
    }
}
