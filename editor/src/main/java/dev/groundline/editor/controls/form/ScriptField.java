package dev.groundline.editor.controls.form;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignP.PLUS;

import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.controls.form.ScriptLine.ScriptPlace;
import dev.groundline.format.Pointers;
import dev.groundline.scene.Action;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import org.jspecify.annotations.Nullable;

/** A list of actions, shown as a script: a line for each at any depth, and the form of just the one that is open. */
final class ScriptField extends FieldWithBody {
    private final FieldBinding<List<Action>> binding;
    private final FieldSpec spec;
    private final Label count = Widgets.stretched(Widgets.label("", "faint"));
    private final List<ScriptRow> rows = new ArrayList<>();
    private final Form form;

    private @Nullable ScriptPlace open;

    /** The open item was just added, so the caret is to go to it. */
    private boolean added;

    ScriptField(FieldBinding<List<Action>> binding, FieldSpec spec) {
        this.binding = binding.startingFrom(List::of);
        this.spec = spec;
        FieldBinding<Object> opened = binding.part(
                script -> open == null ? null : Pointers.get(script, open.pointer()),
                (script, item) -> open == null || item == null ? script : edited(script, open, item));
        form = Form.nested(
                opened.as(Record.class),
                spec.around(),
                key -> !isNested(
                        key.type().element() == null
                                ? null
                                : key.type().element().javaType()));
        Widgets.styled(form.root(), "card-body");
        Button add = Widgets.styled(Widgets.tool(PLUS, "Add an action", () -> append(header, "")), "add");
        add.setFocusTraversable(true);
        header.getChildren().addAll(count, add);
        Widgets.styled(body, "script");
    }

    @Override
    public void refresh() {
        List<Action> script = script();
        count.setText(binding.isMixed() ? MIXED : FormLabels.count(script.size(), Action.class));
        List<ScriptLine> lines = ScriptLine.of(script);
        while (rows.size() < lines.size()) {
            rows.add(new ScriptRow(this, lines.get(rows.size())));
        }
        boolean anyOpen = false;
        for (int i = 0; i < lines.size(); i++) {
            ScriptLine line = lines.get(i);
            boolean isOpen = line.item() != null && line.place().equals(open);
            rows.get(i)
                    .show(
                            line,
                            isOpen ? form : null,
                            ScriptLine.listAt(script, line.place().list()).size());
            anyOpen |= isOpen;
        }
        Widgets.fill(
                body, rows.stream().limit(lines.size()).map(ScriptRow::root).toList());
        if (anyOpen) {
            form.refresh();
        }
        if (anyOpen && added) {
            added = false;
            form.focusFirstText();
            Platform.runLater(() -> scrollTo(form.root()));
        }
    }

    void toggle(ScriptPlace place) {
        open = place.equals(open) ? null : place;
        refresh();
    }

    /** Asks what to add to the end of the list at a pointer. */
    void append(Node anchor, String list) {
        add(anchor, new ScriptPlace(list, ScriptLine.listAt(script(), list).size()));
    }

    /** Asks what to put at a place. A line that was typed whole needs no form. */
    void add(Node anchor, ScriptPlace place) {
        if (ScriptLine.holdsReplies(place.list())) {
            insert(place, Reply.DEFAULT, place);
            return;
        }
        ActionPicker.open(anchor, spec.item(), action -> {
            if (action.effect() instanceof Effect.OfferReplies) {
                insert(
                        place,
                        action.withEffect(new Effect.OfferReplies(List.of(Reply.DEFAULT))),
                        new ScriptPlace(place.pointer() + "/choose", 0));
            } else {
                insert(place, action, ActionPicker.needsForm(action.effect()) ? place : null);
            }
        });
    }

    void duplicate(ScriptLine line) {
        insert(
                line.place().plus(1),
                Objects.requireNonNull(line.item()),
                line.place().plus(1));
    }

    /** Puts an action inside a new {@code if}. */
    void guard(Node anchor, ScriptPlace place, Action action) {
        ConditionField.pick(anchor, spec.around(), "", term -> {
            Action branch = Action.of(new Effect.Branch(new Condition(List.of(term)), List.of(action), List.of()));
            open = null;
            binding.labelled("Add if")
                    .revise(script -> ScriptLine.inserted(ScriptLine.without(script, place), place, branch));
        });
    }

    void remove(ScriptPlace place) {
        open = open == null || open.equals(place) || open.isWithin(place) ? null : open.afterRemoving(place);
        binding.labelled("Remove action").revise(script -> ScriptLine.without(script, place));
    }

    boolean canMove(ScriptPlace from, ScriptPlace to) {
        return !to.isWithin(from) && ScriptLine.holdsReplies(from.list()) == ScriptLine.holdsReplies(to.list());
    }

    /** {@code to} is counted with the item still in its place. */
    void move(ScriptPlace from, ScriptPlace to) {
        Object item = Objects.requireNonNull(Pointers.get(script(), from.pointer()));
        ScriptPlace landing = to.afterRemoving(from);
        open = from.equals(open) ? landing : null;
        binding.labelled("Move action")
                .revise(script -> ScriptLine.inserted(ScriptLine.without(script, from), landing, item));
    }

    private void insert(ScriptPlace place, Record item, @Nullable ScriptPlace toOpen) {
        open = toOpen;
        added = toOpen != null;
        binding.labelled(item instanceof Reply ? "Add reply" : "Add action")
                .revise(script -> ScriptLine.inserted(script, place, item));
    }

    private static List<Action> edited(List<Action> script, ScriptPlace place, Object item) {
        Object before = Pointers.get(script, place.pointer());
        return Pointers.with(
                script,
                place.pointer(),
                before instanceof Reply old && item instanceof Reply reply ? old.editedTo(reply) : item);
    }

    private static void scrollTo(Node node) {
        Node holder = node;
        while (holder != null && !(holder instanceof ScrollPane)) {
            holder = holder.getParent();
        }
        if (holder instanceof ScrollPane pane) {
            pane.applyCss();
            pane.layout();
            double shown = pane.getViewportBounds().getHeight();
            double bottom = pane.getContent()
                    .sceneToLocal(node.localToScene(node.getLayoutBounds()))
                    .getMaxY();
            double travel = pane.getContent().getLayoutBounds().getHeight() - shown;
            pane.setVvalue(travel <= 0 ? 0 : Math.max(pane.getVvalue(), Math.min(1, (bottom - shown) / travel)));
        }
    }

    private List<Action> script() {
        return Objects.requireNonNullElse(binding.shared(), List.of());
    }

    /** Such lists are lines of the script, and no part of a form. */
    private static boolean isNested(@Nullable Class<?> element) {
        return Action.class.equals(element) || Reply.class.equals(element);
    }
}
