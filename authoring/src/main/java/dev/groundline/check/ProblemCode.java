package dev.groundline.check;

import static dev.groundline.format.Severity.ERROR;
import static dev.groundline.format.Severity.WARNING;

import dev.groundline.format.Severity;
import dev.groundline.format.Words;
import java.util.Arrays;
import java.util.List;

/** The kinds of problem that the checks find. Users' files and scripts name them, so a name never changes. */
public enum ProblemCode {
    MISSING_FILE(ERROR),
    UNREADABLE_FILE(ERROR),
    PATH_CASE(ERROR),
    ABSOLUTE_PATH(WARNING),
    WINDOWS_NAME(WARNING),

    MISSING_KEY(ERROR),
    BAD_PICTURE(ERROR),
    OUTSIDE_SHEET(ERROR),
    UNKNOWN_TAG(ERROR),
    UNKNOWN_LAYER(ERROR),
    UNSHOWN_EFFECT(WARNING),
    BAD_SOUND(ERROR),
    BAD_FONT(ERROR),
    BAD_TRANSLATIONS(ERROR),
    UNSUPPORTED_SCRIPT(ERROR),

    UNKNOWN_ID(ERROR),
    UNKNOWN_STATE(ERROR),
    MISSING_VARIANT(ERROR),
    UNKNOWN_TILE(ERROR),
    BAD_TERRAIN(WARNING),
    UNPAINTABLE_TERRAIN(WARNING),
    UNKNOWN_CODE(WARNING),

    SHORT_PLANE(WARNING),
    SHORT_PERIOD(ERROR),
    BAD_STOPS(ERROR),
    FAR_BASELINE(WARNING),
    LOOSE_CUT_OUT(WARNING),
    SORT_CYCLE(WARNING),
    HIDDEN_PLAYER(WARNING),
    UNREACHABLE_BAND(WARNING),
    BAND_EDGE(WARNING),

    CROSSED_POLYGON(ERROR),
    EMPTY_POLYGON(ERROR),
    OFF_GROUND(WARNING),
    LONE_STAIRS(WARNING),
    UNREACHABLE_GROUND(WARNING),
    UNREACHABLE_GOAL(WARNING),

    IDLE_LIGHT(WARNING),
    DARK_GROUND(WARNING),
    UNSEEN_MOOD(WARNING),
    UNREACHABLE_HOTSPOT(WARNING),
    BROKEN_EXIT(ERROR),
    EXIT_OFF_GROUND(WARNING),
    UNSET_FLAG(WARNING),
    UNSET_COUNTER(WARNING),
    UNGIVEN_ITEM(WARNING),
    UNLISTED_ITEM(WARNING),
    ENDLESS_TALK(WARNING),
    NEVER_TRUE(WARNING),
    FLAG_CYCLE(WARNING),
    DEAD_ACTION(WARNING),
    NO_PLAYER(WARNING),
    UNSEEN_CLICK(WARNING),
    MISSING_LETTER(WARNING),
    MISSING_TRANSLATION(WARNING),
    FAINT_TEXT(WARNING);

    private final Severity severity;

    ProblemCode(Severity severity) {
        this.severity = severity;
    }

    public Severity severity() {
        return severity;
    }

    /** The codes that an object's {@code ignore} list may hold. */
    public static List<String> warningNames() {
        return Arrays.stream(values())
                .filter(code -> code.severity == WARNING)
                .map(ProblemCode::toString)
                .toList();
    }

    /** The code as users see it, such as {@code short-plane}. */
    @Override
    public String toString() {
        return Words.word(this).replace('_', '-');
    }
}
