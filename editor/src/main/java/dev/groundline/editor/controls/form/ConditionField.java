package dev.groundline.editor.controls.form;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CALL_SPLIT;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignP.PENCIL_OUTLINE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignS.SWAP_HORIZONTAL;

import dev.groundline.editor.controls.PickerOption;
import dev.groundline.editor.controls.SearchPicker;
import dev.groundline.editor.controls.Tooltips;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Term;
import dev.groundline.scene.Term.AnyTerm;
import dev.groundline.scene.Term.CounterTerm;
import dev.groundline.scene.Term.FlagTerm;
import dev.groundline.scene.Term.HasTerm;
import dev.groundline.scene.Term.NotTerm;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;

/** A condition, with a chip for each term. A click turns a flag or an item into its opposite, and rewrites any other. */
final class ConditionField extends ChipsField<Term> {
    ConditionField(FieldBinding<Condition> binding, FieldSpec spec) {
        super(
                binding.part(Condition::terms, (old, terms) -> new Condition(terms)),
                spec,
                "Always",
                "Add something to test");
    }

    /** Offers each flag and item both ways, in the words that its chip will have, and takes any term that is typed. */
    static void pick(Node anchor, FormContext around, String start, Consumer<Term> chosen) {
        List<PickerOption> options = around.terms().stream()
                .flatMap(term -> term instanceof CounterTerm ? Stream.of(term) : Stream.of(term, term.opposite()))
                .map(term -> new PickerOption(term.inWords(), () -> chosen.accept(term)))
                .toList();
        SearchPicker.open(anchor, "Search, or type a flag, has key or coins > 2", options, typed -> {
                    Term term = TermWords.parse(typed);
                    return term == null
                            ? null
                            : new PickerOption(
                                    term.inWords(),
                                    term.leaves().get(0) instanceof FlagTerm
                                                    && term.leaves().size() == 1
                                            ? "new"
                                            : "",
                                    () -> null,
                                    () -> chosen.accept(term));
                })
                .type(start);
    }

    /** A term takes the place of its opposite, since the two together could never hold. */
    @Override
    void add() {
        pick(
                control(),
                spec.around(),
                "",
                term -> binding.revise(terms -> Stream.concat(
                                terms.stream().filter(each -> !each.equals(term.opposite())),
                                term instanceof Condition all ? all.terms().stream() : Stream.of(term))
                        .distinct()
                        .toList()));
    }

    @Override
    Node chip(Term term) {
        Label name = new Label(term.inWords());
        Term plain = term instanceof NotTerm not ? not.term() : term;
        Runnable negate = () -> replace(term, term.opposite());
        Runnable rewrite = () -> pick(name, spec.around(), term.inWords(), other -> replace(term, other));
        boolean simple = plain instanceof FlagTerm || plain instanceof HasTerm;
        Tooltips.add(
                name,
                term.inWords() + (simple ? "\nClick to ask for the opposite" : "\nClick to change it")
                        + " · right-click for more");
        name.setOnMouseClicked(click -> {
            if (click.getButton() == MouseButton.PRIMARY) {
                (simple ? negate : rewrite).run();
            }
        });
        name.setContextMenu(new ContextMenu(
                Widgets.item("Ask for the Opposite", SWAP_HORIZONTAL, negate),
                Widgets.item(
                        "Or…",
                        CALL_SPLIT,
                        () -> pick(
                                name,
                                spec.around(),
                                "",
                                other -> replace(
                                        term,
                                        new AnyTerm(ImmutableEdits.plus(
                                                term instanceof AnyTerm any ? any.terms() : List.of(term), other))))),
                Widgets.item("Change…", PENCIL_OUTLINE, rewrite)));
        Node chip = chip(name, term);
        Widgets.mark(chip, "negated", term instanceof NotTerm || (term instanceof FlagTerm flag && !flag.set()));
        return chip;
    }

    private void replace(Term term, Term other) {
        binding.revise(terms -> terms.stream()
                .map(each -> each.equals(term) ? other : each)
                .distinct()
                .toList());
    }
}
