package dev.groundline.story;

import dev.groundline.format.FileKind;
import dev.groundline.format.SaveData;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameState;
import dev.groundline.scene.GameState.ActorState;
import dev.groundline.scene.GameState.Following;
import dev.groundline.scene.GameState.UsedReply;
import dev.groundline.scene.MusicTrack;
import dev.groundline.scene.Point;
import dev.groundline.scene.SavedNames;
import dev.groundline.world.SavedProps;
import dev.groundline.world.SceneNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A {@link GameState} in a saved game. */
final class SavedFacts {
    private SavedFacts() {}

    static GameState keep(SaveData data, GameState state, SceneNames names) {
        FilePath game = names.game();
        SavedNames savedAs = names.savedAs();
        return new GameState(
                Set.copyOf(keep(data, "flags", state.flags(), savedAs.flags())),
                byName(
                        data.part("counters"),
                        state.counters(),
                        savedAs.counters(),
                        (part, name) -> part.index(SavedNames.inSave(savedAs.counters(), name), state.count(name))),
                keep(data, "items", state.items(), savedAs.items()),
                new LinkedHashSet<>(data.list(
                        "replies",
                        state.replies(),
                        new UsedReply(game, List.of()),
                        (part, reply) -> keep(part, reply, names))),
                SavedProps.keep(data, state.props(), names),
                data.list(
                        "actors",
                        state.actors(),
                        new ActorState(game, "", Point.ZERO, ""),
                        (part, actor) -> new ActorState(
                                names.keep(part, "scene", actor.scene()),
                                part.text("id", actor.id()),
                                part.point("at", actor.at()),
                                part.text("level", actor.level()))),
                byName(
                        data.part("followers"),
                        state.followers(),
                        Map.of(),
                        (part, name) ->
                                keep(part.part(name), state.followers().getOrDefault(name, new Following("", 1)))),
                data.optional("music", state.music(), MusicTrack.DEFAULT, (part, track) -> track.withFile(
                                names.keep(part, "file", track.file()))
                        .withVolume(part.number("volume", track.volume()))
                        .withFade(part.number("fade", track.fade()))),
                data.optional(
                        "ending",
                        state.ending(),
                        Effect.EndGame.DEFAULT,
                        (part, end) -> new Effect.EndGame(
                                part.text("name", end.name()), part.optionalText("text", end.text()))));
    }

    /** Names of one kind, by that kind's table of {@link SavedNames}. */
    static List<String> keep(SaveData data, String key, Collection<String> names, Map<String, String> table) {
        return inGame(
                data.texts(
                        key,
                        names.stream()
                                .map(name -> SavedNames.inSave(table, name))
                                .toList()),
                table);
    }

    private static List<String> inGame(Collection<String> saved, Map<String, String> table) {
        return saved.stream()
                .flatMap(name -> SavedNames.inGame(table, name).stream())
                .toList();
    }

    private static UsedReply keep(SaveData data, UsedReply reply, SceneNames names) {
        FilePath file = names.keep(data, "file", reply.file());
        // The game file's scripts are named by their items.
        Map<String, String> table = file.equals(names.game()) && FileKind.GAME.names(file)
                ? names.savedAs().items()
                : Map.of();
        List<String> path = withScript(reply.path(), item -> SavedNames.inSave(table, item));
        path = withScript(
                data.texts("path", path), item -> SavedNames.inGame(table, item).orElse(""));
        return new UsedReply(file, ScriptScope.withKeys(path));
    }

    private static List<String> withScript(List<String> path, UnaryOperator<String> item) {
        List<String> changed = new ArrayList<>(path);
        if (!path.isEmpty()) {
            changed.set(0, Arrays.stream(path.get(0).split("/", -1)).map(item).collect(Collectors.joining("/")));
        }
        return changed;
    }

    private static Following keep(SaveData data, Following following) {
        return new Following(data.text("leader", following.leader()), data.number("distance", following.distance()));
    }

    private static <T> Map<String, T> byName(
            SaveData data, Map<String, T> values, Map<String, String> table, BiFunction<SaveData, String, T> keeper) {
        Map<String, T> kept = new HashMap<>();
        for (String name : data.isReading() ? inGame(data.keys(), table) : List.copyOf(values.keySet())) {
            kept.put(name, keeper.apply(data, name));
        }
        return kept;
    }
}
