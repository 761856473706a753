package dev.groundline.processor;

import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Questions about a record's components. Annotations go by name, since their module is compiled after this one. */
final class Components {
    static final String KEY = "dev.groundline.scene.Key";
    static final String INLINE = "dev.groundline.scene.Inline";

    private Components() {}

    static @Nullable AnnotationMirror key(RecordComponentElement component) {
        return annotation(component, KEY);
    }

    static @Nullable AnnotationMirror inline(RecordComponentElement component) {
        return annotation(component, INLINE);
    }

    /** The records of an inlined sealed interface, by name; none for any other component. */
    static List<TypeElement> forms(RecordComponentElement component) {
        return inline(component) == null
                ? List.of()
                : classOf(component.asType()).getPermittedSubclasses().stream()
                        .map(Components::classOf)
                        .sorted(Comparator.comparing(
                                form -> form.getSimpleName().toString()))
                        .toList();
    }

    static TypeElement classOf(TypeMirror declared) {
        return (TypeElement) ((DeclaredType) declared).asElement();
    }

    /** The source for each component and its index, with {@code between} in between. */
    static String each(TypeElement record, String between, BiFunction<RecordComponentElement, Integer, String> source) {
        List<? extends RecordComponentElement> components = record.getRecordComponents();
        return IntStream.range(0, components.size())
                .mapToObj(i -> source.apply(components.get(i), i))
                .collect(Collectors.joining(between));
    }

    private static @Nullable AnnotationMirror annotation(RecordComponentElement component, String name) {
        return component.getAnnotationMirrors().stream()
                .filter(mirror ->
                        classOf(mirror.getAnnotationType()).getQualifiedName().contentEquals(name))
                .findFirst()
                .orElse(null);
    }
}
