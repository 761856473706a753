package dev.groundline.language;

import dev.groundline.format.FileSource;
import dev.groundline.format.Problem;
import dev.groundline.format.ProblemException;
import dev.groundline.format.Words;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Language;
import dev.groundline.text.Typeface;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The words and the font of a game in one language. A change of language makes another. */
public final class Localization {
    /** For a scene that is played with no game file. */
    public static final Localization NONE = new Localization(null, Map.of(), null);

    private final @Nullable Language language;
    private final Map<String, String> translations;
    private final @Nullable Typeface font;

    private Localization(@Nullable Language language, Map<String, String> translations, @Nullable Typeface font) {
        this.language = language;
        this.translations = translations;
        this.font = font;
    }

    /**
     * Reads a language of the game in the located {@code file}.
     *
     * @param id null for the one that it starts in
     * @throws IllegalArgumentException where the game has no such language
     * @throws ProblemException where its translations or its font cannot be used
     */
    public static Localization read(FilePath file, GameSpec game, @Nullable String id, FileSource files) {
        List<String> ids = game.languages().stream().map(Language::id).toList();
        if (id != null && !ids.contains(id)) {
            throw new IllegalArgumentException(Words.lacks("The game", "language", id, ids));
        }
        Language language = ids.isEmpty() ? null : game.languages().get(id == null ? 0 : ids.indexOf(id));
        FilePath words = language == null ? null : language.file();
        FilePath font = language == null || language.font() == null ? game.font() : language.font();
        return new Localization(
                language,
                words == null ? Map.of() : translationsIn(PoReader.read(words.from(file), files)),
                font == null ? null : readFont(font.from(file), files));
    }

    /** What a game shows in place of each text. */
    public static Map<String, String> translationsIn(List<PoEntry> entries) {
        Map<String, String> translations = new HashMap<>();
        entries.stream()
                .filter(PoEntry::isInUse)
                .forEach(entry -> translations.put(entry.source(), entry.translation()));
        return translations;
    }

    /** Null in a game that lists no languages. */
    public @Nullable Language language() {
        return language;
    }

    /** The translation of a text as the files have it, or the text itself where it has none. */
    public String translate(String text) {
        return translations.getOrDefault(text, text);
    }

    public Typeface typeface() {
        return font != null ? font : Typeface.builtIn();
    }

    private static Typeface readFont(FilePath file, FileSource files) {
        try {
            return Typeface.read(files.read(file));
        } catch (IOException e) {
            String message = "The font cannot be used: " + Words.cause(e) + ". Name another.";
            throw new ProblemException(Problem.inFile(file, "bad-font", message));
        }
    }
}
