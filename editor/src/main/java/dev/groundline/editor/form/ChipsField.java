package dev.groundline.editor.form;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CLOSE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignP.PLUS;

import dev.groundline.editor.ui.Tooltips;
import dev.groundline.editor.widget.Controls;
import dev.groundline.scene.Condition;
import java.util.List;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A few names, each as a chip. In a condition, a click on a chip turns it into its opposite. */
final class ChipsField implements Field {
    private final Slot<List<String>> slot;
    private final boolean condition;
    private final FlowPane chips = Controls.styled(new FlowPane(3, 3), "chips");
    private final Label empty = Controls.label("", "faint");
    private final Button add;
    private @Nullable List<String> shown;

    ChipsField(Slot<List<String>> slot, Spec spec, boolean condition) {
        this.slot = slot.startingFrom(List::of);
        this.condition = condition;
        add = Controls.styled(
                Controls.tool(PLUS, condition ? "Add a flag to test" : "Add", () -> spec.around()
                        .choose(chips, spec, List.of(), name -> add(name.toString()))),
                "add");
        add.setFocusTraversable(true);
    }

    @Override
    public Region control() {
        return chips;
    }

    @Override
    public void refresh() {
        List<String> names = Objects.requireNonNullElse(slot.shared(), List.of());
        empty.setText(slot.isMixed() ? MIXED : condition ? "Always" : "None");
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
    private void add(String name) {
        slot.revise(names -> Lists.plus(names, name).stream()
                .filter(each -> !(condition && each.equals(Condition.opposite(name))))
                .distinct()
                .toList());
    }

    private Node chip(String term) {
        boolean negated = condition && Condition.isNegated(term);
        Label name = new Label(condition ? Condition.spoken(term) : term);
        name.setMaxWidth(130);
        if (condition) {
            String opposite = Condition.opposite(term);
            Tooltips.add(name, "Click to ask for the flag to be " + (negated ? "set" : "unset"));
            name.setOnMouseClicked(click -> slot.revise(names -> names.stream()
                    .map(each -> each.equals(term) ? opposite : each)
                    .distinct()
                    .toList()));
        }
        Button remove = Controls.tool(
                CLOSE,
                "Remove",
                () -> slot.revise(names ->
                        names.stream().filter(each -> !each.equals(term)).toList()));
        Node chip = Controls.styled(Controls.row(name, Controls.styled(remove, "remove")), "chip");
        Controls.mark(chip, "negated", negated);
        return chip;
    }
}
