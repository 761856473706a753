package dev.groundline.editor.repair;

import dev.groundline.editor.document.LinkedFiles;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.DocumentWriter;
import dev.groundline.format.Keys;
import dev.groundline.format.Parsed;
import dev.groundline.format.Pointers;
import dev.groundline.format.Problem;
import dev.groundline.format.Words;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Identified;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * As much of a file as can be read, once its mistyped keys have been put right.
 *
 * @param changes a sentence for each thing that differs from the file
 */
record Salvage(Document content, List<String> changes) {
    /** Empty where the bytes are not JSON, are from a newer Groundline, or break a limit. */
    static Optional<Salvage> of(FilePath file, byte[] bytes, Class<? extends Document> type) {
        List<String> changes = new ArrayList<>();
        Parsed<? extends Document> parsed = respelled(file, bytes, type, changes);
        Document content = parsed.salvaged();
        if (content == null) {
            return Optional.empty();
        }
        List<Problem> errors =
                parsed.problems().stream().filter(Problem::isError).toList();
        Optional<Document> whole = savable(file, content, changes);
        whole.ifPresent(kept -> {
            // What is still wrong afterwards has been kept as it was, and is for the Problems panel to tell.
            Set<String> standing = Parsed.of(file, kept).problems().stream()
                    .map(Problem::message)
                    .collect(Collectors.toSet());
            errors.stream()
                    .filter(error -> !standing.contains(error.message()))
                    .forEach(error ->
                            changes.add("Line " + error.line() + ": " + error.message() + " " + outcomeOf(error)));
        });
        return whole.map(kept -> new Salvage(kept, changes));
    }

    private static String outcomeOf(Problem error) {
        return switch (error.code()) {
            case "out-of-range" -> "Repair takes the nearest.";
            case "missing-key" -> "Repair leaves it blank.";
            default -> "Repair leaves it out.";
        };
    }

    /** A key that is put right may hold more mistakes, so this goes on until it finds none. */
    private static Parsed<? extends Document> respelled(
            FilePath file, byte[] bytes, Class<? extends Document> type, List<String> changes) {
        Parsed<? extends Document> parsed = DocumentReader.read(file, bytes, type);
        String[] lines = new String(bytes, StandardCharsets.UTF_8)
                .replaceFirst("^\ufeff", "")
                .split("\r\n|\r|\n", -1);
        int before = changes.size();
        // From the end, so that the places of the rest hold.
        for (int i = parsed.problems().size() - 1; i >= 0; i--) {
            Problem problem = parsed.problems().get(i);
            String typed = problem.pointer().substring(problem.pointer().lastIndexOf('/') + 1);
            String meant = problem.code().equals("unknown-key") ? meantBy(typed, problem.pointer(), parsed) : null;
            String line = problem.line() <= lines.length ? lines[problem.line() - 1] : "";
            int start = line.codePoints()
                    .limit(problem.column() - 1L)
                    .map(Character::charCount)
                    .sum();
            if (meant != null && line.startsWith('"' + typed + '"', start)) {
                lines[problem.line() - 1] =
                        line.substring(0, start + 1) + meant + line.substring(start + 1 + typed.length());
                changes.add(
                        before,
                        "Line " + problem.line() + ": " + Words.quote(typed) + " becomes " + Words.quote(meant) + ".");
            }
        }
        return changes.size() == before
                ? parsed
                : respelled(file, String.join("\n", lines).getBytes(StandardCharsets.UTF_8), type, changes);
    }

    /** The key that is one slip away from an unknown one, where the object does not give it already. */
    private static @Nullable String meantBy(String typed, String pointer, Parsed<?> parsed) {
        Document content = parsed.salvaged();
        String parent = pointer.substring(0, Math.max(0, pointer.lastIndexOf('/')));
        if (content == null || !(Pointers.get(content, parent) instanceof Record owner) || !Keys.describes(owner)) {
            return null;
        }
        Keys keys = Keys.of(owner);
        return Words.nearest(typed, keys.names())
                .filter(name -> isOneSlipAway(typed, name)
                        && Objects.equals(
                                keys.get(name).get(owner), keys.get(name).defaultValue()))
                .orElse(null);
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

    /** Takes out the items that would still be unreadable once saved, such as an actor that names no character. */
    private static Optional<Document> savable(FilePath file, Document content, List<String> changes) {
        Parsed<? extends Document> saved = DocumentReader.read(file, DocumentWriter.write(content), content.getClass());
        if (LinkedFiles.editable(saved) != null) {
            return Optional.of(content);
        }
        Set<String> kept = Parsed.of(file, content).problems().stream()
                .map(Problem::message)
                .collect(Collectors.toSet());
        return saved.problems().stream()
                .filter(problem -> !kept.contains(problem.message()))
                .findFirst()
                .flatMap(problem -> itemHolding(problem.pointer(), content))
                .flatMap(item -> {
                    if (Pointers.get(content, item) instanceof Identified named) {
                        changes.add("The " + Keys.of((Record) named).noun() + " " + Words.quote(named.id())
                                + " is left out.");
                    }
                    return savable(file, Pointers.with(content, item, null), changes);
                });
    }

    /** The innermost item of a list that a value is, or is in. */
    private static Optional<String> itemHolding(String pointer, Document content) {
        for (String item = pointer; !item.isEmpty(); item = item.substring(0, item.lastIndexOf('/'))) {
            if (Pointers.get(content, item.substring(0, item.lastIndexOf('/'))) instanceof List<?>) {
                return Optional.of(item);
            }
        }
        return Optional.empty();
    }
}
