package dev.groundline.editor.io.repair;

import dev.groundline.format.DocumentReader;
import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.Parsed;
import dev.groundline.format.Pointers;
import dev.groundline.format.Problem;
import dev.groundline.format.Words;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** Puts right, in a file's text, the keys that are one slip away from a known one. */
final class KeyTypos {
    private final Parsed<? extends Document> parsed;
    private final String[] lines;

    private KeyTypos(Parsed<? extends Document> parsed, byte[] bytes) {
        this.parsed = parsed;
        lines = new String(bytes, StandardCharsets.UTF_8)
                .replaceFirst("^\ufeff", "")
                .split("\r\n|\r|\n", -1);
    }

    /** Reads a file as it was meant, and adds a sentence to {@code changes} for each key that is respelled. */
    static Parsed<? extends Document> read(
            FilePath file, byte[] bytes, Class<? extends Document> type, List<String> changes) {
        Parsed<? extends Document> parsed = DocumentReader.read(file, bytes, type);
        KeyTypos text = new KeyTypos(parsed, bytes);
        int before = changes.size();
        // From the end, so that the places of the rest hold.
        for (int i = parsed.problems().size() - 1; i >= 0; i--) {
            text.mend(parsed.problems().get(i)).ifPresent(change -> changes.add(before, change));
        }
        // The value of a key that was put right is now read too, and may hold more slips.
        return changes.size() == before
                ? parsed
                : read(file, String.join("\n", text.lines).getBytes(StandardCharsets.UTF_8), type, changes);
    }

    private Optional<String> mend(Problem problem) {
        int slash = problem.pointer().lastIndexOf('/');
        if (!problem.code().equals("unknown-key") || slash < 0 || problem.line() > lines.length) {
            return Optional.empty();
        }
        String typed = problem.pointer().substring(slash + 1);
        String line = lines[problem.line() - 1];
        int quote = line.codePoints()
                .limit(problem.column() - 1L)
                .map(Character::charCount)
                .sum();
        Optional<String> meant = meantBy(typed, problem.pointer().substring(0, slash))
                .filter(name -> line.startsWith('"' + typed + '"', quote));
        meant.ifPresent(name -> lines[problem.line() - 1] =
                line.substring(0, quote + 1) + name + line.substring(quote + 1 + typed.length()));
        return meant.map(
                name -> "Line " + problem.line() + ": " + Words.quote(typed) + " becomes " + Words.quote(name) + ".");
    }

    /** The key that was meant, unless the object at a pointer gives that one already. */
    private Optional<String> meantBy(String typed, String pointer) {
        Document content = parsed.salvaged();
        if (content == null || !(Pointers.get(content, pointer) instanceof Record owner) || !Keys.describes(owner)) {
            return Optional.empty();
        }
        Keys keys = Keys.of(owner);
        // Swapped letters come first: "ta" is "at", though it is as near to "tag".
        return keys.names().stream()
                .filter(name -> lettersOf(name).equals(lettersOf(typed)))
                .findFirst()
                .or(() -> Words.nearest(typed, keys.names()))
                .filter(name -> isOneSlipAway(typed, name))
                .map(keys::get)
                .filter(key -> Objects.equals(key.get(owner), key.defaultValue()))
                .map(KeySpec::name);
    }

    private static List<Integer> lettersOf(String word) {
        return word.toLowerCase(Locale.ROOT).chars().sorted().boxed().toList();
    }

    /** Letter case and order aside, one letter at most is missing and one is extra. */
    private static boolean isOneSlipAway(String typed, String name) {
        StringBuilder missing = new StringBuilder(name.toLowerCase(Locale.ROOT));
        int extra = 0;
        for (char letter : typed.toLowerCase(Locale.ROOT).toCharArray()) {
            int index = missing.indexOf(String.valueOf(letter));
            if (index < 0) {
                extra++;
            } else {
                missing.deleteCharAt(index);
            }
        }
        return extra <= 1 && missing.length() <= 1 && !typed.equals(name);
    }
}
