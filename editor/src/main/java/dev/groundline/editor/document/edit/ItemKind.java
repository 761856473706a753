package dev.groundline.editor.document.edit;

import dev.groundline.scene.Actor;
import dev.groundline.scene.Band;
import dev.groundline.scene.Emitter;
import dev.groundline.scene.Entry;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Level;
import dev.groundline.scene.Light;
import dev.groundline.scene.Link;
import dev.groundline.scene.Mirror;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Shade;
import dev.groundline.scene.SharedList;
import dev.groundline.scene.WalkArea;
import java.util.List;

/** The lists of a scene, whose items can be selected. */
public enum ItemKind {
    PLANE("plane", "planes", Plane.class),
    PROP("prop", "props", Prop.class),
    BAND("band", "bands", Band.class),
    ACTOR("actor", "actors", Actor.class),
    AREA("walk area", "walk", WalkArea.class),
    LEVEL("level", "levels", Level.class),
    LINK("link", "links", Link.class),
    HOTSPOT("hotspot", "hotspots", Hotspot.class),
    ENTRY("entry", "entries", Entry.class),
    MOOD("mood", "moods", Mood.class),
    LIGHT("light", "lights", Light.class),
    SHADE("shade", "shades", Shade.class),
    MIRROR("mirror", "mirrors", Mirror.class),
    EMITTER("emitter", "emitters", Emitter.class);

    private final String noun;
    private final String key;
    private final Class<? extends Record> type;

    ItemKind(String noun, String key, Class<? extends Record> type) {
        this.noun = noun;
        this.key = key;
        this.type = type;
    }

    /** The kind whose items are of this type. */
    public static ItemKind of(Class<?> type) {
        for (ItemKind kind : values()) {
            if (kind.type == type) {
                return kind;
            }
        }
        throw new IllegalArgumentException("A scene has no list of " + type);
    }

    /** What users call one item, in lower case. */
    public String noun() {
        return noun;
    }

    public String plural() {
        return this == ENTRY ? "entries" : noun + "s";
    }

    /** Whether its items can be hidden and locked in the editor. The others have no place of their own on the canvas. */
    public boolean isMarkable() {
        return this != LEVEL && this != BAND && this != MOOD;
    }

    /** The list's key in a scene file. */
    public String key() {
        return key;
    }

    public Class<? extends Record> type() {
        return type;
    }

    public List<? extends Record> items(Scene scene) {
        return switch (this) {
            case PLANE -> scene.planes();
            case PROP -> scene.props();
            case BAND -> scene.bands();
            case ACTOR -> scene.actors();
            case AREA -> scene.walk();
            case LEVEL -> scene.levels();
            case LINK -> scene.links();
            case HOTSPOT -> scene.hotspots();
            case ENTRY -> scene.entries();
            case MOOD -> scene.moods();
            case LIGHT -> scene.lights();
            case SHADE -> scene.shades();
            case MIRROR -> scene.mirrors();
            case EMITTER -> scene.emitters();
        };
    }

    /** The scene with this list replaced by items of this kind. Props share what they can with the old list. */
    public Scene withItems(Scene scene, List<? extends Record> items) {
        return switch (this) {
            case PLANE -> scene.withPlanes(cast(items));
            case PROP ->
                scene.withProps(
                        items instanceof SharedList<?>
                                ? cast(items)
                                : SharedList.copyOf(scene.props()).revisedTo(cast(items)));
            case BAND -> scene.withBands(cast(items));
            case ACTOR -> scene.withActors(cast(items));
            case AREA -> scene.withWalk(cast(items));
            case LEVEL -> scene.withLevels(cast(items));
            case LINK -> scene.withLinks(cast(items));
            case HOTSPOT -> scene.withHotspots(cast(items));
            case ENTRY -> scene.withEntries(cast(items));
            case MOOD -> scene.withMoods(cast(items));
            case LIGHT -> scene.withLights(cast(items));
            case SHADE -> scene.withShades(cast(items));
            case MIRROR -> scene.withMirrors(cast(items));
            case EMITTER -> scene.withEmitters(cast(items));
        };
    }

    @SuppressWarnings("unchecked") // Callers pick the kind by the items' own type.
    private static <T> List<T> cast(List<?> items) {
        return (List<T>) items;
    }
}
