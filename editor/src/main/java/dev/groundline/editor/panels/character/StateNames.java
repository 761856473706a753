package dev.groundline.editor.panels.character;

import dev.groundline.scene.Direction;
import dev.groundline.scene.State;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The engine knows its states and directions by exact names, however an artist spelled them. */
final class StateNames {
    static final List<String> USUAL = List.of(State.WALK, State.IDLE);

    private static final List<Direction> DIAGONALS_FIRST = Direction.ALL.stream()
            .sorted(Comparator.comparing(direction -> direction.x() * direction.y() == 0))
            .toList();
    private static final String GAP = "[-_ ./]+";

    private StateNames() {}

    /** {@code WalkUp} and {@code walk_north} are {@code walk.up}. {@code Walk Right} is the side view, unless another is. */
    static String of(String text, Collection<String> others) {
        String name = spelled(text);
        String plain = Direction.plainState(name);
        boolean side = Direction.ofState(name) == Direction.RIGHT
                && others.stream().map(StateNames::spelled).noneMatch(plain::equals);
        return side ? plain : name;
    }

    private static String spelled(String text) {
        String words = text.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ");
        for (Direction direction : DIAGONALS_FIRST) {
            Matcher ending = Pattern.compile("(?i)(?:(.+?)" + GAP + ")?" + patternOf(direction))
                    .matcher(words);
            if (ending.matches()) {
                return direction.state(
                        ending.group(1) == null
                                ? State.WALK
                                : plain(ending.group(1).replace(" ", "-")));
            }
        }
        return plain(text);
    }

    private static String plain(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return USUAL.contains(lower) ? lower : text;
    }

    private static String patternOf(Direction direction) {
        String upright = direction.y() == 0 ? "" : direction.y() < 0 ? "up|north|back|n" : "down|south|front|s";
        String across = direction.x() == 0 ? "" : direction.x() < 0 ? "left|west|w" : "right|east|side|e";
        return "(?:" + upright + ")(?:" + GAP + ")?(?:" + across + ")";
    }
}
