package dev.groundline.editor.form;

import dev.groundline.format.KeySpec;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Facing;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Level;
import dev.groundline.scene.Notes;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Scene;
import dev.groundline.scene.State;
import dev.groundline.scene.TileKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * How forms are arranged. Nothing here is needed for a key to be editable: one that is not named joins the section of
 * the key that is declared before it.
 */
final class Layouts {
    static final String NOTES = "Notes";

    /** Marks a section that stays shut until it is needed. */
    private static final String SELDOM = "+";

    private static final String SHEET = "+Sheet and animation: region frames tag fps loop";
    private static final String ROWS = "+Tiles as text: tiles";
    private static final String STORY = "Story: when";
    private static final List<String> PROP = List.of(
            ": id use image layer",
            "Place: at flip scale rotation pivot",
            "Depth: baseline footprint cut plane level",
            "Showing: visible opacity when",
            SHEET);

    private static final Map<Class<?>, List<String>> SECTIONS = Map.of(
            Prop.class,
            PROP,
            PropTemplate.class,
            PROP,
            Scene.class,
            List.of(
                    ": name size view background smooth ambient",
                    "Player and camera: player camera",
                    "Depth: ramp",
                    "+Levels and tiles: defaultLevel depthTint tileset"),
            Plane.class,
            List.of(
                    ": id",
                    "Look: image layer colors height steps kind color density wind shape amplitude wavelength phase"
                            + " step seed opacity scatter",
                    "Place: at front level",
                    "Motion: parallax drift repeat period",
                    SHEET,
                    ROWS,
                    STORY),
            Actor.class,
            List.of(": id character", "Place: at facing level", "Behaviour: state wander patrol", STORY),
            Hotspot.class,
            List.of(": id on when", "Place: prop points level walkTo", "Actions: do"),
            Level.class,
            List.of(": id alwaysVisible elevation baseline", ROWS),
            TileKind.class,
            List.of(": image layer color flip turns", "Walking: walk up down", SHEET),
            State.class,
            List.of(": image layer frames tag fps loop feet region"));

    /** Keys that one pixel of scrubbing moves by a hundredth. */
    private static final Set<String> FINE =
            Set.of("parallax", "scale", "speedScale", "artScale", "driftScale", "spread", "phase", "opacity", "volume");

    /** Keys that it moves by a tenth. */
    private static final Set<String> TENTHS = Set.of("density", "seconds", "wait", "pause");

    /** Keys with a title. */
    record Section(String title, boolean seldom, List<KeySpec> keys) {}

    private Layouts() {}

    /** The sections that have keys, in order. The first has no title, and the last is the notes. */
    static List<Section> of(Class<?> type, List<KeySpec> keys) {
        List<String> lines = Lists.plus(
                SECTIONS.getOrDefault(type, List.of(": ")), SELDOM + NOTES + ": note properties ignore $schema");
        List<Section> sections = new ArrayList<>();
        Map<String, List<KeySpec>> homes = new HashMap<>();
        for (String line : lines) {
            String title = line.substring(0, line.indexOf(':'));
            List<KeySpec> members = new ArrayList<>();
            for (String name : line.substring(title.length() + 2).split(" ", -1)) {
                keys.stream().filter(key -> key.name().equals(name)).forEach(members::add);
                homes.put(name, members);
            }
            sections.add(new Section(title.replace(SELDOM, ""), title.startsWith(SELDOM), members));
        }
        List<KeySpec> home = sections.get(0).keys();
        for (KeySpec key : keys) {
            if (!homes.containsKey(key.name())) {
                home.add(key);
            } else if (!key.group().equals(Notes.class) && !key.name().equals("$schema")) {
                home = homes.getOrDefault(key.name(), home);
            }
        }
        return sections.stream().filter(section -> !section.keys().isEmpty()).toList();
    }

    /** An enum's constants, from left to right. */
    static List<Object> choices(Class<?> type) {
        return type == Facing.class ? List.of(Facing.LEFT, Facing.RIGHT) : List.of(type.getEnumConstants());
    }

    /** How far one pixel of scrubbing moves a key's numbers. */
    static double step(Spec spec) {
        return FINE.contains(spec.name()) ? 0.01 : TENTHS.contains(spec.name()) ? 0.1 : 1;
    }

    /** Whether a key's text may run to several lines. */
    static boolean isProse(Spec spec) {
        return spec.name().equals("note") || spec.name().equals("say");
    }

    /** Whether giving a key is a departure from a template. Every prop has a name and a place of its own. */
    static boolean isInherited(Spec spec) {
        return !Set.of("id", "use", "at").contains(spec.name());
    }
}
