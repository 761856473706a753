package dev.groundline.cli.support;

import dev.groundline.format.Words;
import dev.groundline.scene.Point;
import dev.groundline.scene.Waypoint;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a place as users type it: {@code X,Y} or {@code X,Y,LEVEL}. */
public final class PlaceParser implements ITypeConverter<Waypoint> {
    private static final String NUMBER = "([-+]?(?:\\d+(?:\\.\\d*)?|\\.\\d+)(?:[eE][-+]?\\d+)?)";
    private static final String PLACE = NUMBER + "\\s*,\\s*" + NUMBER + "(?:\\s*,\\s*(\\S.*?))?";
    private static final Pattern ONE = Pattern.compile(PLACE);
    private static final Pattern TWO = Pattern.compile(PLACE + "\\s+" + PLACE);

    /** As far from the origin as a file may put anything. */
    private static final double FARTHEST = 1e9;

    @Override
    public Waypoint convert(String text) {
        return place(match(ONE, text, "a place. Write X,Y or X,Y,LEVEL, such as 120,340"), 1);
    }

    /**
     * Reads two places with space between them.
     *
     * @throws TypeConversionException with a message for the user
     */
    public static List<Waypoint> pair(String text) {
        Matcher both = match(TWO, text, "two places. Write X,Y[,LEVEL] X,Y[,LEVEL], such as 120,340 600,400");
        return List.of(place(both, 1), place(both, 4));
    }

    private static Matcher match(Pattern pattern, String text, String wanted) {
        Matcher matcher = pattern.matcher(text.strip());
        if (!matcher.matches()) {
            throw new TypeConversionException(Words.quote(text) + " is not " + wanted + ".");
        }
        return matcher;
    }

    private static Waypoint place(Matcher matcher, int group) {
        return new Waypoint(
                new Point(number(matcher.group(group)), number(matcher.group(group + 1))), matcher.group(group + 2));
    }

    private static double number(String text) {
        double value = Double.parseDouble(text);
        if (Math.abs(value) > FARTHEST) {
            throw new TypeConversionException(
                    Words.quote(text) + " is too far out. The limit is " + Words.number(FARTHEST) + ".");
        }
        return value;
    }
}
