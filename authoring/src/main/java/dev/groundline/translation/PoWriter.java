package dev.groundline.translation;

import dev.groundline.language.PoEntry;
import dev.groundline.language.PoReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes gettext files in UTF-8. */
public final class PoWriter {
    private PoWriter() {}

    /** A file of translations alone, in the order of their texts, with no comment. */
    public static byte[] bare(Map<String, String> translations) {
        List<PoEntry> entries = new ArrayList<>();
        entries.add(entry(List.of(), "", "Content-Type: text/plain; charset=UTF-8\n"));
        new TreeMap<>(translations)
                .forEach((source, translation) -> entries.add(entry(List.of(), source, translation)));
        return write(entries);
    }

    static byte[] write(List<PoEntry> entries) {
        return entries.stream()
                .map(entry -> Stream.concat(
                                entry.comments().stream(),
                                entry.body().stream().map(line -> entry.obsolete() ? "#~ " + line : line))
                        .collect(Collectors.joining("\n", "", "\n")))
                .collect(Collectors.joining("\n"))
                .getBytes(StandardCharsets.UTF_8);
    }

    static PoEntry entry(List<String> comments, String source, String translation) {
        List<String> body = new ArrayList<>(statement("msgid", source));
        body.addAll(statement("msgstr", translation));
        return new PoEntry(0, comments, body, null, source, translation, false);
    }

    /** A text of several lines has a string for each, as gettext writes it. */
    private static List<String> statement(String keyword, String text) {
        String[] lines = text.split("(?<=\n)(?!\\z)", -1);
        return lines.length == 1
                ? List.of(keyword + " " + PoReader.quote(text))
                : Stream.concat(Stream.of(keyword + " \"\""), Stream.of(lines).map(PoReader::quote))
                        .toList();
    }
}
