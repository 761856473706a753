package dev.groundline.pipeline.tiled;

import dev.groundline.pipeline.xml.Element;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a layer, a tile or a shape is for. Tiled has no key for that, so it is read from the words that games use. */
public enum Purpose {
    /** Blocks, and is only a marker: its pictures are not for the player. */
    COLLISION,
    /** Blocks, and is seen. */
    WALL,
    GROUND,
    EXIT,
    HOTSPOT;

    private static final Pattern WORD_BREAK = Pattern.compile("\\P{L}+|(?<=\\p{Ll})(?=\\p{Lu})");

    /** Words that say which one it is, but not what it is. */
    private static final Pattern QUALIFIER = Pattern.compile(" (\\p{L}|(layer|area|zone|region|box|rect|shape|poly"
            + "|polygon|tile|mask|mesh|map)(e?s)?|left|right|top|bottom|(north|south)?(east|west)?)(?= )");

    private static final Pattern DENIED = Pattern.compile(" (no|non|not|without) ?(colli|block|solid)");
    private static final Pattern FRONT = Pattern.compile(
            " (above\\S*|over(head|lay|player)?s?|fore(ground)?s?|fgd?|(in)?front|roof(top)?s?|canopy|tree ?tops?) ");
    private static final String WALKABLE = " (walkable|walkbox\\S*|walkarea\\S*|navmesh|navigation) ";
    private static final Pattern UNDERFOOT = Pattern.compile("(?<! fore) (ground|floor|terrain) ");
    private static final Pattern BLOCKING_PROPERTY =
            Pattern.compile("(?i)(is|has)?_?(colli(des?|sions?|dable|der)|solid|block(ed|s|ing)|wall|obstacle)");

    /** The first that is found decides. A word that also names art counts only as the last one: a wall sign is a sign. */
    private static final List<Map.Entry<Pattern, Purpose>> RULES = List.of(
            rule("colli(sion|der|des? )| (impassable|(un|non? ?|not )walk\\S*|block(ed|ers?)) ", COLLISION),
            rule(" (collid\\S+|obstacles?|blocking) ", WALL),
            rule(" (exit|warp|door|doorway|portal|teleport|teleporter|transition|stair)s? ", EXIT),
            rule(" (event|trigger|hotspot|interact\\S*|npc|sign)s? ", HOTSPOT),
            rule(WALKABLE, GROUND),
            rule("(wall| block| solid| barrier)s? $", WALL),
            rule(" (floor|ground|walk|walkway|nav)s? $", GROUND));

    public boolean blocks() {
        return this == COLLISION || this == WALL;
    }

    /** What a name or a class says. */
    public static Optional<Purpose> named(String name) {
        String words = QUALIFIER.matcher(words(name)).replaceAll("");
        return RULES.stream()
                .filter(rule -> rule.getKey().matcher(words).find())
                .map(Map.Entry::getValue)
                .filter(purpose -> !purpose.blocks() || !DENIED.matcher(words).find())
                .findFirst();
    }

    /** Whether a name is one word, but for numbers and words such as "area". */
    public static boolean isOneWord(String name) {
        return !words(name).strip().contains(" ") || words(name).matches(" \\S+ (area|zone|region|mesh|box) ");
    }

    static boolean isNamedAsWalkable(String name) {
        return words(name).matches(".*" + WALKABLE + ".*") && named(name).equals(Optional.of(GROUND));
    }

    static boolean isNamedAsSorted(String name) {
        return words(name).matches(".* (y ?sort(ed)?|sorted) .*");
    }

    static boolean isNamedAsFront(String name) {
        return FRONT.matcher(words(name)).find()
                && !UNDERFOOT.matcher(words(name)).find();
    }

    /** What a property such as {@code collides} or {@code walkable} says of blocking. A later element overrides. */
    static Optional<Boolean> declaredBlocking(List<Element> elements) {
        Boolean blocking = null;
        for (Element element : elements) {
            for (Map.Entry<String, String> property :
                    CustomProperties.texts(element).entrySet()) {
                String name = property.getKey();
                boolean set = property.getValue().matches("(?i)true|1");
                boolean unset = property.getValue().matches("(?i)false|0");
                if ((set || unset) && BLOCKING_PROPERTY.matcher(name).matches()) {
                    blocking = set;
                } else if (unset && name.matches("(?i)(is)?_?(walkable|passable)")) {
                    blocking = true;
                }
            }
        }
        return Optional.ofNullable(blocking);
    }

    /** In lower case, with a space on each side of each word. */
    private static String words(String name) {
        return " " + WORD_BREAK.matcher(name).replaceAll(" ").strip().toLowerCase(Locale.ROOT) + " ";
    }

    private static Map.Entry<Pattern, Purpose> rule(String words, Purpose purpose) {
        return Map.entry(Pattern.compile(words), purpose);
    }
}
