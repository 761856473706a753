package dev.groundline.editor.io.repair;

import dev.groundline.editor.document.LinkedFiles;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.Keys;
import dev.groundline.format.Parsed;
import dev.groundline.format.Pointers;
import dev.groundline.format.Problem;
import dev.groundline.format.Words;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Identified;
import dev.groundline.writing.DocumentWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * As much of a file as can be read, once its mistyped keys have been put right.
 *
 * @param changes a sentence for each thing that differs from the file, with what is lost first
 */
record Salvage(Document content, List<String> changes) {
    /** The codes of the problems whose values the reader may have kept, or given a stand-in. */
    private static final Set<String> UNREAD = Set.of("invalid-value", "unknown-key");

    /** Empty where the bytes are not JSON, are from a newer Groundline, or break a limit. */
    static Optional<Salvage> of(FilePath file, byte[] bytes, Class<? extends Document> type) {
        List<String> changes = new ArrayList<>();
        List<String> respellings = new ArrayList<>();
        Parsed<? extends Document> parsed = KeyTypos.read(file, bytes, type, respellings);
        Document content = parsed.salvaged();
        if (content == null) {
            return Optional.empty();
        }
        Optional<Document> kept = savable(file, withoutUnread(file, content, parsed.problems()), changes);
        // What is still wrong afterwards has been kept as it was, and is for the Problems panel to tell.
        Set<String> standing = brokenRules(file, kept.orElse(content));
        for (Problem problem : parsed.problems()) {
            if (problem.isError() && !standing.contains(problem.message())) {
                changes.add("Line " + problem.line() + ": " + problem.message() + " " + outcomeOf(problem));
            }
        }
        changes.addAll(respellings);
        return kept.map(whole -> new Salvage(whole, changes));
    }

    private static Set<String> brokenRules(FilePath file, Document content) {
        return DocumentWriter.asSaved(file, content).problems().stream()
                .map(Problem::message)
                .collect(Collectors.toSet());
    }

    private static String outcomeOf(Problem error) {
        return switch (error.code()) {
            case "out-of-range" -> "Repair takes the nearest.";
            case "missing-key" -> "Repair leaves it blank.";
            default -> "Repair leaves it out.";
        };
    }

    /** Takes out the values that the reader has rejected, and whatever it has put in their places. */
    private static Document withoutUnread(FilePath file, Document content, List<Problem> problems) {
        Set<String> standing = brokenRules(file, content);
        List<String> pointers = problems.stream()
                .filter(problem -> UNREAD.contains(problem.code()) && !standing.contains(problem.message()))
                .map(problem -> namesAForm(problem, content) ? holderOf(problem.pointer()) : problem.pointer())
                .distinct()
                .toList();
        Document rest = content;
        // From the end, so that the indexes of the others hold.
        for (int i = pointers.size() - 1; i >= 0; i--) {
            rest = without(pointers.get(i), rest);
        }
        return rest;
    }

    private static Document without(String pointer, Document content) {
        if (!pointer.isEmpty() && Pointers.get(content, pointer) != null) {
            return Pointers.with(content, pointer, null);
        }
        // No pointer leads into a condition.
        for (String holder = pointer; !holder.isEmpty(); holder = holderOf(holder)) {
            if (Pointers.get(content, holder) instanceof Condition condition) {
                return Pointers.with(content, holder, UnreadTerms.dropFrom(condition));
            }
        }
        return content;
    }

    /** Whether a wrong value is such as a plane's {@code type}, without which nothing of its object was read. */
    private static boolean namesAForm(Problem problem, Document content) {
        String pointer = problem.pointer();
        return problem.code().equals("invalid-value")
                && !pointer.isEmpty()
                && Pointers.get(content, holderOf(pointer)) instanceof Record holder
                && Keys.describes(holder)
                && Keys.of(holder).find(pointer.substring(pointer.lastIndexOf('/') + 1)) == null;
    }

    /**
     * Takes out what would still be unreadable once saved, such as a list that is now too short, or an actor that names
     * no character.
     */
    private static Optional<Document> savable(FilePath file, Document content, List<String> changes) {
        Parsed<? extends Document> saved = DocumentReader.read(file, DocumentWriter.write(content), content.getClass());
        if (LinkedFiles.editable(saved) != null) {
            return Optional.of(content);
        }
        Set<String> standing = brokenRules(file, content);
        return saved.problems().stream()
                .filter(problem -> !standing.contains(problem.message()))
                .findFirst()
                .flatMap(problem -> withoutCauseOf(problem, content, changes))
                .flatMap(rest -> savable(file, rest, changes));
    }

    /** Without the value at fault, or where that changes nothing, without the item that holds it. */
    private static Optional<Document> withoutCauseOf(Problem problem, Document content, List<String> changes) {
        Document rest = withoutUnread(problem.file(), content, List.of(problem));
        if (!rest.equals(content)) {
            changes.add(problem.message() + " " + outcomeOf(problem));
            return Optional.of(rest);
        }
        return itemHolding(problem.pointer(), content).map(item -> {
            if (Pointers.get(content, item) instanceof Identified named) {
                changes.add("The " + Keys.of((Record) named).noun() + " " + Words.quote(named.id()) + " is left out.");
            }
            return Pointers.with(content, item, null);
        });
    }

    private static String holderOf(String pointer) {
        return pointer.substring(0, pointer.lastIndexOf('/'));
    }

    /** The innermost item of a list that a value is, or is in. */
    private static Optional<String> itemHolding(String pointer, Document content) {
        for (String item = pointer; !item.isEmpty(); item = holderOf(item)) {
            if (Pointers.get(content, holderOf(item)) instanceof List<?>) {
                return Optional.of(item);
            }
        }
        return Optional.empty();
    }
}
