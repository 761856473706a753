package dev.groundline.editor.panels.character;

import dev.groundline.editor.document.edit.CharacterEdits;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Direction;
import dev.groundline.scene.State;
import dev.groundline.scene.Variant;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Edits of a character that are made by pointing at one variant's sheet. */
record SheetEdits(CharacterSpec spec, String variant, GridSheet sheet) {
    /** The direction of each row that a state with a direction is cut from. */
    Map<Integer, Direction> rowDirections() {
        Map<Integer, Direction> rows = new TreeMap<>();
        states().forEach((name, state) -> {
            Direction direction = Direction.ofState(name);
            if (direction != null && sheet.rowOf(state) >= 0) {
                rows.putIfAbsent(sheet.rowOf(state), direction);
            }
        });
        return rows;
    }

    /**
     * Whether some cells lie in a row that holds several directions side by side, and so lends them none: its states
     * differ in direction, or the state that they would replace is another stretch of it.
     */
    boolean sharesRow(List<Integer> cells, String replaced) {
        int row = cells.get(0) / sheet.columns();
        long directions = states().entrySet().stream()
                .filter(state -> sheet.rowOf(state.getValue()) == row)
                .map(state -> Direction.ofState(state.getKey()))
                .distinct()
                .count();
        State old = states().getOrDefault(replaced, State.DEFAULT);
        List<Integer> oldCells = Objects.requireNonNullElse(old.picture().cells(), List.of());
        return directions > 1
                || (sheet.rowOf(old) == row && oldCells.size() > 1 && Collections.disjoint(oldCells, cells));
    }

    /** Gives one row a direction. A row of the same state that had it takes this one's in exchange. */
    CharacterSpec nameRow(int row, Direction direction, String plain) {
        Map<Integer, Direction> rows = new TreeMap<>(Map.of(row, direction));
        states().forEach((name, state) -> {
            Direction old = Direction.ofState(name);
            State rival = states().get(direction.state(Direction.plainState(name)));
            if (old != null && sheet.rowOf(state) == row && rival != null && sheet.rowOf(rival) >= 0) {
                rows.putIfAbsent(sheet.rowOf(rival), old);
            }
        });
        return nameRows(rows, plain);
    }

    /** Turns the states of each row to its direction. A row that has none becomes that direction of {@code plain}. */
    CharacterSpec nameRows(Map<Integer, Direction> rows, String plain) {
        Map<String, String> turned = new HashMap<>();
        states().forEach((name, state) -> {
            Direction direction = rows.get(sheet.rowOf(state));
            if (direction != null && Direction.ofState(name) != null) {
                turned.put(name, direction.state(Direction.plainState(name)));
            }
        });
        Map<String, State> made = new LinkedHashMap<>();
        rows.forEach((row, direction) -> {
            if (!rowDirections().containsKey(row)) {
                made.putAll(sheet.directed(plain, List.of(sheet.row(row)), List.of(direction)));
            }
        });
        return new SheetEdits(CharacterEdits.renameStates(spec, turned), variant, sheet).add(made);
    }

    /**
     * Adds states. A plain one that played the whole sheet gives way to its directions, and a walk brings a standing
     * frame for each direction, unless the character has art of its own for standing.
     */
    CharacterSpec add(Map<String, State> made) {
        Map<String, State> all = new LinkedHashMap<>(made);
        boolean standsIn = states().entrySet().stream()
                .filter(state -> Direction.plainState(state.getKey()).equals(State.IDLE))
                .allMatch(idle -> isUncut(idle.getValue()) || isOneCell(idle.getValue()));
        made.forEach((name, state) -> {
            Direction direction = Direction.ofState(name);
            String idle = direction == null ? State.IDLE : direction.state(State.IDLE);
            if (standsIn
                    && Direction.plainState(name).equals(State.WALK)
                    && (!states().containsKey(idle) || isUncut(states().get(idle)))) {
                all.putIfAbsent(idle, GridSheet.standing(state));
            }
        });
        CharacterSpec changed = spec;
        for (Map.Entry<String, State> state : all.entrySet()) {
            String plain = Direction.plainState(state.getKey());
            changed = CharacterEdits.put(changed, variant, state.getKey(), state.getValue());
            if (!all.containsKey(plain) && isUncut(states().getOrDefault(plain, State.DEFAULT))) {
                changed = CharacterEdits.removeState(changed, plain);
            }
        }
        return changed;
    }

    private boolean isUncut(State state) {
        return sheet.holds(state) && state.picture().cells() == null;
    }

    private boolean isOneCell(State state) {
        List<Integer> cells = state.picture().cells();
        return sheet.holds(state) && cells != null && cells.size() == 1;
    }

    private Map<String, State> states() {
        Variant own = spec.variants().get(CharacterEdits.indexOf(spec, variant));
        return own.states();
    }
}
