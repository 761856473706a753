package dev.groundline.story;

import dev.groundline.format.SaveData;
import dev.groundline.scene.NameTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns the names of one file's scripts into those in a save, and back. A scene's script has its hotspot's id. The game
 * file's has those of its items, with slashes between them.
 */
record ScriptNames(NameTable table, boolean inScene) {
    /** For the scripts of the scene that {@code data} is in, or else of the game file. */
    static ScriptNames of(boolean inScene, SaveData data, NameTable items) {
        return new ScriptNames(inScene ? data.ids() : items, inScene);
    }

    String inSave(String script) {
        return String.join("/", idsIn(script).stream().map(table::inSave).toList());
    }

    /** Null where one of its ids has passed to another thing. */
    @Nullable
    String inGame(String saved) {
        List<String> ids = new ArrayList<>();
        for (String savedId : idsIn(saved)) {
            String id = table.inGame(savedId);
            if (id == null) {
                return null;
            }
            ids.add(id);
        }
        return String.join("/", ids);
    }

    /** As {@link SaveData#name}, for a script that runs or waits. */
    @Nullable
    String keep(SaveData data, String key, @Nullable String script) {
        String saved = data.optionalText(key, script == null ? null : inSave(script));
        String name = saved == null ? null : inGame(saved);
        // Some saves have a renamed item's present id here.
        return name == null && !inScene ? saved : name;
    }

    private List<String> idsIn(String script) {
        return inScene ? List.of(script) : List.of(script.split("/", -1));
    }
}
