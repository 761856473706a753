package dev.groundline.editor.controls.form;

import dev.groundline.editor.controls.PickerOption;
import dev.groundline.editor.controls.SearchPicker;
import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Size;
import dev.groundline.scene.Waypoint;
import java.lang.reflect.RecordComponent;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.scene.Node;

/** First values, for a key that is being given one or an item that is being added. */
final class InitialValues {
    private InitialValues() {}

    /** A value that needs no question. */
    static Object of(FieldSpec spec) {
        Class<?> type = spec.raw();
        Object suited = spec.around().start(spec);
        if (suited != null) {
            return suited;
        } else if (Keys.isKeyed(type)) {
            return Keys.of(type).blank();
        }
        double least = Math.max(0, spec.min());
        Map<Class<?>, Object> plain = Map.of(
                Double.class,
                least,
                Integer.class,
                (int) least,
                String.class,
                "",
                Point.class,
                Point.ZERO,
                Size.class,
                new Size((int) least, (int) least),
                Factor.class,
                Factor.ONE,
                Rgba.class,
                Rgba.WHITE,
                Waypoint.class,
                new Waypoint(0, 0),
                List.class,
                List.of());
        return plain.getOrDefault(type, least);
    }

    /** Makes a value, first asking for any form, name or file that it is nothing without. */
    static void ask(Node anchor, FieldSpec spec, Consumer<Object> made) {
        Class<?> type = spec.raw();
        RecordComponent[] parts = type.getRecordComponents();
        if (type.equals(FilePath.class)
                || (type.equals(String.class) && spec.around().offers(spec))) {
            spec.around().choose(anchor, spec, List.of(), made);
        } else if (!Keys.isKeyed(type)) {
            if (parts != null && parts[0].getType().equals(FilePath.class)) {
                ask(anchor, spec.holding(FilePath.class), path -> made.accept(WrappedValues.wrap(type, path)));
            } else {
                made.accept(of(spec));
            }
        } else if (Keys.of(type).choice() == null) {
            complete(anchor, (Record) of(spec), spec.around(), made);
        } else {
            pickForm(anchor, type, form -> complete(anchor, form.blank(), spec.around(), made));
        }
    }

    /** Offers the forms that a record may take, such as the kinds of action. */
    static void pickForm(Node anchor, Class<?> type, Consumer<Keys> chosen) {
        SearchPicker.open(anchor, "Search", forms(type, chosen), typed -> null);
    }

    static List<PickerOption> forms(Class<?> type, Consumer<Keys> chosen) {
        return Objects.requireNonNull(Keys.of(type).choice()).options().stream()
                .sorted(Comparator.comparing(FormLabels::rank))
                .map(form -> new PickerOption(
                        FormLabels.title(form),
                        FormLabels.purpose(form),
                        () -> null,
                        () -> chosen.accept(Keys.of(type, form))))
                .toList();
    }

    private static void askImage(Node anchor, Record record, FormContext around, Consumer<Object> made) {
        KeySpec image = Keys.of(record).find("image");
        if (image == null) {
            made.accept(record);
        } else {
            around.choose(
                    anchor,
                    FieldSpec.of(image, FieldBinding.fixed(record), around),
                    List.of(),
                    path -> made.accept(image.with(record, path)));
        }
    }

    /** A point that a record is nothing without starts where it suits the rest. */
    private static Record withPoints(Record given, FormContext around) {
        Record record = given;
        for (KeySpec key : Keys.of(given).all()) {
            if (key.required() && key.get(given) instanceof Point) {
                record = key.with(record, of(FieldSpec.of(key, FieldBinding.fixed(given), around)));
            }
        }
        return record;
    }

    static void complete(Node anchor, Record blank, FormContext around, Consumer<Object> made) {
        for (KeySpec key : Keys.of(blank).all()) {
            FieldSpec spec = FieldSpec.of(key, FieldBinding.fixed(blank), around);
            Object value = key.get(blank);
            boolean list = value instanceof List<?> items && items.isEmpty();
            if (key.required()
                    && around.offers(spec)
                    && key.type().javaType() != Condition.class
                    && !(list && Keys.isKeyed(key.type().item().javaType()))
                    && (list || String.valueOf(value).isEmpty())) {
                around.choose(
                        anchor,
                        spec,
                        List.of(),
                        name -> made.accept(withPoints(key.with(blank, list ? List.of(name) : name), around)));
                return;
            } else if (key.required() && value instanceof Waypoint) {
                made.accept(key.with(blank, of(spec)));
                return;
            } else if (key.required() && key.refers() == Refers.SELF) {
                SearchPicker.open(
                        anchor,
                        "Type its new name",
                        List.of(),
                        typed -> new PickerOption(typed, () -> askImage(anchor, key.with(blank, typed), around, made)));
                return;
            }
        }
        made.accept(blank);
    }
}
