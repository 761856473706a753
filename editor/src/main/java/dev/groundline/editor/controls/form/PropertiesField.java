package dev.groundline.editor.controls.form;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CLOSE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CODE_BRACES;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignP.PLUS;

import dev.groundline.editor.controls.InvalidInputException;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.references.FreeNames;
import dev.groundline.scene.JsonText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import javafx.scene.control.Button;
import javafx.scene.control.Label;

/** Custom properties: a table of names and values, or their JSON for those who want it. */
final class PropertiesField extends FieldWithBody {
    private final FieldBinding<JsonText> binding;
    private final FieldBinding<Map<String, String>> table;
    private final Label summary = Widgets.stretched(Widgets.label("", "faint"));
    private final Button add = Widgets.styled(Widgets.tool(PLUS, "Add a property", this::add), "add");

    private final Field json;
    private final List<Field> rows = new ArrayList<>();
    private boolean raw;

    PropertiesField(FieldBinding<JsonText> binding) {
        this.binding = binding;
        table = binding.startingFrom(() -> JsonTable.EMPTY)
                .part(JsonTable::read, (old, entries) -> entries == null ? old : JsonTable.write(entries));
        FieldBinding<String> text = binding.startingFrom(() -> JsonTable.EMPTY)
                .part(JsonText::json, (old, typed) -> old)
                .changedBy(change -> {
                    JsonText parsed = JsonTable.parse(Objects.requireNonNullElse(change.apply(null), ""));
                    binding.preview(old -> parsed);
                });
        json = TextValueField.prose(text, "Any JSON");
        body.setSpacing(4);
        header.getChildren().addAll(summary, Widgets.tool(CODE_BRACES, "Show as a table or as JSON", this::flip), add);
    }

    @Override
    public void refresh() {
        JsonText value = binding.shared();
        Map<String, String> entries = value == null ? Map.of() : JsonTable.read(value);
        summary.setText(binding.isMixed() ? MIXED : value == null ? "None" : "");
        add.setDisable(entries == null);
        List<Field> wanted = List.of(json);
        if (entries != null && !raw) {
            while (rows.size() < entries.size()) {
                rows.add(row(rows.size()));
            }
            wanted = rows.subList(0, entries.size());
        }
        Widgets.fill(body, wanted.stream().map(Field::control).toList());
        wanted.forEach(Field::refresh);
    }

    private void flip() {
        raw = !raw;
        refresh();
    }

    private void add() {
        table.revise(entries -> ImmutableEdits.put(entries, FreeNames.first("name", entries.keySet()), ""));
    }

    private Field row(int index) {
        Function<Map<String, String>, String> nameIn =
                entries -> entries.keySet().stream().skip(index).findFirst().orElse("");
        FieldBinding<String> name = table.part(nameIn, (entries, typed) -> {
            String to = Objects.requireNonNullElse(typed, "").strip();
            if (!to.equals(nameIn.apply(entries)) && entries.containsKey(to)) {
                throw new InvalidInputException("There is already a property called \"" + to + "\".");
            }
            return ImmutableEdits.renamed(entries, nameIn.apply(entries), to);
        });
        FieldBinding<String> value = table.part(
                entries -> entries.get(nameIn.apply(entries)),
                (entries, typed) -> ImmutableEdits.put(entries, nameIn.apply(entries), typed));
        Runnable remove = () -> {
            if (rows.size() > index && table.all(entries -> entries.size() == 1)) {
                binding.set(null);
            } else {
                value.set(null);
            }
        };
        return CompositeField.of(
                TextValueField.line(name, "Name"),
                TextValueField.line(value, "Value"),
                CompositeField.fixed(Widgets.styled(Widgets.tool(CLOSE, "Remove", remove), "remove")));
    }
}
