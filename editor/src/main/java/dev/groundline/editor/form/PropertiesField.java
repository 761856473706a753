package dev.groundline.editor.form;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CLOSE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CODE_BRACES;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignP.PLUS;

import dev.groundline.editor.widget.Controls;
import dev.groundline.editor.widget.Refusal;
import dev.groundline.scene.JsonText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Custom properties: a table of names and values, or their JSON for those who want it. */
final class PropertiesField implements Field {
    private final Slot<JsonText> slot;
    private final Slot<Map<String, String>> table;
    private final Label summary = Controls.stretched(Controls.label("", "faint"));
    private final Button add = Controls.styled(Controls.tool(PLUS, "Add a property", this::add), "add");
    private final Region header;
    private final VBox body = new VBox(4);
    private final Field json;
    private final List<Field> rows = new ArrayList<>();
    private boolean raw;

    PropertiesField(Slot<JsonText> slot) {
        this.slot = slot;
        table = slot.startingFrom(() -> JsonTable.EMPTY)
                .part(JsonTable::read, (old, entries) -> entries == null ? old : JsonTable.write(entries));
        Slot<String> text = slot.startingFrom(() -> JsonTable.EMPTY)
                .part(JsonText::json, (old, typed) -> old)
                .changedBy(change -> {
                    JsonText parsed = JsonTable.parse(Objects.requireNonNullElse(change.apply(null), ""));
                    slot.preview(old -> parsed);
                });
        json = TextValueField.prose(text, "Any JSON");
        header = Controls.row(summary, Controls.tool(CODE_BRACES, "Show as a table or as JSON", this::flip), add);
    }

    @Override
    public Region control() {
        return header;
    }

    @Override
    public Region body() {
        return body;
    }

    @Override
    public void refresh() {
        JsonText value = slot.shared();
        Map<String, String> entries = value == null ? Map.of() : JsonTable.read(value);
        summary.setText(slot.isMixed() ? MIXED : value == null ? "None" : "");
        add.setDisable(entries == null);
        List<Field> wanted = List.of(json);
        if (entries != null && !raw) {
            while (rows.size() < entries.size()) {
                rows.add(row(rows.size()));
            }
            wanted = rows.subList(0, entries.size());
        }
        Controls.fill(body, wanted.stream().map(Field::control).toList());
        wanted.forEach(Field::refresh);
    }

    private void flip() {
        raw = !raw;
        refresh();
    }

    private void add() {
        table.revise(entries -> Lists.put(entries, Wording.freeName("name", entries.keySet()), ""));
    }

    private Field row(int index) {
        Function<Map<String, String>, String> nameIn =
                entries -> entries.keySet().stream().skip(index).findFirst().orElse("");
        Slot<String> name = table.part(nameIn, (entries, typed) -> {
            String to = Objects.requireNonNullElse(typed, "").strip();
            if (!to.equals(nameIn.apply(entries)) && entries.containsKey(to)) {
                throw new Refusal("There is already a property called \"" + to + "\".");
            }
            return Lists.renamed(entries, nameIn.apply(entries), to);
        });
        Slot<String> value = table.part(
                entries -> entries.get(nameIn.apply(entries)),
                (entries, typed) -> Lists.put(entries, nameIn.apply(entries), typed));
        Runnable remove = () -> {
            if (rows.size() > index && table.all(entries -> entries.size() == 1)) {
                slot.set(null);
            } else {
                value.set(null);
            }
        };
        return Line.of(
                TextValueField.line(name, "Name"),
                TextValueField.line(value, "Value"),
                Line.fixed(Controls.styled(Controls.tool(CLOSE, "Remove", remove), "remove")));
    }
}
