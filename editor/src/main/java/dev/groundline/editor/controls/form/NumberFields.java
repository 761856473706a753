package dev.groundline.editor.controls.form;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignD.DICE_5_OUTLINE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignL.LINK_VARIANT;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignL.LINK_VARIANT_OFF;

import dev.groundline.editor.controls.Widgets;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes the fields of numbers, alone and in pairs. */
final class NumberFields {
    /** A new seed is below this, so that it is easy to note down. */
    private static final int SEEDS = 10_000;

    private NumberFields() {}

    static Field single(FieldBinding<Object> binding, FieldSpec spec, boolean whole) {
        FieldBinding<Double> number = binding.startingFrom(() -> InitialValues.of(spec))
                .part(
                        value -> ((Number) value).doubleValue(),
                        (old, value) -> whole && value != null ? (Object) value.intValue() : value);
        NumberField field =
                new NumberField(number, range(spec, whole), gripOf(spec), spec.optional() ? spec.absent() : "");
        if (spec.name().equals("seed")) {
            Runnable reroll = () -> number.labelled("Reroll seed").revise(old -> (double)
                    Math.floorMod(old.longValue() + ThreadLocalRandom.current().nextInt(1, SEEDS), SEEDS));
            return CompositeField.of(
                    field,
                    CompositeField.fixed(Widgets.styled(Widgets.tool(DICE_5_OUTLINE, "Reroll", reroll), "reroll")));
        }
        return spec.min() == 0 && spec.max() == 1 ? new FractionField(number, field) : field;
    }

    static Field point(FieldBinding<Point> binding, FieldSpec spec) {
        return CompositeField.of(
                part(binding, spec, "X", Point::x, (at, x) -> new Point(x, at.y())),
                part(binding, spec, "Y", Point::y, (at, y) -> new Point(at.x(), y)));
    }

    static Field size(FieldBinding<Size> binding, FieldSpec spec) {
        return CompositeField.of(
                whole(binding, spec, "W", Size::width, (size, width) -> new Size(width, size.height())),
                whole(binding, spec, "H", Size::height, (size, height) -> new Size(size.width(), height)));
    }

    static Field grid(FieldBinding<Frames.Grid> binding, FieldSpec spec) {
        return size(
                binding.part(
                        grid -> new Size(grid.width(), grid.height()),
                        (old, size) -> size == null ? old : new Frames.Grid(size.width(), size.height())),
                spec);
    }

    static Field region(FieldBinding<Region> binding, FieldSpec spec) {
        return CompositeField.stacked(
                CompositeField.of(
                        whole(binding, spec, "X", Region::x, (r, x) -> new Region(x, r.y(), r.width(), r.height())),
                        whole(binding, spec, "Y", Region::y, (r, y) -> new Region(r.x(), y, r.width(), r.height()))),
                size(
                        binding.part(
                                r -> new Size(r.width(), r.height()),
                                (r, size) -> size == null ? r : new Region(r.x(), r.y(), size.width(), size.height())),
                        spec.atLeast(1)));
    }

    /** One number for both axes, until they differ or the chain is broken. */
    static Field factor(FieldBinding<Factor> binding, FieldSpec spec) {
        Field both = part(binding, spec, NumberField.GRIP, Factor::x, (old, value) -> Factor.of(value));
        Field apart = CompositeField.of(
                part(binding, spec, "X", Factor::x, (factor, x) -> new Factor(x, factor.y())),
                part(binding, spec, "Y", Factor::y, (factor, y) -> new Factor(factor.x(), y)));
        Widgets.stretched(apart.control());
        HBox row = Widgets.row();
        BooleanProperty unchained = new SimpleBooleanProperty();
        Button chain = Widgets.tool(LINK_VARIANT, "One value for both axes, or one for each", () -> {
            boolean joining = row.getChildren().contains(apart.control());
            unchained.set(!joining);
            if (joining) {
                binding.revise(factor -> Factor.of(factor.x()));
            }
        });
        Runnable refresh = () -> {
            boolean split = unchained.get() || binding.any(factor -> factor.x() != factor.y());
            Widgets.fill(row, List.of((split ? apart : both).control(), chain));
            ((FontIcon) chain.getGraphic()).setIconCode(split ? LINK_VARIANT_OFF : LINK_VARIANT);
            (split ? apart : both).refresh();
        };
        unchained.addListener((property, was, now) -> refresh.run());
        Widgets.styled(chain, "chain");
        return new CompositeField(row, null, refresh);
    }

    private static <T> Field part(
            FieldBinding<T> binding,
            FieldSpec spec,
            String grip,
            Function<T, Double> get,
            BiFunction<T, Double, T> with) {
        return new NumberField(binding.part(get, with), range(spec, false), grip, "");
    }

    private static <T> Field whole(
            FieldBinding<T> binding,
            FieldSpec spec,
            String grip,
            Function<T, Integer> get,
            BiFunction<T, Integer, T> with) {
        return NumberField.whole(binding.part(get, with), (int) spec.min(), (int) spec.max(), grip);
    }

    /** A lone number's grip names its unit, where that has a sign. */
    private static String gripOf(FieldSpec spec) {
        return switch (spec.key().unit()) {
            case SECONDS -> "s";
            case DEGREES -> "°";
            case PIXELS, PIXELS_Y, PICTURE_PIXELS -> "px";
            default -> NumberField.GRIP;
        };
    }

    private static NumberField.Range range(FieldSpec spec, boolean whole) {
        return new NumberField.Range(spec.min(), spec.max(), whole ? 1 : FormLayouts.step(spec), whole);
    }
}
