package dev.groundline.editor.panels;

import dev.groundline.editor.document.edit.Mount;
import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.Words;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Band;
import dev.groundline.scene.Condition;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.WalkArea;
import java.util.Objects;

/** What the outline says of an item. */
final class OutlineLabels {
    private OutlineLabels() {}

    static String name(Record item) {
        return item instanceof Band band ? band.variant() : ((Identified) item).id();
    }

    /** The one fact that tells an item from its neighbours. */
    static String detail(Record item, Scene scene) {
        if (item instanceof Band band) {
            return "from " + Words.number(band.top());
        } else if (item instanceof Plane plane) {
            return "×" + Words.number(plane.parallax().x());
        } else if (item instanceof Actor actor && actor.id().equals(scene.playerId())) {
            return "player";
        } else if (item instanceof Prop prop && prop.plane() != null) {
            return "on " + prop.plane();
        } else if (Mount.hostOf(item) != null) {
            return "on " + Mount.hostOf(item);
        } else if (item instanceof WalkArea area && area.blocked()) {
            return "blocked";
        } else if (item instanceof Hotspot hotspot && hotspot.on() != Hotspot.Trigger.CLICK) {
            return "on " + Words.word(hotspot.on());
        }
        if (!conditionOf(item).isAlways()) {
            return "when " + conditionOf(item).inWords();
        }
        KeySpec level = Keys.of(item).find("level");
        return level != null && level.get(item) instanceof String name ? name : "";
    }

    static Condition conditionOf(Record item) {
        KeySpec when = Keys.of(item).find("when");
        return when != null && when.get(item) instanceof Condition condition ? condition : Condition.ALWAYS;
    }

    /** The texts that a search looks in: the name, the note, and the files that a prop or an actor is made of. */
    static String[] searched(Record item) {
        Object source = item instanceof Prop prop
                ? prop.use() == null ? prop.picture().image() : prop.use()
                : item instanceof Actor actor ? actor.character() : null;
        String note = item instanceof Identified named ? named.notes().note() : null;
        return new String[] {
            name(item), source instanceof FilePath path ? path.fileName() : "", Objects.requireNonNullElse(note, "")
        };
    }
}
