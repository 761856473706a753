package dev.groundline.editor.controls.form;

import dev.groundline.editor.controls.Widgets;
import dev.groundline.format.Keys;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A key that can be written in several shapes, such as a flat or a sloped baseline: the choice, then its fields. */
final class ChoiceOfShapes implements Field {
    /** Stands for leaving the key out. */
    private static final Class<?> NONE = Void.class;

    private final FieldBinding<Object> binding;
    private final FieldSpec spec;
    private final SegmentedButtons<Class<?>> choice;
    private final VBox body = new VBox();
    private final Map<Class<?>, Field> fields = new HashMap<>();

    ChoiceOfShapes(FieldBinding<Object> binding, FieldSpec spec) {
        this.binding = binding;
        this.spec = spec;
        List<Class<?>> shapes = new ArrayList<>(List.of(spec.raw().getPermittedSubclasses()));
        shapes.sort(Comparator.comparing(FormLabels::title));
        if (spec.optional()) {
            shapes.add(0, NONE);
        }
        choice = new SegmentedButtons<>(
                shapes, shape -> shape.equals(NONE) ? FormLabels.none(spec) : FormLabels.title(shape), this::choose);
    }

    @Override
    public Region control() {
        return choice;
    }

    @Override
    public Region body() {
        return body;
    }

    @Override
    public void refresh() {
        Object first = binding.first();
        boolean alike = first == null ? !binding.any(value -> true) : binding.all(first.getClass()::isInstance);
        choice.show(!alike ? null : first == null ? NONE : first.getClass());
        Field field = alike && first != null ? fields.computeIfAbsent(first.getClass(), this::fieldFor) : null;
        Widgets.fill(body, field == null ? List.of() : List.of(field.control()));
        if (field != null) {
            field.refresh();
        }
    }

    private void choose(Class<?> shape) {
        if (shape.equals(NONE)) {
            binding.set(null);
        } else {
            InitialValues.ask(choice, spec.holding(shape), binding::set);
        }
    }

    private Field fieldFor(Class<?> shape) {
        FieldBinding<Object> shaped = binding.as(shape).as(Object.class);
        RecordComponent[] parts = shape.getRecordComponents();
        if (parts.length > 1) {
            return KeyRow.under(FieldFactory.of(shaped, spec.holding(shape)), Keys.isKeyed(shape) ? "Settings" : "");
        }
        FieldBinding<Object> content =
                shaped.part(WrappedValues::content, (old, value) -> WrappedValues.wrap(shape, value));
        return KeyRow.under(FieldFactory.of(content, spec.holding(parts[0].getGenericType())), "");
    }
}
