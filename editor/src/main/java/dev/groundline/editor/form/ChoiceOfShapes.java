package dev.groundline.editor.form;

import dev.groundline.editor.widget.Controls;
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

    private final Slot<Object> slot;
    private final Spec spec;
    private final SegmentedButtons<Class<?>> choice;
    private final VBox body = new VBox();
    private final Map<Class<?>, Field> fields = new HashMap<>();

    ChoiceOfShapes(Slot<Object> slot, Spec spec) {
        this.slot = slot;
        this.spec = spec;
        List<Class<?>> shapes = new ArrayList<>(List.of(spec.raw().getPermittedSubclasses()));
        shapes.sort(Comparator.comparing(Wording::title));
        if (spec.optional()) {
            shapes.add(0, NONE);
        }
        choice = new SegmentedButtons<>(
                shapes, shape -> shape.equals(NONE) ? Wording.none(spec) : Wording.title(shape), this::choose);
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
        Object first = slot.first();
        boolean alike = first == null ? !slot.any(value -> true) : slot.all(first.getClass()::isInstance);
        choice.show(!alike ? null : first == null ? NONE : first.getClass());
        Field field = alike && first != null ? fields.computeIfAbsent(first.getClass(), this::fieldFor) : null;
        Controls.fill(body, field == null ? List.of() : List.of(field.control()));
        if (field != null) {
            field.refresh();
        }
    }

    private void choose(Class<?> shape) {
        if (shape.equals(NONE)) {
            slot.set(null);
        } else {
            Starters.ask(choice, spec.holding(shape), slot::set);
        }
    }

    private Field fieldFor(Class<?> shape) {
        Slot<Object> shaped = slot.as(shape).as(Object.class);
        RecordComponent[] parts = shape.getRecordComponents();
        if (parts.length > 1) {
            return KeyRow.under(Fields.of(shaped, spec.holding(shape)), Keys.isKeyed(shape) ? "Settings" : "");
        }
        Slot<Object> content = shaped.part(Shapes::content, (old, value) -> Shapes.wrap(shape, value));
        return KeyRow.under(Fields.of(content, spec.holding(parts[0].getGenericType())), "");
    }
}
