package dev.groundline.editor.controls.form;

import dev.groundline.editor.controls.PickerOption;
import dev.groundline.editor.controls.SearchPicker;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.format.Keys;
import dev.groundline.scene.Action;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.JsonText;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Size;
import dev.groundline.scene.Waypoint;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Picks the field for a type of value. */
final class FieldFactory {
    /** Joined buttons with more letters than this in all are cut short in the inspector. */
    private static final int MOST_SEGMENT_LETTERS = 22;

    private FieldFactory() {}

    static Field of(FieldBinding<Object> binding, FieldSpec spec) {
        Class<?> type = spec.raw();
        Field numbers = numbers(binding, spec);
        if (numbers != null) {
            return withPointPicker(
                    spec.optional() ? new OptionalField(binding, spec, numbers) : numbers, binding, spec);
        } else if (type.equals(double.class) || type.equals(Double.class)) {
            return NumberFields.single(binding, spec, false);
        } else if (type.equals(int.class) || type.equals(Integer.class)) {
            return NumberFields.single(binding, spec, true);
        } else if (type.equals(Boolean.class) && spec.optional() && spec.key().implied() == null) {
            return inheritedSwitch(binding);
        } else if (type.equals(boolean.class) || type.equals(Boolean.class)) {
            return new SwitchField(binding.as(Boolean.class));
        } else if (type.equals(FilePath.class)
                || (type.equals(String.class) && spec.around().offers(spec))) {
            return new NameField(binding, spec);
        } else if (type.equals(String.class)) {
            return text(binding, spec);
        } else if (type.equals(Rgba.class)) {
            String prompt = spec.optional() ? spec.absent() : "";
            return new ColorField(
                    binding.as(Rgba.class),
                    prompt,
                    () -> (Rgba) InitialValues.of(spec),
                    spec.around().colors());
        } else if (type.equals(Condition.class)) {
            return new ConditionField(binding.as(Condition.class), spec);
        } else if (type.equals(Map.class)) {
            return counters(binding);
        } else if (type.equals(JsonText.class)) {
            return new PropertiesField(binding.as(JsonText.class));
        } else if (type.equals(List.class)) {
            return list(binding, spec);
        } else if (type.isEnum() && !fitsSegments(type)) {
            return dropDown(binding, FormLayouts.choices(type));
        } else if (type.isEnum()) {
            SegmentedButtons<Object> words =
                    new SegmentedButtons<>(FormLayouts.choices(type), FormLabels::word, binding::set);
            return new CompositeField(words, null, () -> words.show(binding.shared()));
        } else if (type.isSealed()) {
            return new ChoiceOfShapes(binding, spec);
        } else if (Keys.isKeyed(type)) {
            return new RecordField(binding, spec);
        }
        throw new IllegalArgumentException("No field edits " + spec.name() + ", which is a " + type.getSimpleName());
    }

    private static Field withPointPicker(Field field, FieldBinding<Object> binding, FieldSpec spec) {
        Consumer<Consumer<Point>> picker = spec.around().pointPicker(spec);
        if (picker == null) {
            return field;
        }
        Button pick = Widgets.tool(
                MaterialDesignC.CROSSHAIRS_GPS,
                "Pick it on the canvas",
                () -> picker.accept(point -> binding.change(old -> spec.raw().equals(Point.class)
                        ? point
                        : new Waypoint(point, old instanceof Waypoint before ? before.level() : null))));
        return new CompositeField(
                new HBox(2, Widgets.stretched(field.control()), Widgets.styled(pick, "pick-point")),
                null,
                field::refresh);
    }

    @SuppressWarnings("unchecked") // A form is shown no other map.
    private static Field counters(FieldBinding<Object> binding) {
        FieldBinding<?> map = binding.as(Map.class);
        return CountersField.of((FieldBinding<Map<String, Integer>>) map);
    }

    /** On, off, or left to what holds the thing. */
    private static Field inheritedSwitch(FieldBinding<Object> binding) {
        SegmentedButtons<Optional<Object>> states = new SegmentedButtons<>(
                List.of(Optional.empty(), Optional.of(true), Optional.of(false)),
                state -> state.map(on -> on.equals(true) ? "On" : "Off").orElse("Auto"),
                state -> binding.set(state.orElse(null)));
        return new CompositeField(
                states, null, () -> states.show(binding.isMixed() ? null : Optional.ofNullable(binding.shared())));
    }

