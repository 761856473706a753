package dev.groundline.editor.controls.form;

import dev.groundline.editor.controls.InvalidInputException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The numbers of frames, typed on one line. */
final class CellsField {
    private CellsField() {}

    static Field of(FieldBinding<List<Integer>> cells, FieldSpec spec) {
        FieldBinding<String> text = cells.startingFrom(List::of)
                .part(
                        all -> all.stream().map(String::valueOf).collect(Collectors.joining(", ")),
                        (old, typed) -> parse(String.valueOf(typed), spec));
        return TextValueField.line(text, spec.absent());
    }

    private static @Nullable List<Integer> parse(String typed, FieldSpec spec) {
        List<String> words = Stream.of(typed.split("[,\\s]+"))
                .filter(word -> !word.isEmpty())
                .toList();
        if (!words.stream()
                .allMatch(word -> word.matches("[0-9]{1,9}")
                        && Integer.parseInt(word) <= spec.key().max())) {
            throw new InvalidInputException("Give the numbers of frames, counted from 0, such as 4, 5, 6, 5.");
        }
        return words.isEmpty() ? null : words.stream().map(Integer::valueOf).toList();
    }
}
