package dev.groundline.editor.controls.form;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignN.NOTE_TEXT_OUTLINE;

import dev.groundline.editor.controls.Widgets;
import dev.groundline.format.Choice;
import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.Words;
import dev.groundline.scene.Notes;
import dev.groundline.scene.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The fields for every key of a record, or of several records of one class. */
public final class Form {
    private final FieldBinding<Record> binding;
    private final FormContext around;
    private final boolean nested;
    private final Predicate<KeySpec> wanted;
    private final VBox root = Widgets.styled(new VBox(), "form");
    private final List<Field> parts = new ArrayList<>();
    private final Button notesButton =
            Widgets.styled(Widgets.tool(NOTE_TEXT_OUTLINE, "Note and properties", this::toggleNotes), "notes");
    private List<KeySpec> built = List.of();
    private @Nullable KeyGroup notes;

    private Form(FieldBinding<Record> binding, FormContext around, boolean nested, Predicate<KeySpec> wanted) {
        this.wanted = wanted;
        this.binding = binding;
        this.around = around;
        this.nested = nested;
    }

    public static Form of(FieldBinding<Record> binding, FormContext around) {
        return new Form(binding, around, false, key -> true);
    }

    /** A form inside another. It has headings only over what is seldom used, and its notes show through {@link #notesButton}. */
    static Form nested(FieldBinding<Record> binding, FormContext around) {
        return nested(binding, around, key -> true);
    }

    static Form nested(FieldBinding<Record> binding, FormContext around, Predicate<KeySpec> wanted) {
        return new Form(binding, around, true, wanted);
    }

    /** Selects the text of its first key, where that is typed. */
    void focusFirstText() {
        Optional.ofNullable(root.lookup(".key"))
                .map(first -> first.lookup(".text-input"))
                .map(TextInputControl.class::cast)
                .ifPresent(text -> {
                    text.requestFocus();
                    text.selectAll();
                });
    }

    public Pane root() {
        return root;
    }

    boolean hasNotes() {
        return notes != null;
    }

    Button notesButton() {
        return notesButton;
    }

    /** Shows the current values. The fields, and so the focus, stay unless the keys themselves have changed. */
    public void refresh() {
        Record first = binding.first();
        if (first == null) {
            return;
        }
        Keys keys = Keys.of(first);
        boolean alike = binding.all(record -> Keys.of(record).equals(keys));
        List<KeySpec> shared = keys.all().stream()
                .filter(wanted)
                .filter(key ->
                        alike || key.group().equals(keys.type()) || key.group().equals(Notes.class))
                .toList();
        if (!shared.equals(built)) {
            built = shared;
            build(keys);
        }
        parts.forEach(Field::refresh);
    }

    private void build(Keys keys) {
        parts.clear();
        FormLayouts.of(keys.type(), built).forEach((section, members) -> {
            List<FieldSpec> specs = members.stream()
                    .map(key -> FieldSpec.of(key, binding, around))
                    .toList();
            boolean isNotes = section == Section.NOTES;
            KeyGroup group = new KeyGroup(
                    nested && (isNotes || !section.isSeldomUsed()) ? "" : section.title(),
                    specs,
                    section.isSeldomUsed());
            notes = isNotes ? group : notes;
            parts.add(group);
        });
        Choice choice = keys.choice();
        if (choice != null && !choice.tag().isEmpty()) {
            parts.add(1, formChooser(keys.type(), choice.tag()));
        }
        root.getChildren().setAll(parts.stream().map(Field::control).toList());
    }

    /** The row of a key that picks which other keys there are. */
    private Field formChooser(Class<?> type, String tag) {
        Label value = new Label();
        Button button = NameField.chooser(value);
        button.setOnAction(event -> InitialValues.pickForm(
                button, type, form -> binding.labelled("Change " + tag).revise(form::convert)));
        FieldBinding<Class<?>> forms = binding.part(record -> Keys.of(record).form(), (record, form) -> record);
        Runnable refresh = () -> {
            Class<?> form = forms.shared();
            value.setText(form == null ? Field.MIXED : FormLabels.title(form));
        };
        Field row = KeyRow.under(new CompositeField(button, null, refresh), Words.capital(tag));
        row.control().setId("key-" + tag);
        row.control().getStyleClass().addAll("key", "form-chooser");
        return row;
    }

    private void toggleNotes() {
        if (notes != null) {
            notes.toggle();
        }
    }
}