    private static boolean fitsSegments(Class<?> type) {
        return FormLayouts.choices(type).stream()
                        .mapToInt(choice -> FormLabels.word(choice).length())
                        .sum()
                <= MOST_SEGMENT_LETTERS;
    }

    private static Field dropDown(FieldBinding<Object> binding, List<Object> choices) {
        Label value = Widgets.stretched(new Label());
        Button button = NameField.chooser(value);
        List<PickerOption> options = choices.stream()
                .map(choice -> new PickerOption(FormLabels.word(choice), () -> binding.set(choice)))
                .toList();
        button.setOnAction(event -> SearchPicker.open(button, "Search", options, typed -> null));
        return new CompositeField(Widgets.row(button), null, () -> {
            Object shared = binding.shared();
            value.setText(shared == null ? Field.MIXED : FormLabels.word(shared));
        });
    }

    /** The fields of a value that is written as a few numbers, or null for any other. */
    private static @Nullable Field numbers(FieldBinding<Object> binding, FieldSpec spec) {
        Class<?> type = spec.raw();
        FieldBinding<Object> started = binding.startingFrom(() -> InitialValues.of(spec));
        if (type.equals(Point.class)) {
            return NumberFields.point(started.as(Point.class), spec);
        } else if (type.equals(Size.class)) {
            return NumberFields.size(started.as(Size.class), spec);
        } else if (type.equals(Factor.class)) {
            return NumberFields.factor(started.as(Factor.class), spec);
        } else if (type.equals(Region.class)) {
            return NumberFields.region(started.as(Region.class), spec);
        } else if (type.equals(Frames.Grid.class)) {
            return NumberFields.grid(binding.as(Frames.Grid.class), spec);
        }
        return type.equals(Waypoint.class) ? waypoint(started.as(Waypoint.class), spec) : null;
    }

    private static Field waypoint(FieldBinding<Waypoint> binding, FieldSpec spec) {
        Field at =
                NumberFields.point(binding.part(Waypoint::at, (old, point) -> new Waypoint(point, old.level())), spec);
        FieldBinding<Object> name =
                binding.part(Waypoint::level, (old, level) -> new Waypoint(old.at(), (String) level));
        Field level = new NameField(name, spec.level(), "No level given");
        Field both = CompositeField.stacked(at, level);
        return new CompositeField(both.control(), null, () -> {
            Widgets.reveal(
                    level.control(), name.any(given -> true) || !spec.around().omits(spec.level()));
            both.refresh();
        });
    }

    private static Field text(FieldBinding<Object> binding, FieldSpec spec) {
        FieldBinding<String> text = binding.as(String.class)
                .startingFrom(() -> "")
                .part(given -> given, (old, typed) -> spec.optional() && typed.isEmpty() ? null : typed);
        String prompt = spec.optional() ? spec.absent() : "";
        return spec.key().isMultiline()
                ? CompositeField.under(TextValueField.prose(text, prompt))
                : TextValueField.line(text, prompt);
    }

    @SuppressWarnings("unchecked") // The key's own type says what the list holds.
    private static Field list(FieldBinding<Object> binding, FieldSpec spec) {
        FieldBinding<?> items = binding.as(List.class);
        if (spec.key().group().equals(PlaneContent.Gradient.class)) {
            return new GradientField(spec);
        } else if (spec.key().isRows()) {
            FieldBinding<String> text = ((FieldBinding<List<String>>) items)
                    .part(rows -> String.join("\n", rows), (old, typed) -> typed.lines()
                            .toList());
            return CompositeField.under(TextValueField.code(text, "Paint with the tile tools, or type rows here"));
        }
        if (Action.class.equals(spec.element())) {
            return new ScriptField((FieldBinding<List<Action>>) items, spec);
        } else if (Integer.class.equals(spec.element())) {
            return CellsField.of((FieldBinding<List<Integer>>) items, spec);
        }
        return String.class.equals(spec.element())
                ? ChipsField.ofNames((FieldBinding<List<String>>) items, spec)
                : new ListField((FieldBinding<List<Object>>) items, spec);
    }
}
