package dev.groundline.editor.form;

import dev.groundline.editor.widget.Controls;
import dev.groundline.format.Keys;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.JsonText;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Size;
import dev.groundline.scene.Waypoint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks the field for a type of value. */
final class Fields {
    private Fields() {}

    static Field of(Slot<Object> slot, Spec spec) {
        Class<?> type = spec.raw();
        Field numbers = numbers(slot, spec);
        if (numbers != null) {
            return spec.optional() ? new OptionalField(slot, spec, numbers) : numbers;
        } else if (type.equals(double.class) || type.equals(Double.class)) {
            return Numbers.single(slot, spec, false);
        } else if (type.equals(int.class) || type.equals(Integer.class)) {
            return Numbers.single(slot, spec, true);
        } else if (type.equals(boolean.class) || type.equals(Boolean.class)) {
            return new SwitchField(slot.as(Boolean.class));
        } else if (type.equals(FilePath.class)
                || (type.equals(String.class) && spec.around().offers(spec))) {
            return new NameField(slot, spec);
        } else if (type.equals(String.class)) {
            return text(slot, spec);
        } else if (type.equals(Rgba.class)) {
            String prompt = spec.optional() ? spec.absent() : "";
            return new ColorField(slot.as(Rgba.class), prompt, () -> (Rgba) Starters.of(spec));
        } else if (type.equals(Condition.class)) {
            return ChipsField.ofTerms(
                    slot.as(Condition.class).part(Condition::terms, (old, terms) -> new Condition(terms)), spec);
        } else if (type.equals(JsonText.class)) {
            return new PropertiesField(slot.as(JsonText.class));
        } else if (type.equals(List.class)) {
            return list(slot, spec);
        } else if (type.isEnum()) {
            SegmentedButtons<Object> words = new SegmentedButtons<>(Layouts.choices(type), Wording::word, slot::set);
            return new Line(words, null, () -> words.show(slot.shared()));
        } else if (type.isSealed()) {
            return new ChoiceOfShapes(slot, spec);
        } else if (Keys.isKeyed(type)) {
            return new RecordField(slot, spec);
        }
        throw new IllegalArgumentException("No field edits " + spec.name() + ", which is a " + type.getSimpleName());
    }

    /** The fields of a value that is written as a few numbers, or null for any other. */
    private static @Nullable Field numbers(Slot<Object> slot, Spec spec) {
        Class<?> type = spec.raw();
        Slot<Object> started = slot.startingFrom(() -> Starters.of(spec));
        if (type.equals(Point.class)) {
            return Numbers.point(started.as(Point.class), spec);
        } else if (type.equals(Size.class)) {
            return Numbers.size(started.as(Size.class), spec);
        } else if (type.equals(Factor.class)) {
            return Numbers.factor(started.as(Factor.class), spec);
        } else if (type.equals(Region.class)) {
            return Numbers.region(started.as(Region.class), spec);
        } else if (type.equals(Frames.Grid.class)) {
            return Numbers.grid(slot.as(Frames.Grid.class), spec);
        }
        return type.equals(Waypoint.class) ? waypoint(started.as(Waypoint.class), spec) : null;
    }

    private static Field waypoint(Slot<Waypoint> slot, Spec spec) {
        Field at = Numbers.point(slot.part(Waypoint::at, (old, point) -> new Waypoint(point, old.level())), spec);
        Slot<Object> name = slot.part(Waypoint::level, (old, level) -> new Waypoint(old.at(), (String) level));
        Field level = new NameField(name, spec.level(), "No level given");
        Field both = Line.stacked(at, level);
        return new Line(both.control(), null, () -> {
            Controls.reveal(
                    level.control(), name.any(given -> true) || !spec.around().omits(spec.level()));
            both.refresh();
        });
    }

    private static Field text(Slot<Object> slot, Spec spec) {
        Slot<String> text = slot.as(String.class)
                .startingFrom(() -> "")
                .part(given -> given, (old, typed) -> spec.optional() && typed.isEmpty() ? null : typed);
        String prompt = spec.optional() ? spec.absent() : "";
        return spec.key().isMultiline()
                ? Line.under(TextValueField.prose(text, prompt))
                : TextValueField.line(text, prompt);
    }

    @SuppressWarnings("unchecked") // The key's own type says what the list holds.
    private static Field list(Slot<Object> slot, Spec spec) {
        Slot<?> items = slot.as(List.class);
        if (spec.key().isTileRows()) {
            Slot<String> text = ((Slot<List<String>>) items)
                    .part(rows -> String.join("\n", rows), (old, typed) -> typed.lines()
                            .toList());
            return Line.under(TextValueField.code(text, "Paint with the tile tools, or type rows here"));
        }
        return String.class.equals(spec.element())
                ? ChipsField.ofNames((Slot<List<String>>) items, spec)
                : new ListField((Slot<List<Object>>) items, spec);
    }
}
