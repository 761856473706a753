package dev.groundline.translation;

import dev.groundline.disk.SafeFiles;
import dev.groundline.format.Documents;
import dev.groundline.format.FileSource;
import dev.groundline.format.ProblemException;
import dev.groundline.format.Words;
import dev.groundline.language.PoEntry;
import dev.groundline.language.PoReader;
import dev.groundline.project.ProjectGraph;
import dev.groundline.revision.LetterPairs;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Brings a gettext file up to date with a game's texts. All that a translator typed is kept. */
public final class PoUpdate {
    /** The share of their letter pairs that a text and its rewording have in common, at least. */
    private static final double LEAST_LIKENESS = 0.6;

    private final FilePath file;
    private final List<PoEntry> earlier;
    private final Map<String, GameTexts.TextUse> uses;

    /** The earlier entry of each text that the game still has. */
    private final Map<String, PoEntry> kept = new HashMap<>();

    /** The translated entries of texts that have left the game since the last update, with their letter pairs. */
    private final Map<PoEntry, LetterPairs> departed = new HashMap<>();

    /** How many texts a game has, and how many of them the file has no checked translation for. */
    public record TextCounts(int texts, int untranslated) {
        @Override
        public String toString() {
            return Words.count(texts, "text") + ", "
                    + (untranslated == 0 ? "all translated" : Words.count(untranslated) + " to translate");
        }
    }

    private PoUpdate(FilePath file, List<PoEntry> earlier, GameTexts texts) {
        this.file = file;
        this.earlier = earlier;
        this.uses = texts.uses();
        for (PoEntry entry : earlier) {
            if (entry.context() == null && uses.containsKey(entry.source())) {
                kept.merge(entry.source(), entry, (first, later) -> first.obsolete() ? later : first);
            } else if (hasDeparted(entry) && !entry.translation().isBlank()) {
                departed.put(entry, new LetterPairs(entry.source()));
            }
        }
    }

    /**
     * Writes or updates a located file for a located game or scene.
     *
     * @throws ProblemException where the file, the game or one of its scenes cannot be read whole. Nothing is written
     */
    public static TextCounts save(FilePath file, FilePath game, Documents documents) throws IOException {
        for (FilePath each : ProjectGraph.ofExits(documents, List.of(game)).files()) {
            ProjectGraph.read(documents, each).orThrow();
        }
        List<PoEntry> earlier = Files.exists(file.toPath()) ? PoReader.read(file, FileSource.DISK) : List.of();
        PoUpdate update = new PoUpdate(file, earlier, new GameTexts(documents, game));
        List<PoEntry> entries = new ArrayList<>();
        entries.add(earlier.stream()
                .filter(entry -> entry.isHeader() && !entry.obsolete())
                .findFirst()
                .orElseGet(() -> header(file, game, documents)));
        List<PoEntry> current =
                update.uses.keySet().stream().map(update::entryFor).toList();
        entries.addAll(current);
        entries.addAll(update.others());
        SafeFiles.write(file.toPath(), PoWriter.write(entries));
        return new TextCounts(current.size(), (int)
                current.stream().filter(entry -> !entry.isInUse()).count());
    }

    private static PoEntry header(FilePath file, FilePath game, Documents documents) {
        List<Language> languages =
                ProjectGraph.sceneOrGame(documents, game) instanceof GameSpec spec ? spec.languages() : List.of();
        String code = languages.stream()
                .filter(language ->
                        language.file() != null && language.file().from(game).equals(file))
                .map(language -> Words.oneLine(language.id()).replace('-', '_'))
                .findFirst()
                .orElse("");
        String fields =
                """
                Language: %s
                MIME-Version: 1.0
                Content-Type: text/plain; charset=UTF-8
                Content-Transfer-Encoding: 8bit
                """;
        return PoWriter.entry(List.of(), "", fields.formatted(code));
    }

    /** Comments stand in gettext's order: the translator's, our hints, the files, then flags and the earlier text. */
    private PoEntry entryFor(String text) {
        PoEntry old = kept.containsKey(text) ? kept.get(text) : guessFor(text);
        GameTexts.TextUse use = Objects.requireNonNull(uses.get(text));
        List<String> comments = new ArrayList<>();
        old.comments().stream().filter(PoUpdate::isTranslators).forEach(comments::add);
        use.hints().stream()
                .flatMap(String::lines)
                .forEach(hint -> comments.add(("#. " + Words.oneLine(hint)).strip()));
        use.files()
                .forEach(scene -> comments.add(
                        "#: " + Words.oneLine(scene.relativeTo(file).value())));
        old.comments().stream()
                .filter(comment -> comment.matches("#(,|\\||~\\|).*"))
                .forEach(comment -> comments.add(comment.replaceFirst("^#~", "#")));
        return new PoEntry(0, comments, old.body(), null, text, old.translation(), false);
    }

    /** A reworded text takes the translation and the comments of its earlier wording, marked for a translator to check. */
    private PoEntry guessFor(String text) {
        LetterPairs pairs = new LetterPairs(text);
        ToDoubleFunction<PoEntry> likeness = entry -> pairs.likeness(Objects.requireNonNull(departed.get(entry)));
        Optional<PoEntry> likest = departed.keySet().stream()
                .filter(entry -> likeness.applyAsDouble(entry) >= LEAST_LIKENESS)
                .max(Comparator.comparingDouble(likeness).thenComparing(PoEntry::line));
        return likest.map(entry -> PoWriter.entry(
                        Stream.concat(
                                        entry.comments().stream().filter(PoUpdate::isTranslators),
                                        Stream.of("#, fuzzy", "#| msgid " + PoReader.quote(entry.source())))
                                .toList(),
                        text,
                        entry.translation()))
                .orElseGet(() -> PoWriter.entry(List.of(), text, ""));
    }

    /** Entries that were added by hand stay in use. Those of texts that have left are struck out, unless empty. */
    private List<PoEntry> others() {
        List<PoEntry> others = new ArrayList<>();
        for (PoEntry entry : earlier) {
            List<String> typed = entry.comments().stream()
                    .filter(comment -> !comment.matches("#[.:].*"))
                    .toList();
            boolean isWritten = entry.equals(kept.get(entry.source())) || (entry.isHeader() && !entry.obsolete());
            if (!isWritten && !hasDeparted(entry)) {
                others.add(entry);
            } else if (!isWritten && (!entry.translation().isEmpty() || !typed.isEmpty())) {
                List<String> struck = typed.stream()
                        .map(comment -> comment.replaceFirst("^#\\|", "#~|"))
                        .toList();
                others.add(new PoEntry(0, struck, entry.body(), null, entry.source(), entry.translation(), true));
            }
        }
        // A last comment belongs to no message, and stays last.
        others.sort(Comparator.comparing(PoEntry::obsolete)
                .thenComparing(entry -> entry.body().isEmpty()));
        return others;
    }

    /** Whether an earlier update wrote it, for a text that the game no longer has. */
    private boolean hasDeparted(PoEntry entry) {
        return !entry.obsolete()
                && entry.context() == null
                && !uses.containsKey(entry.source())
                && entry.comments().stream().anyMatch(comment -> comment.matches("(?i)#:.*\\.json\\b.*"));
    }

    private static boolean isTranslators(String comment) {
        return !comment.matches("#[.:,|~].*");
    }
}
