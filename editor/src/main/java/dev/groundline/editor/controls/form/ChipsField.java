package dev.groundline.editor.controls.form;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CLOSE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignP.PLUS;

import dev.groundline.editor.controls.Widgets;
import java.util.List;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A few values, each as a chip. */
abstract class ChipsField<T> implements Field {
    private static final int WIDEST = 150;

    final FieldBinding<List<T>> binding;
    final FieldSpec spec;

    private final String none;
    private final FlowPane chips = Widgets.styled(new FlowPane(3, 3), "chips");
    private final Label empty = Widgets.label("", "faint");
    private final Button add;
    private @Nullable List<T> shown;

    /** {@code none} says what an empty list means. */
    ChipsField(FieldBinding<List<T>> binding, FieldSpec spec, String none, String addHint) {
        this.binding = binding.startingFrom(List::of);
        this.spec = spec;
        this.none = none;
        add = Widgets.styled(Widgets.tool(PLUS, addHint, this::add), "add");
        add.setFocusTraversable(true);
    }

    static Field ofNames(FieldBinding<List<String>> names, FieldSpec spec) {
        return new ChipsField<>(names, spec, "None", "Add") {
            @Override
            void add() {
                spec.around()
                        .choose(
                                control(),
                                spec,
                                List.of(),
                                name -> binding.revise(all ->
                                        all.contains((String) name) ? all : ImmutableEdits.plus(all, (String) name)));
            }

            @Override
            Node chip(String name) {
                return chip(new Label(name), name);
            }
        };
    }

    /** Asks for a value, and adds it. */
    abstract void add();

    abstract Node chip(T item);

    /** A chip with a button that removes its item. */
    final Node chip(Label name, T item) {
        name.setMaxWidth(WIDEST);
        Button remove = Widgets.tool(
                CLOSE,
                "Remove",
                () -> binding.revise(
                        all -> all.stream().filter(each -> !each.equals(item)).toList()));
        return Widgets.styled(Widgets.row(name, Widgets.styled(remove, "remove")), "chip");
    }

    @Override
    public Region control() {
        return chips;
    }

    @Override
    public void refresh() {
        List<T> items = Objects.requireNonNullElse(binding.shared(), List.of());
        empty.setText(binding.isMixed() ? MIXED : none);
        if (!items.equals(shown)) {
            shown = items;
            chips.getChildren()
                    .setAll(
                            items.isEmpty()
                                    ? List.of(empty)
                                    : items.stream().map(item -> chip(item)).toList());
            chips.getChildren().add(add);
        }
    }
}
