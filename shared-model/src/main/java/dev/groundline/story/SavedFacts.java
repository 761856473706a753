package dev.groundline.story;

import dev.groundline.format.SaveData;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameState;
import dev.groundline.scene.GameState.ActorState;
import dev.groundline.scene.GameState.Following;
import dev.groundline.scene.GameState.UsedReply;
import dev.groundline.scene.MusicTrack;
import dev.groundline.scene.Point;
import dev.groundline.world.SavedProps;
import dev.groundline.world.SceneNames;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/** A {@link GameState} in a saved game. */
final class SavedFacts {
    private SavedFacts() {}

    static GameState keep(SaveData data, GameState state, SceneNames names) {
        FilePath game = names.game();
        return new GameState(
                Set.copyOf(data.texts("flags", state.flags())),
                byName(data.part("counters"), state.counters(), (part, name) -> part.index(name, state.count(name))),
                data.texts("items", state.items()),
                new LinkedHashSet<>(data.list(
                        "replies",
                        state.replies(),
                        new UsedReply(game, List.of()),
                        (part, reply) -> new UsedReply(
                                names.keep(part, "file", reply.file()), part.texts("path", reply.path())))),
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

    private static Following keep(SaveData data, Following following) {
        return new Following(data.text("leader", following.leader()), data.number("distance", following.distance()));
    }

    private static <T> Map<String, T> byName(
            SaveData data, Map<String, T> values, BiFunction<SaveData, String, T> keep) {
        Map<String, T> kept = new HashMap<>();
        List.copyOf(data.isReading() ? data.keys() : values.keySet())
                .forEach(name -> kept.put(name, keep.apply(data, name)));
        return kept;
    }
}
