package dev.groundline.editor.controls.form;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CLOSE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignP.PLUS;

import dev.groundline.editor.controls.Tooltips;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.scene.Term;
import java.util.List;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A few names, each as a chip. In a condition, a click on a chip turns it into its opposite. */
final class ChipsField<T> implements Field {
    private final FieldBinding<List<T>> binding;
    private final Class<T> type;
    private final FlowPane chips = Widgets.styled(new FlowPane(3, 3), "chips");
    private final Label empty = Widgets.label("", "faint");
    private final Button add;
    private @Nullable List<T> shown;

    private ChipsField(FieldBinding<List<T>> binding, FieldSpec spec, Class<T> type) {
        this.binding = binding.startingFrom(List::of);
        this.type = type;
        add = Widgets.styled(
                Widgets.tool(PLUS, isCondition() ? "Add a flag to test" : "Add", () -> spec.around()
                        .choose(chips, spec, List.of(), name -> add(type.cast(name)))),
                "add");
        add.setFocusTraversable(true);
    }

    static Field ofNames(FieldBinding<List<String>> binding, FieldSpec spec) {
        return new ChipsField<>(binding, spec, String.class);
    }

    static Field ofTerms(FieldBinding<List<Term>> binding, FieldSpec spec) {
        return new ChipsField<>(binding, spec, Term.class);
    }

    @Override
    public Region control() {
        return chips;
    }

    @Override
    public void refresh() {
        List<T> names = Objects.requireNonNullElse(binding.shared(), List.of());
        empty.setText(binding.isMixed() ? MIXED : isCondition() ? "Always" : "None");
        if (!names.equals(shown)) {
            shown = names;
            chips.getChildren()
                    .setAll(
                            names.isEmpty()
                                    ? List.of(empty)
                                    : names.stream().map(this::chip).toList());
            chips.getChildren().add(add);
        }
    }

    /** A term takes the place of its opposite, since the two together could never hold. */
    private void add(T name) {
        binding.revise(names -> ImmutableEdits.plus(names, name).stream()
                .filter(each -> !(name instanceof Term term && each.equals(term.opposite())))
                .distinct()
                .toList());
    }

    private boolean isCondition() {
        return type.equals(Term.class);
    }

    private Node chip(T item) {
        boolean negated = item instanceof Term.NotTerm || (item instanceof Term.FlagTerm flag && !flag.set());
        Label name = new Label(item instanceof Term term ? term.inWords() : item.toString());
        name.setMaxWidth(130);
        if (item instanceof Term term) {
            T opposite = type.cast(term.opposite());
            Tooltips.add(name, term.inWords() + "\nClick to ask for the opposite");
            name.setOnMouseClicked(click -> binding.revise(names -> names.stream()
                    .map(each -> each.equals(item) ? opposite : each)
                    .distinct()
                    .toList()));
        }
        Button remove = Widgets.tool(
                CLOSE,
                "Remove",
                () -> binding.revise(names ->
                        names.stream().filter(each -> !each.equals(item)).toList()));
        Node chip = Widgets.styled(Widgets.row(name, Widgets.styled(remove, "remove")), "chip");
        Widgets.mark(chip, "negated", negated);
        return chip;
    }
}
