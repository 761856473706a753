package dev.groundline.story;

import dev.groundline.format.Keys;
import dev.groundline.format.SaveData;
import dev.groundline.format.Words;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Action;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.GameState;
import dev.groundline.scene.Notes;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Seeded;
import dev.groundline.scene.Term;
import dev.groundline.scene.Waypoint;
import dev.groundline.world.NameTables;
import dev.groundline.world.SavedPlaces;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The moment before the running script began. Where an update to the game has changed that script, there is no telling
 * how far the new one has come, so a load goes back to here.
 *
 * @param script its name, among the scene's scripts or else the game file's. Null where an update has removed it
 * @param player null in a scene that has none
 */
record Checkpoint(@Nullable String script, boolean inScene, GameState state, @Nullable Spot player) {
    static final Checkpoint BLANK = new Checkpoint("", true, GameState.NEW, null);

    static Checkpoint before(String script, boolean inScene, World world) {
        Walker player = world.player();
        return new Checkpoint(script, inScene, world.state(), player == null ? null : player.spot());
    }

    Checkpoint keep(SaveData data, Scene scene, NameTables names) {
        boolean ofScene = data.bool("inScene", inScene);
        return new Checkpoint(
                ScriptNames.of(ofScene, data, names.items).keep(data, "script", script),
                ofScene,
                SavedFacts.keep(data.part("state"), state, names),
                SavedPlaces.keep(data, "player", player, scene));
    }

    /** Its script as a game has it now, or null where there is none. */
    @Nullable
    List<Action> actionsIn(Scene scene, GameSpec game) {
        return script == null ? null : (inScene ? scene : game).actionsOf(script);
    }

    /** A digest of a script. It is empty for none. */
    static String fingerprint(@Nullable List<Action> actions) {
        return actions == null ? "" : Seeded.digest(describe(actions));
    }

    /** It leaves out notes and the names of files, which an export drops and changes. */
    private static String describe(@Nullable Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(Checkpoint::describe).collect(Collectors.joining(",", "[", "]"));
        } else if (value instanceof Term term) {
            return term.inWords();
        } else if (value instanceof Double number) {
            return Words.number(number);
        } else if (value instanceof Point point) {
            return describe(List.of(point.x(), point.y()));
        } else if (value instanceof Waypoint place) {
            return describe(place.at()) + place.level();
        } else if (value instanceof Record record && Keys.describes(record)) {
            // A key that a later Groundline adds must not count while it is not given.
            return Keys.of(record).all().stream()
                    .filter(key -> key.group() != Notes.class && key.isWritten(key.get(record)))
                    .map(key -> key.name() + ":" + describe(key.get(record)))
                    .collect(Collectors.joining(",", "{", "}"));
        }
        return value instanceof FilePath ? "" : String.valueOf(value);
    }
}
