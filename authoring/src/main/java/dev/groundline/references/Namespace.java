package dev.groundline.references;

import dev.groundline.scene.Entry;
import dev.groundline.scene.InventoryItem;
import dev.groundline.scene.Level;
import dev.groundline.scene.Light;
import dev.groundline.scene.Mood;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Variant;
import dev.groundline.scene.WangSet;

/** The sets of names within which a name means one thing. */
public enum Namespace {
    /** Planes, props, actors, walk areas, links, hotspots, shades, mirrors and emitters. */
    THINGS,
    LEVELS,
    /** A scene's own entries. The entry that an exit names belongs to another scene. */
    ENTRIES,
    MOODS,
    LIGHTS,
    SHEETS,
    /** The tile layers of one level or plane. */
    LAYERS,
    /** The Wang sets of one sheet. */
    TERRAINS,
    VARIANTS,
    STATES,
    FLAGS,
    COUNTERS,
    ITEMS,
    /** Paths, and names that belong to another file. */
    ELSEWHERE;

    /** The namespace of a reference's text. */
    public static Namespace of(Reference reference) {
        return switch (reference.refers()) {
            case SELF -> ofIdsIn(reference.owner().getClass());
            case PLANE, PROP, ACTOR, ACTOR_OR_PROP -> THINGS;
            case LEVEL -> LEVELS;
            case SHEET -> SHEETS;
            case VARIANT -> VARIANTS;
            case STATE -> STATES;
            case FLAG -> FLAGS;
            case COUNTER -> COUNTERS;
            case ITEM -> ITEMS;
            default -> ELSEWHERE;
        };
    }

    /** The namespace that holds the ids of a record class. */
    public static Namespace ofIdsIn(Class<?> type) {
        if (type == Level.class) {
            return LEVELS;
        } else if (type == Entry.class) {
            return ENTRIES;
        } else if (type == Mood.class) {
            return MOODS;
        } else if (type == Light.class) {
            return LIGHTS;
        } else if (type == TileSheet.class) {
            return SHEETS;
        } else if (type == TileLayer.class) {
            return LAYERS;
        } else if (type == WangSet.class) {
            return TERRAINS;
        } else if (type == InventoryItem.class) {
            return ITEMS;
        }
        return type == Variant.class ? VARIANTS : THINGS;
    }
}
