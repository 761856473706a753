package dev.groundline.editor.panels.character;

import dev.groundline.editor.controls.InvalidInputException;
import dev.groundline.editor.panels.character.CharacterModel.VariantState;
import dev.groundline.editor.project.NamePrompt;
import dev.groundline.references.FreeNames;
import dev.groundline.rename.StateName;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Direction;
import dev.groundline.scene.State;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** What pointing at the sheet of the picked state does. {@code pick} is told which state to show next. */
record SheetCommands(CharacterModel model, VariantState picked, GridSheet sheet, Consumer<VariantState> pick) {
    void nameRow(int row, Direction direction) {
        String plain = rowState();
        apply("Name row " + (row + 1), edits().nameRow(row, direction, plain), direction.state(plain));
    }

    void nameRows(List<Direction> layout) {
        Map<Integer, Direction> rows = new TreeMap<>();
        layout.forEach(direction -> rows.put(rows.size(), direction));
        String plain = rowState();
        apply("Name the rows", edits().nameRows(rows, plain), layout.get(0).state(plain));
    }

    /** Picks the longest state that plays a cell. False where none does. */
    boolean pickStateAt(int cell) {
        Optional<VariantState> found = model.cells().stream()
                .filter(each -> each.variant().equals(picked.variant())
                        && sheet.holds(model.state(each))
                        && cellsOf(each).contains(cell))
                .max(Comparator.comparingInt(each -> cellsOf(each).size()));
        found.ifPresent(pick);
        return found.isPresent();
    }

    /** Asks what to call some rows of cells. Rows that are directions give a state each, and any others one in all. */
    void makeState(List<List<Integer>> rows) {
        if (!rows.isEmpty()) {
            Set<String> taken = StateName.playable(model.spec());
            String offered = taken.contains(State.WALK) ? FreeNames.first("state", List.copyOf(taken)) : State.WALK;
            NamePrompt.name(model.project().workspace().dialogs(), "New State", offered, name -> {
                if (Direction.plainState(name).isEmpty()) {
                    throw new InvalidInputException("Give it a name.");
                }
                Map<String, State> made = directionsOf(rows)
                        .filter(layout -> Direction.ofState(name) == null)
                        .filter(layout -> rows.size() > 1
                                || !edits().sharesRow(rows.get(0), layout.get(0).state(name)))
                        .map(layout -> sheet.directed(name, rows, layout))
                        .orElseGet(() -> Map.of(
                                name,
                                sheet.playing(
                                        name,
                                        rows.stream().flatMap(List::stream).toList())));
                apply(
                        "Make state " + name,
                        edits().add(made),
                        made.keySet().iterator().next());
            });
        }
    }

    /** As the rows are named, else as their pictures suggest. */
    private Optional<List<Direction>> directionsOf(List<List<Integer>> rows) {
        Map<Integer, Direction> named = edits().rowDirections();
        List<Direction> layout = rows.stream()
                .map(row -> named.get(row.get(0) / sheet.columns()))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        return layout.size() == rows.size() ? Optional.of(layout) : sheet.layoutOf(rows);
    }

    /** What whole rows are taken for: the picked state, but a walk where that only stands in for one. */
    private String rowState() {
        String plain = Direction.plainState(picked.state());
        boolean walksElsewhere = model.cells().stream()
                .anyMatch(each -> each.variant().equals(picked.variant())
                        && Direction.plainState(each.state()).equals(State.WALK)
                        && !sheet.holds(model.state(each)));
        return plain.equals(State.IDLE) && !walksElsewhere && sheet.columns() > 1 ? State.WALK : plain;
    }

    private List<Integer> cellsOf(VariantState cell) {
        return Objects.requireNonNullElse(model.state(cell).picture().cells(), List.of());
    }

    private SheetEdits edits() {
        return model.editsOf(picked, sheet);
    }

    private void apply(String label, CharacterSpec changed, String next) {
        model.apply(label, changed);
        pick.accept(new VariantState(picked.variant(), next));
    }
}
