package dev.groundline.pipeline.export;

import dev.groundline.references.References;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.NameTable;
import dev.groundline.scene.Prop;
import dev.groundline.scene.SavedNames;
import dev.groundline.scene.SavedScene;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A game file's record of renames as it ships: it names only what the export has, and earlier names only by their digests. */
final class ShippedRenames {
    private final Map<String, Document> documents;
    private final Map<String, String> neutralIds;
    private final Set<String> shipped = new HashSet<>();

    /** Takes the finished documents by their names in the export, and the ids that stand-ins have there by their own. */
    ShippedRenames(Map<String, Document> documents, Map<String, String> neutralIds) {
        this.documents = documents;
        this.neutralIds = neutralIds;
        documents.values().forEach(document -> References.forEach(document, named -> shipped.add(named.text())));
    }

    /**
     * Scenes are named by their paths from the game file, which is the located {@code start}.
     *
     * @param sceneName gives what an export calls a scene
     */
    SavedNames of(SavedNames names, StoryReachability story, FilePath start, UnaryOperator<String> sceneName) {
        Map<String, Set<String>> changing = changingThings(story, start);
        Map<String, SavedScene> scenes = new LinkedHashMap<>();
        Stream.concat(names.scenes().keySet().stream(), changing.keySet().stream())
                .distinct()
                .forEach(path -> {
                    SavedScene scene = names.scene(new FilePath(path));
                    String first = scene.file() == null ? null : NameTable.digestOf(sceneName.apply(scene.file()));
                    SavedScene renames = new SavedScene(
                            first, idsOf(scene, changing.getOrDefault(path, Set.of())), of(scene.levels()));
                    if (!renames.equals(SavedScene.DEFAULT) && documents.containsKey(sceneName.apply(path))) {
                        scenes.put(sceneName.apply(path), renames);
                    }
                });
        return new SavedNames(of(names.flags()), of(names.counters()), of(names.items()), scenes);
    }

    /** The ids of the things that a save may hold a change to, by their scenes' paths from the game file. */
    private Map<String, Set<String>> changingThings(StoryReachability story, FilePath start) {
        // A save names a follower even in a scene that lacks it.
        List<String> followers = story.scenes().values().stream()
                .flatMap(scene -> scene.actors().stream())
                .filter(story::mayFollow)
                .map(Actor::id)
                .toList();
        Map<String, Set<String>> things = new LinkedHashMap<>();
        story.scenes().forEach((file, scene) -> {
            Set<String> ids = new TreeSet<>(Movers.in(scene, story));
            scene.props().stream().filter(story::mayAnimate).map(Prop::id).forEach(ids::add);
            ids.removeIf(id -> id.equals(scene.playerId()) && !neutralIds.containsKey(id));
            ids.addAll(followers);
            things.put(file.relativeTo(start).value(), ids);
        });
        return things;
    }

    /**
     * A thing may be a stand-in in one release of a game and on show in the next. So a save knows a stand-in by the
     * digest of its own name, and a thing on show is listed for that digest to lead to it.
     */
    private Map<String, String> idsOf(SavedScene scene, Set<String> changing) {
        Map<String, String> ids = of(scene.ids());
        NameTable table = scene.idTable();
        for (String id : changing) {
            String neutral = neutralIds.get(id);
            if (neutral != null) {
                ids.put(neutral, NameTable.digestOf(table.inSave(id)));
            } else if (shipped.contains(id)) {
                ids.putIfAbsent(id, table.inSave(id));
            }
        }
        return ids;
    }

    private Map<String, String> of(Map<String, String> firstNames) {
        Map<String, String> kept = new LinkedHashMap<>(firstNames);
        kept.keySet().retainAll(shipped);
        kept.replaceAll((name, first) -> NameTable.digestOf(first));
        return kept;
    }
}
